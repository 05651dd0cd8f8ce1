// Gathers small pieces of text into large writes.
#pragma once

#include <cerrno>
#include <charconv>
#include <cstddef>
#include <ostream>
#include <string_view>
#include <system_error>
#include <vector>

namespace cli {

class Output {
 public:
  explicit Output(std::ostream& stream) : stream_(stream) {}

  // Each piece must be far shorter than the buffer.
  Output& operator<<(std::string_view text) {
    reserve(text.size());
    advance(text.copy(cursor(), text.size()));
    return *this;
  }

  Output& operator<<(char byte) { return *this << std::string_view(&byte, 1); }

  Output& operator<<(long long number) {
    constexpr std::size_t longest = 20;
    reserve(longest);
    const char* const end = std::to_chars(cursor(), cursor() + longest, number).ptr;
    advance(static_cast<std::size_t>(end - cursor()));
    return *this;
  }

  // To write in place: reserve, fill at most room() bytes at cursor(), then advance past them.
  void reserve(std::size_t size) {
    if (room() < size) flush();
  }
  [[nodiscard]] std::size_t room() const { return buffer_.size() - size_; }
  [[nodiscard]] char* cursor() { return buffer_.data() + size_; }
  void advance(std::size_t size) { size_ += size; }

  // Throws std::system_error if the write fails.
  void flush() {
    if (!stream_.write(buffer_.data(), static_cast<std::streamsize>(size_)).flush()) {
      throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
    size_ = 0;
  }

 private:
  std::ostream& stream_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{64} * 1024);
  std::size_t size_ = 0;
};

}  // namespace cli
