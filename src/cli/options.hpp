// The command line.
#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "knight/board.hpp"
#include "query.hpp"

namespace cli {

struct Options {
  knight::Board board{8, 8};
  bool plain = false;
  bool path = false;
  bool draw = false;
  bool bfs = false;
  bool help = false;
  bool version = false;
  std::optional<Place> table;
  std::optional<Query> query;
};

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

extern const std::string_view help_text;

// Takes the arguments after the program's name. Throws UsageError.
Options parse_options(const std::vector<std::string_view>& arguments);

}  // namespace cli
