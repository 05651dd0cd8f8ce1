// Seeded random values, for the unit tests and the proof's check of its tracer.
#pragma once

#include <initializer_list>
#include <random>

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
