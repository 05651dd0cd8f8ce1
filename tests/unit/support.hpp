// Catch2 of either major version, and seeded random values.
#pragma once

#ifdef KNIGHT_CATCH2_V3
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <initializer_list>
#include <random>
#include <vector>

#include "knight/board.hpp"

class Random {
 public:
  long long between(long long low, long long high) {
    return std::uniform_int_distribution<long long>(low, high)(engine_);
  }

  template <class Value>
  Value among(std::initializer_list<Value> values) {
    return values.begin()[engine_() % values.size()];
  }

  // Mostly at or near the ends and the middle, where faults gather.
  long long extreme(long long low, long long high) {
    if (high - low < 20) return between(low, high);
    const long long step = between(0, 4);
    return among({low + step, high - step, low / 2 + high / 2 + step, between(low, high)});
  }

  knight::Square square(knight::Board board) {
    return {extreme(board.first().file, board.last().file),
            extreme(board.first().rank, board.last().rank)};
  }

  knight::Board board() {
    const auto side = [&] { return extreme(1, knight::max_coord); };
    return between(0, 4) == 0 ? knight::Board::unbounded() : knight::Board{side(), side()};
  }

 private:
  std::mt19937_64 engine_{2243};
};

inline std::vector<knight::Square> all_squares(knight::Board board) {
  std::vector<knight::Square> squares;
  for (knight::Coord file = 0; file < board.files(); ++file) {
    for (knight::Coord rank = 0; rank < board.ranks(); ++rank) squares.emplace_back(file, rank);
  }
  return squares;
}
