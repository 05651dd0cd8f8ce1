#include "input.hpp"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <system_error>

namespace cli {

std::string_view Input::read() {
  std::size_t size = read_ready();
  if (size == 0 && std::cin.peek() != EOF) {  // peek waits for one byte.
    size = read_ready();
    if (size == 0) size = read_through_stdio();
  }
  if (size == 0 && (std::cin.bad() || std::ferror(stdin) != 0)) {
    throw std::system_error(errno, std::generic_category(), "cannot read the input");
  }
  return {buffer_.data(), size};
}

std::size_t Input::read_ready() {
  return static_cast<std::size_t>(
      std::cin.readsome(buffer_.data(), static_cast<std::streamsize>(buffer_.size())));
}

// libc++'s std::cin is a shell around stdin that never has anything ready. fread waits for a full
// block, which only a file is sure to deliver, so anything else is read a line at a time.
std::size_t Input::read_through_stdio() {
  std::error_code unknown;
  static const bool is_file = std::filesystem::is_regular_file("/dev/stdin", unknown);
  if (is_file) return std::fread(buffer_.data(), 1, buffer_.size(), stdin);

  std::size_t size = 0;
  for (int byte = 0; byte != '\n' && byte != '\r' && size < buffer_.size();) {
    byte = std::getchar();
    if (byte == EOF) break;
    buffer_[size++] = static_cast<char>(byte);
  }
  return size;
}

}  // namespace cli
