// Catch2 of either major version, and seeded random values.
#pragma once

#ifdef KNIGHT_CATCH2_V3
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <vector>

#include "knight/board.hpp"
#include "random.hpp"

inline std::vector<knight::Square> all_squares(knight::Board board) {
  std::vector<knight::Square> squares;
  for (knight::Coord file = 0; file < board.files(); ++file) {
    for (knight::Coord rank = 0; rank < board.ranks(); ++rank) squares.emplace_back(file, rank);
  }
  return squares;
}
