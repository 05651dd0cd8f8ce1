// Reads whole lines in large blocks, yet never waits for more while it holds a line.
#pragma once

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <iostream>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace cli {

constexpr std::size_t max_line_size = 4096;

// Returns 0 only at the end, and throws if the read fails. Is fast after sync_with_stdio(false).
inline std::size_t read_standard_input(char* block, std::size_t room) {
  const bool more = std::cin.rdbuf()->in_avail() > 0 || std::cin.peek() != EOF;  // peek waits.
  auto size =
      static_cast<std::size_t>(std::cin.readsome(block, static_cast<std::streamsize>(room)));
  if (more && size == 0) {
    // libc++'s std::cin is a shell around stdin that never has anything ready. fread waits for a
    // full block, which only a file is sure to deliver, so anything else is read a line at a time.
    std::error_code unknown;
    static const bool is_file = std::filesystem::is_regular_file("/dev/stdin", unknown);
    if (is_file) size = std::fread(block, 1, room, stdin);
    for (int byte = 0; byte != '\n' && byte != '\r' && size < room;) {
      byte = std::getchar();
      if (byte == EOF) break;
      block[size++] = static_cast<char>(byte);
    }
  }
  if (size == 0 && (std::cin.bad() || std::ferror(stdin) != 0)) {
    throw std::system_error(errno, std::generic_category(), "cannot read the input");
  }
  return size;
}

// Up to the first LF or CR. find is far quicker than a loop over bytes, and the window keeps it
// from searching the whole block for the kind of line end that this file does not use.
inline std::string_view first_line(std::string_view lines) {
  constexpr std::size_t window_size = 64;
  for (std::size_t start = 0; start < lines.size(); start += window_size) {
    const std::string_view window = lines.substr(start, window_size);
    const std::size_t end = std::min(window.find('\n'), window.find('\r'));
    if (end != std::string_view::npos) return lines.substr(0, start + end);
  }
  return lines;
}

class Input {
 public:
  using Source = std::function<std::size_t(char* block, std::size_t room)>;
  explicit Input(Source source = read_standard_input) : source_(std::move(source)) {}

  // Lines that each end in LF or CR, valid until the next call, and none at the end of input.
  // The LF of a CRLF may come with the next call. An overlong line may be cut, but stays overlong.
  std::string_view read() {
    char* const block = buffer_.data() + margin;
    while (rest_.size() <= max_line_size) {
      const std::string_view fresh(block, source_(block, block_size));
      if (fresh.empty()) break;
      const std::size_t start = dropping_ ? drop(fresh) : 0;
      const std::size_t end = fresh.find_last_of("\r\n") + 1;
      const std::string_view lines = end > start ? after_rest(block + start, end - start) : "";
      rest_ += fresh.substr(std::max(start, end), max_line_size + 1);
      if (!lines.empty()) return lines;
    }
    if (rest_.empty()) return {};
    // The last line, or one to refuse now. It gets a CR, so that its own LF ends no second line.
    dropping_ = true;
    block[0] = '\r';
    return after_rest(block, 1);
  }

 private:
  // The block is large, because each one ends in a short write, which wakes a pipe's reader.
  static constexpr std::size_t block_size = std::size_t{512} * 1024;
  static constexpr std::size_t margin = 3 * max_line_size;  // Room for rest_.

  // How many of these bytes belong to the line that was cut.
  std::size_t drop(std::string_view fresh) {
    const std::size_t size = first_line(fresh).size();
    dropping_ = size == fresh.size();
    return !dropping_ && fresh[size] == '\r' ? size + 1 : size;
  }

  std::string_view after_rest(char* start, std::size_t size) {
    const std::string rest = std::exchange(rest_, {});
    return {std::copy_backward(rest.begin(), rest.end(), start), rest.size() + size};
  }

  alignas(64) std::array<char, margin + block_size> buffer_{};  // Unaligned, reads are slower.
  Source source_;
  std::string rest_;  // The start of a line whose end has not come.
  bool dropping_ = false;
};

}  // namespace cli
