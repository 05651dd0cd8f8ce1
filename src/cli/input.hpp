// Reads whole lines in large blocks, yet never waits for more while it holds a line.
#pragma once

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <functional>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "block.hpp"
#include "device.hpp"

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
    static const bool is_file = type_of("/dev/stdin") == file_type::regular;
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

struct Line {
  std::string_view text;   // A line end or a zero byte follows it.
  std::string_view bytes;  // The text, its line end and any empty lines after it.
  std::size_t line_ends;   // How many those bytes hold.
};

// The one place that knows where a line ends: at LF, CRLF or CR. It is complete at its CR, so that
// its answer never waits for an LF that may not come.
class Input {
 public:
  using Source = std::function<std::size_t(char* block, std::size_t room)>;

  // The lines of a block lie end to end, and then come so many zero bytes.
  static constexpr std::size_t overrun = 16;

  explicit Input(Source source = read_standard_input) : source_(std::move(source)) {}

  // Waits for more input, or returns false if it has ended. Requires that peek() gives no line.
  bool read() {
    if (ended_) return false;
    char* const block = buffer_.data() + max_line_size;
    char* const start = block - unread_.size();
    std::char_traits<char>::move(start, unread_.data(), unread_.size());
    const std::size_t size = source_(block, block_size);
    std::memset(block + size, 0, overrun);
    unread_ = {start, unread_.size() + size};
    ended_ = size == 0;
    return true;
  }

  // The next line, if all of it has come. An overlong line is given as soon as it is known to be
  // one, and what is left of it has no text.
  [[nodiscard]] std::optional<Line> peek() const {
    const std::size_t text_size = find_line_end();
    const bool is_whole = text_size < unread_.size() || ended_ || text_size > max_line_size;
    if (unread_.empty() || !is_whole) return std::nullopt;

    const char* const start = unread_.data();
    std::size_t size = text_size;
    std::size_t line_ends = 0;
    for (; is_line_end(start[size]); ++size) {
      const char previous = size == 0 ? last_skipped_ : start[size - 1];
      const bool completes_crlf = previous == '\r' && start[size] == '\n';
      if (!completes_crlf) ++line_ends;
    }
    const bool is_rest_of_overlong_line = !is_line_end(last_skipped_);
    const std::string_view text =
        is_rest_of_overlong_line ? "" : std::string_view(start, text_size);
    return Line{text, {start, size}, line_ends};
  }

  // Moves past the next line, or past so many that are laid out as it is.
  void skip(const Line& line, std::size_t count) {
    unread_.remove_prefix(count * line.bytes.size());
    line_number_ += count * line.line_ends;
    last_skipped_ = line.bytes.back();
  }

  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }  // Of the next line.

 private:
  // The block is large, because each one ends in a short write, which wakes a pipe's reader.
  static constexpr std::size_t block_size = std::size_t{512} * 1024;

  static constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

  // Gives the size of unread_ if there is none. strcspn is quick, but also stops at a zero byte.
  [[nodiscard]] std::size_t find_line_end() const {
    std::size_t size = std::strcspn(unread_.data(), "\r\n");
    while (size < unread_.size() && !is_line_end(unread_[size])) ++size;
    return size;
  }

  Block<max_line_size + block_size + overrun> buffer_;  // The start of a line, then a fresh block.
  Source source_;
  // NOLINTNEXTLINE(readability-redundant-string-init): without it, the data would be null.
  std::string_view unread_ = "";  // A zero byte follows it.
  std::uint64_t line_number_ = 1;
  // The byte before unread_ tells two things. If it is a CR, an LF after it ends no further line.
  // If it is no line end, unread_ starts with the rest of an overlong line.
  char last_skipped_ = '\n';
  bool ended_ = false;
};

}  // namespace cli
