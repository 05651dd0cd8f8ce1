// Runs the solver in memory, for the unit tests and the fuzzer.
#pragma once

#include <algorithm>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>

#include "solver.hpp"

struct Transcript {
  std::string answers;
  std::string messages;
  bool faultless;
};

inline bool operator==(const Transcript& a, const Transcript& b) {
  return a.answers == b.answers && a.messages == b.messages && a.faultless == b.faultless;
}

// The input arrives in reads of at most this size.
inline Transcript solve(std::string_view text, const cli::Settings& settings = {},
                        std::size_t read_size = std::string_view::npos) {
  std::ostringstream answers;
  std::ostringstream messages;
  cli::Output out(answers);
  cli::Input input([&](char* block, std::size_t room) {
    const std::size_t size = text.copy(block, std::min(room, read_size));
    text.remove_prefix(size);
    return size;
  });
  const bool faultless = cli::Solver(settings, out, messages).solve(input);
  return {answers.str(), messages.str(), faultless};
}

// --bfs turns the shortcut off, so this is the grammar's word on every line, and the BFS's answers.
inline Transcript solve_without_shortcut(std::string_view text, cli::Settings settings = {}) {
  settings.bfs = knight::fits_bfs(settings.board);
  return solve(text, settings);
}
