// Cuts blocks of bytes into lines at LF, CRLF or CR, in bounded memory.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

constexpr std::size_t max_line_size = 4096;

class LineSplitter {
 public:
  // Takes bytes from the front of a block that is not empty, and returns the line that they
  // complete, if any. The line is valid until the next call. One that is too long is returned as
  // soon as that is known, cut to max_line_size + 1 bytes, and the rest of it is dropped.
  std::optional<std::string_view> take(std::string_view& block) {
    if (state_ == State::after_cr) {
      take_lf(block);
      return std::nullopt;
    }
    const State before = state_;
    const std::string_view piece = block.substr(0, line_size(block));
    const bool ended = piece.size() < block.size();
    block.remove_prefix(piece.size());
    if (ended) take_line_end(block);

    if (before == State::dropping) return std::nullopt;
    if (before == State::at_start) {
      if (ended) return piece.substr(0, max_line_size + 1);
      partial_.clear();
    }
    partial_ += piece.substr(0, max_line_size + 1 - partial_.size());
    if (!ended) state_ = partial_.size() > max_line_size ? State::dropping : State::in_line;
    if (state_ == State::in_line) return std::nullopt;
    return partial_;
  }

  // At the end of input: the last line, if it had no line end.
  [[nodiscard]] std::optional<std::string_view> rest() const {
    if (state_ != State::in_line) return std::nullopt;
    return partial_;
  }

  [[nodiscard]] bool at_line_start() const { return state_ == State::at_start; }

 private:
  enum class State { at_start, in_line, dropping, after_cr };

  // find is far quicker than a loop over bytes. The window keeps it from searching the whole block
  // for the kind of line end that this file does not use.
  static std::size_t line_size(std::string_view block) {
    constexpr std::size_t window_size = 64;
    for (std::size_t start = 0; start < block.size(); start += window_size) {
      const std::string_view window = block.substr(start, window_size);
      const std::size_t end = std::min(window.find('\n'), window.find('\r'));
      if (end != std::string_view::npos) return start + end;
    }
    return block.size();
  }

  // A line is complete at its CR, so its answer never waits for an LF that may not come.
  void take_line_end(std::string_view& block) {
    state_ = block.front() == '\r' ? State::after_cr : State::at_start;
    block.remove_prefix(1);
  }

  void take_lf(std::string_view& block) {
    if (block.front() == '\n') block.remove_prefix(1);
    state_ = State::at_start;
  }

  State state_ = State::at_start;
  std::string partial_;
};

}  // namespace cli
