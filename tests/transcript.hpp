// Runs the solver in memory, for the unit tests and the fuzzer.
#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <string_view>

#include "settings.hpp"

struct Transcript {
  std::string answers;
  std::string messages;
  bool faultless;
};

bool operator==(const Transcript& a, const Transcript& b);
std::ostream& operator<<(std::ostream& out, const Transcript& transcript);

// The input arrives in reads of at most this size.
Transcript solve(std::string_view text, const cli::Settings& settings = {},
                 std::size_t read_size = std::string_view::npos);

// The grammar's word on every line and, where the board allows, the BFS's answers.
Transcript solve_without_shortcut(std::string_view text, cli::Settings settings = {});
