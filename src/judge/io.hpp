// Block input for a judge's files, and the frame of a judge program.
// Takes LF, CRLF or CR, blank lines, a byte-order mark, Ctrl-Z and a missing last newline.
#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <stdexcept>
#include <string>

namespace judge {

class Input {
 public:
  Input() : next_(0), size_(0), line_(1), previous_(0) {}

  // Each skips blanks and blank lines, and returns false at the end of input.
  bool read_line(std::string& line) { return read(line, false); }
  bool read_word(std::string& word) { return read(word, true); }

  bool at_end() {
    while (is_blank(peek()) || is_line_end(peek())) skip();
    return peek() == EOF;
  }

  unsigned long line() const { return line_; }

 private:
  enum { max_text_size = 4096, ctrl_z = 0x1a };

  static bool is_blank(int byte) { return byte == ' ' || byte == '\t' || byte == ctrl_z; }
  static bool is_line_end(int byte) { return byte == '\n' || byte == '\r'; }

  bool read(std::string& text, bool stop_at_blank) {
    text.clear();
    if (at_end()) return false;
    for (int byte = peek(); byte != EOF && !is_line_end(byte); byte = peek()) {
      if (stop_at_blank && is_blank(byte)) break;
      if (byte == 0) throw std::runtime_error("a zero byte; input is ASCII or UTF-8 text");
      const std::size_t start = next_;
      do {
        ++next_;
      } while (next_ < size_ && block_[next_] > ' ');
      text.append(reinterpret_cast<const char*>(block_ + start), next_ - start);
      if (text.size() > max_text_size) throw std::runtime_error("longer than 4096 bytes");
    }
    previous_ = 0;
    while (is_blank(text[text.size() - 1])) text.erase(text.size() - 1);
    return true;
  }

  int peek() {
    if (next_ == size_) refill();
    return next_ < size_ ? block_[next_] : EOF;
  }

  void skip() {
    const int byte = block_[next_++];
    if (byte == '\r' || (byte == '\n' && previous_ != '\r')) ++line_;
    previous_ = byte;
  }

  void refill() {
    if (std::feof(stdin) != 0) return;
    const bool is_first = size_ == 0;
    size_ = std::fread(block_, 1, sizeof block_, stdin);
    if (std::ferror(stdin) != 0) throw std::runtime_error("cannot read the input");
    next_ = is_first && size_ >= 3 && std::memcmp(block_, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
  }

  unsigned char block_[65536];
  std::size_t next_;
  std::size_t size_;
  unsigned long line_;
  int previous_;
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
