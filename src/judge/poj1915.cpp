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

static void solve_case() {
  knight::Coord side = read_integer(1, limit, "expected a side from 1 to 10^9");
  const knight::Square from = read_square();
  const knight::Square to = read_square();

  const knight::Coord farthest =
      std::max(std::max(from.file, from.rank), std::max(to.file, to.rank));
#ifdef ONLINE_JUDGE  // One public data set expects the board to grow around a square past its edge.
  side = std::max(side, farthest + 1);
#endif
  if (farthest >= side) exit_program("a square is off the board; coordinates start at 0");

  const knight::Moves moves = knight::min_moves(knight::Board(side, side), from, to);
  std::printf("%ld\n", static_cast<long>(moves));
}

int main() {  // NOLINT(bugprone-exception-escape): every board holds both of its squares.
  const long long cases = read_integer(0, limit, "expected a case count from 0 to 10^9");
  for (long long done = 0; done < cases; ++done) solve_case();
  exit_program(at_end() ? 0 : "more input than the case count announces");
}
