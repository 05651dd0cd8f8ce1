// What the options choose for every query of a run.
#pragma once

#include <cstddef>
#include <optional>

#include "knight/board.hpp"

namespace cli {

using knight::Coord;
using knight::Moves;
using knight::Square;

struct Settings {
  knight::Board board{8, 8};
  std::optional<Square> from;  // If set, a query is only its target.
  bool one_based = false;
  bool plain = false;
  bool path = false;
  bool draw = false;
  bool bfs = false;
};

constexpr std::size_t numbers_per_query(const Settings& settings) { return settings.from ? 2 : 4; }

}  // namespace cli
