// Turns a stream of bytes into answers, and bad lines into messages.
#pragma once

#include <cstdint>
#include <ostream>
#include <string_view>

#include "lines.hpp"
#include "options.hpp"
#include "output.hpp"
#include "query.hpp"

namespace cli {

constexpr std::string_view message_prefix = "knight-moves: ";

class Solver {
 public:
  Solver(const Options& options, Output& out, std::ostream& messages)
      : options_(options), out_(out), messages_(messages) {}

  // Answers every line that the block completes, and flushes. Blocks may be cut anywhere.
  void feed(std::string_view block);

  // Ends the input. Returns whether no line was refused.
  [[nodiscard]] bool finish();

 private:
  void take_line(std::string_view line);
  void refuse(std::string_view line, const Refusal& refusal);

  Options options_;
  Output& out_;
  std::ostream& messages_;
  LineSplitter splitter_;
  std::uint64_t lines_ = 0;
  std::uint64_t blank_lines_ = 0;
  std::uint64_t refused_lines_ = 0;
};

}  // namespace cli
