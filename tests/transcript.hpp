// Runs the solver in memory, for the unit tests and the fuzzer.
#pragma once

#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "solver.hpp"

struct Transcript {
  std::string answers;
  std::string messages;
  bool all_answered;
};

inline bool operator==(const Transcript& a, const Transcript& b) {
  return a.answers == b.answers && a.messages == b.messages && a.all_answered == b.all_answered;
}

// A closing space changes nothing, but keeps a line from the parser's short cut.
inline bool parses_alike_both_ways(std::string_view line) {
  const cli::Parsed quick = cli::parse(line);
  const cli::Parsed general = cli::parse(std::string(line) + ' ');
  const auto* a = std::get_if<cli::Query>(&quick);
  const auto* b = std::get_if<cli::Query>(&general);
  if (a == nullptr || b == nullptr) return a == b;
  return a->from == b->from && a->to == b->to && a->notation == b->notation;
}

// Blocks of one byte are too short for the fast path, so they give the general path's answers.
inline Transcript solve(std::string_view input, const cli::Options& options = {},
                        std::size_t block_size = std::string_view::npos) {
  std::ostringstream answers;
  std::ostringstream messages;
  cli::Output out(answers);
  cli::Solver solver(options, out, messages);
  while (!input.empty()) {
    // A copy of exactly the block's size, so that ASan sees any read past it.
    const std::string_view piece = input.substr(0, block_size);
    const std::vector<char> block(piece.begin(), piece.end());
    solver.feed({block.data(), block.size()});
    input.remove_prefix(block.size());
  }
  const bool all_answered = solver.finish();
  return {answers.str(), messages.str(), all_answered};
}
