// POJ 1915, Knight Moves: the least number of knight moves on square boards of any side.

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "integer.hpp"
#include "knight/distance.hpp"

static const long long limit = 1000000000;  // Keeps every answer within a 32-bit long.

static knight::Square read_square(judge::Input& input) {
  const char* const expected = "a coordinate from 0 to 10^9";
  const knight::Coord file = judge::read_integer(input, 0, limit, expected);
  return knight::Square(file, judge::read_integer(input, 0, limit, expected));
}

static void solve(judge::Input& input) {
  long long cases = judge::read_integer(input, 0, limit, "a case count from 0 to 10^9");
  for (; cases > 0; --cases) {
    const knight::Coord stated = judge::read_integer(input, 1, limit, "a side from 1 to 10^9");
    const knight::Square from = read_square(input);
    const knight::Square to = read_square(input);

    // Real judge data has a square past the edge, and expects the board to grow around it.
    const knight::Coord farthest =
        std::max(std::max(from.file, from.rank), std::max(to.file, to.rank));
    const knight::Coord side = std::max(stated, farthest + 1);
    if (side != stated) {
      std::fprintf(stderr, "line %lu: a square is off the board of side %ld; using side %ld\n",
                   input.line(), static_cast<long>(stated), static_cast<long>(side));
    }
    const knight::Moves moves = knight::min_moves(knight::Board(side, side), from, to);
    std::printf("%ld\n", static_cast<long>(moves));
  }
  if (!input.at_end()) throw std::runtime_error("more input than the case count announces");
}

int main() { return judge::run(solve); }
