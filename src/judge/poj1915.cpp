// POJ 1915, Knight Moves: the least number of knight moves on square boards of any side.

#include <algorithm>
#include <cstdio>

#include "integer.hpp"
#include "knight/distance.hpp"

static const long long limit = 1000000000;  // Keeps every answer within a 32-bit long.

static knight::Square read_square() {
  const char* const expected = "expected a coordinate from 0 to 10^9";
  const knight::Coord file = read_integer(0, limit, expected);
  return knight::Square(file, read_integer(0, limit, expected));
}

int main() {  // NOLINT(bugprone-exception-escape): every board holds both of its squares.
  const long long cases = read_integer(0, limit, "expected a case count from 0 to 10^9");
  for (long number = 1; number <= cases; ++number) {
    const knight::Coord stated = read_integer(1, limit, "expected a side from 1 to 10^9");
    const knight::Square from = read_square();
    const knight::Square to = read_square();

    // One public data set has a square past the edge, and expects the board to grow around it.
    const knight::Coord farthest =
        std::max(std::max(from.file, from.rank), std::max(to.file, to.rank));
    const knight::Coord side = std::max(stated, farthest + 1);
#ifndef ONLINE_JUDGE
    if (side != stated) {
      std::fprintf(stderr, "case %ld: a square is off the board of side %ld; using side %ld\n",
                   number, static_cast<long>(stated), static_cast<long>(side));
    }
#endif
    const knight::Moves moves = knight::min_moves(knight::Board(side, side), from, to);
    std::printf("%ld\n", static_cast<long>(moves));
  }
  finish(at_end() ? 0 : "more input than the case count announces");
}
