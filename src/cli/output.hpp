// Gathers small pieces of text into large writes. A failed write throws std::system_error.
#pragma once

#include <cerrno>
#include <charconv>
#include <ostream>
#include <string_view>
#include <system_error>
#include <utility>

#include "block.hpp"

namespace cli {

class Output {
 public:
  explicit Output(std::ostream& stream) : stream_(stream) {}

  // Keeps the answers so far when an exception ends the run.
  ~Output() { stream_.write(buffer_.data(), static_cast<std::streamsize>(size_)); }

  Output& operator<<(std::string_view text) {
    if (text.size() > capacity / 2) {  // Large enough already, so spare the copy.
      flush();
      write(text);
    } else {
      char* const start = room_for(text.size());
      size_ += text.copy(start, text.size());
    }
    return *this;
  }

  Output& operator<<(char byte) { return *this << std::string_view(&byte, 1); }

  Output& operator<<(long long number) {
    constexpr std::size_t longest = 20;
    char* const start = room_for(longest);
    size_ += static_cast<std::size_t>(std::to_chars(start, start + longest, number).ptr - start);
    return *this;
  }

  void flush() { write({buffer_.data(), std::exchange(size_, 0)}); }

 private:
  static constexpr std::size_t capacity = std::size_t{64} * 1024;

  char* room_for(std::size_t size) {
    if (size_ + size > capacity) flush();
    return buffer_.data() + size_;
  }

  void write(std::string_view text) {
    if (!stream_.write(text.data(), static_cast<std::streamsize>(text.size())).flush()) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
  }

  Block<capacity> buffer_;
  std::ostream& stream_;
  std::size_t size_ = 0;
};

}  // namespace cli
