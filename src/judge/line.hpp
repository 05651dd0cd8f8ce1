// Reads standard input in blocks: fgets would neither stop at CR nor show a zero byte, and getchar
// is too slow.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string>

#include "program.hpp"

class LineReader {
 public:
  LineReader() : next_(0) {}

  // Reads a line, less the padding around it. Returns false at the end. A line ends in LF, CRLF or
  // CR, or where two files were joined: at a Ctrl-Z or a byte-order mark.
  bool read(std::string& line) {
    if (text_.size() - next_ < max_line_size + 2) read_block();  // A longest line and its CRLF.
    if (next_ == text_.size()) return false;

    const char* const padding = " \t\x1a";  // \x1a is Ctrl-Z.
    const char* const start = text_.c_str() + next_;
    const char* const first = start + std::strspn(start, padding);
    const char* const last = first + std::strcspn(first, "\r\n\x1a");
    const char* const end = *last == '\x1a' ? last + std::strspn(last, padding) : last;
    if (end - start > max_line_size) exit_program("a line is longer than 4096 bytes");
    line.assign(first, last);
    line.erase(line.find_last_not_of(padding) + 1);

    next_ += static_cast<std::size_t>(end - start);
    if (*end == '\r' || *end == '\n') next_ += std::strncmp(end, "\r\n", 2) == 0 ? 2U : 1U;
    if (*end == 0) skip_closing_zeros(line);
    return true;
  }

 private:
  enum { max_line_size = 4096 };

  void read_block() {
    if (std::feof(stdin) != 0) return;
    char block[32768];
    text_.erase(0, next_).append(block, std::fread(block, 1, sizeof block, stdin));
    next_ = 0;
    if (std::ferror(stdin) != 0) exit_program();

    // A byte-order mark separates as Ctrl-Z does.
    const char* const mark = "\xef\xbb\xbf";
    for (std::size_t at = text_.find(mark); at != std::string::npos; at = text_.find(mark, at)) {
      text_.replace(at, 3, "\x1a\x1a\x1a");
    }
  }

  // Zero bytes may close a file. Anywhere else, or after UTF-16's mark, they are bad input.
  void skip_closing_zeros(const std::string& line) {
    const std::string closing("\0\r\n \t\x1a", 6);
    while (text_.find_first_not_of(closing, next_) == std::string::npos && next_ < text_.size()) {
      next_ = text_.size();
      read_block();
    }
    if (next_ < text_.size() || line.compare(0, 2, "\xff\xfe") == 0) {
      exit_program("a zero byte, as in UTF-16; save the input as ASCII or UTF-8");
    }
  }

  std::string text_;
  std::size_t next_;  // Where the next line starts in text_.
};
