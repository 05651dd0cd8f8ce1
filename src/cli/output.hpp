// Gathers small pieces of text into large writes. A failed write throws std::system_error.
#pragma once

#include <cerrno>
#include <charconv>
#include <cstddef>
#include <ostream>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace cli {

class Output {
 public:
  explicit Output(std::ostream& stream) : stream_(stream) {}

  Output& operator<<(std::string_view text) {
    if (text.size() > buffer_.size() / 2) {  // Large enough already, so spare the copy.
      flush();
      write(text);
    } else {
      if (text.size() > room()) flush();
      size_ += text.copy(buffer_.data() + size_, text.size());
    }
    return *this;
  }

  Output& operator<<(char byte) { return *this << std::string_view(&byte, 1); }

  Output& operator<<(long long number) {
    constexpr std::size_t longest = 20;
    if (longest > room()) flush();
    char* const start = buffer_.data() + size_;
    size_ += static_cast<std::size_t>(std::to_chars(start, start + longest, number).ptr - start);
    return *this;
  }

  void flush() { write({buffer_.data(), std::exchange(size_, 0)}); }

 private:
  [[nodiscard]] std::size_t room() const { return buffer_.size() - size_; }

  void write(std::string_view text) {
    if (!stream_.write(text.data(), static_cast<std::streamsize>(text.size())).flush()) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
  }

  std::ostream& stream_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{64} * 1024);
  std::size_t size_ = 0;
};

}  // namespace cli
