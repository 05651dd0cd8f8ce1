// Block input for a judge's files, and the frame of a judge program.
// Takes LF, CRLF or CR, blank lines, a byte-order mark, Ctrl-Z (\x1a) and a missing last newline.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <stdexcept>

namespace judge {

// A view of the input, valid until the next read.
struct Text {
  const char* data;
  std::size_t size;
};

class Input {
 public:
  Input() : block_(), next_(block_), end_(block_), more_(true), line_(1) {}

  // Each drops the blanks around what it reads, and returns false at the end of input.
  bool read_line(Text& line) { return read_until("\r\n", line); }
  bool read_word(Text& word) { return read_until("\r\n \t\x1a", word); }

  // Skips to the next word, and tells whether there is none.
  bool at_end() {
    for (;; ++next_) {
      if (more_ && end_ - next_ <= max_text_size) refill();
      if (next_[0] == '\n' || (next_[0] == '\r' && next_[1] != '\n')) {
        ++line_;
      } else if (next_[0] == '\xef' && next_[1] == '\xbb' && next_[2] == '\xbf') {
        next_ += 2;
      } else if (next_[0] != '\r' && !is_blank(next_[0])) {
        return next_ == end_;
      }
    }
  }

  unsigned long line() const { return line_; }

 private:
  enum { max_text_size = 4096, block_size = 65536 };

  static bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\x1a'; }

  bool read_until(const char* stops, Text& text) {
    if (at_end()) return false;
    const char* const start = next_;
    std::size_t size = std::strcspn(start, stops);
    next_ += size;
    if (size > max_text_size) throw std::runtime_error("longer than 4096 bytes");
    if (*next_ == 0 && next_ != end_) {
      throw std::runtime_error("holds a zero byte; input is ASCII or UTF-8 text");
    }
    while (is_blank(start[size - 1])) --size;
    text.data = start;
    text.size = size;
    return true;
  }

  // Keeps the unread bytes, so that no legal text is ever split, and ends the block with a zero.
  void refill() {
    std::size_t size = static_cast<std::size_t>(end_ - next_);
    std::memmove(block_, next_, size);
    size += std::fread(block_ + size, 1, block_size - size, stdin);
    if (std::ferror(stdin) != 0) throw std::runtime_error("cannot read the input");
    block_[size] = 0;
    next_ = block_;
    end_ = block_ + size;
    more_ = size == block_size;
  }

  char block_[block_size + 1];
  const char* next_;
  const char* end_;
  bool more_;
  unsigned long line_;
};

// Returns the exit status. What solve throws becomes a message, and the answers so far are kept.
inline int run(void (*solve)(Input&)) {
  static Input input;
  try {
    solve(input);
  } catch (const std::exception& error) {
    std::fflush(stdout);
    std::fprintf(stderr, "line %lu: %s\n", input.line(), error.what());
    return 1;
  }
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return 0;
  std::fputs("cannot write the output\n", stderr);
  return 1;
}

}  // namespace judge
