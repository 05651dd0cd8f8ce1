// The README's argument for the formula, step by step, in its own words and by brute force.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "knight/knight.hpp"
#include "support.hpp"

using namespace knight;

namespace {

struct Offset {
  Coord x;
  Coord y;
};

Offset offset(Square from, Square to) {
  const Coord files = std::abs(from.file - to.file);
  const Coord ranks = std::abs(from.rank - to.rank);
  return {std::max(files, ranks), std::min(files, ranks)};
}

Coord first_term(Offset gap) { return (gap.x + 1) / 2; }
Coord second_term(Offset gap) { return (gap.x + gap.y + 2) / 3; }
Coord bound(Offset gap) { return std::max(first_term(gap), second_term(gap)); }

bool is_diagonal_step(Offset gap) { return gap.x == 1 && gap.y == 1; }

bool touches_corner(Board board, Square from, Square to) {
  return detail::is_corner(board, from) || detail::is_corner(board, to);
}

Moves result(Board board, Square from, Square to) {
  const Offset gap = offset(from, to);
  if (gap.x == 1 && gap.y == 0) return 3;
  if (gap.x == 2 && gap.y == 2) return 4;
  if (is_diagonal_step(gap) && touches_corner(board, from, to)) return 4;
  return bound(gap) % 2 == (gap.x + gap.y) % 2 ? bound(gap) : bound(gap) + 1;
}

// Where a leap from here lands, on the board or off it, if that square meets the condition.
template <class Condition>
std::vector<Square> leaps(Square from, Condition condition) {
  std::vector<Square> squares;
  for (int direction = 0; direction < leap_count; ++direction) {
    if (condition(leap(from, direction))) squares.push_back(leap(from, direction));
  }
  return squares;
}

std::vector<Square> midpoints_of_two_leaps(Square from, Square to) {
  return leaps(from,
               [&](Square next) { return offset(next, to).x == 2 && offset(next, to).y == 1; });
}

bool holds_any(Board board, const std::vector<Square>& squares) {
  return std::any_of(squares.begin(), squares.end(), [&](Square s) { return board.contains(s); });
}

template <class Claim>
void require_of_every_pair(Claim claim) {
  for (const Board board : {Board(5, 5), Board(5, 14), Board(6, 5), Board(8, 8), Board(14, 13)}) {
    const std::vector<Square> squares = all_squares(board);
    for (const Square from : squares) {
      for (const Square to : squares) {
        if (!claim(board, from, to)) FAIL(from << " to " << to << ", up to " << board.last());
      }
    }
  }
  SUCCEED();
}

}  // namespace

TEST_CASE("step 1: the formula as stated is the one in the code") {
  require_of_every_pair([](Board board, Square from, Square to) {
    return result(board, from, to) == min_moves(board, from, to);
  });
}

TEST_CASE("step 2: a leap lowers x by at most 2 and x + y by at most 3, and flips the parity") {
  require_of_every_pair([](Board, Square from, Square to) {
    const auto breaks_claim = [&](Square next) {
      const Offset before = offset(from, to);
      const Offset after = offset(next, to);
      const Coord gain = before.x + before.y - after.x - after.y;
      return before.x - after.x > 2 || gain > 3 || gain % 2 == 0;
    };
    return leaps(from, breaks_claim).empty();
  });
  CHECK(midpoints_of_two_leaps({0, 0}, {2, 2}).empty());
  CHECK(midpoints_of_two_leaps({0, 0}, {1, 1}) == std::vector<Square>{{2, -1}, {-1, 2}});
}

TEST_CASE("step 3: for x >= 5, a leap on the board lowers the result by 1 and leaves x >= 3") {
  require_of_every_pair([](Board board, Square from, Square to) {
    const Offset before = offset(from, to);
    if (before.x < 5) return true;
    const Offset after = offset({before.x - 2, before.y - 1}, {0, 0});
    const auto is_the_leap = [&](Square next) {
      return offset(next, to).x == after.x && offset(next, to).y == after.y &&
             result(board, next, to) == result(board, from, to) - 1;
    };
    return after.x >= 3 && holds_any(board, leaps(from, is_the_leap));
  });
}

TEST_CASE("step 3: x / 2 gives the bound when x >= 2y, and (x + y) / 3 does otherwise") {
  for (Coord x = 0; x < 100; ++x) {
    for (Coord y = 0; y <= x; ++y) {
      const Offset gap = {x, y};
      CAPTURE(x, y);
      REQUIRE(bound(gap) == (x >= 2 * y ? first_term(gap) : second_term(gap)));
    }
  }
}

TEST_CASE("step 3: both terms fall by 1, or else the one that gives the bound before and after") {
  for (Coord x = 5; x < 100; ++x) {
    for (Coord y = 0; y <= x; ++y) {
      const Offset before = {x, y};
      const Offset after = offset({x - 2, y - 1}, {0, 0});
      CAPTURE(x, y);
      if (y < x) REQUIRE(first_term(after) == first_term(before) - 1);
      if (y > 0) REQUIRE(second_term(after) == second_term(before) - 1);
      for (const Offset gap : {before, after}) {
        if (y == 0) REQUIRE(gap.x >= 2 * gap.y);
        if (y == x) REQUIRE(gap.x < 2 * gap.y);
      }
    }
  }
}

TEST_CASE("step 4: diagonal neighbours keep one of two routes of 2, unless one is a corner") {
  require_of_every_pair([](Board board, Square from, Square to) {
    if (!is_diagonal_step(offset(from, to))) return true;
    const std::vector<Square> midpoints = midpoints_of_two_leaps(from, to);
    return midpoints.size() == 2 && holds_any(board, midpoints) != touches_corner(board, from, to);
  });
  CHECK(Bfs({8, 8}, Square("b2")).moves_to(Square("c3")) == 2);
  CHECK(Bfs({5, 5}, Square("a1")).moves_to(Square("b2")) == 4);
}

TEST_CASE("step 4: every other close pair has its route in a 5x5 part of the board") {
  require_of_every_pair([](Board board, Square from, Square to) {
    const Offset gap = offset(from, to);
    if (gap.x > 4 || (is_diagonal_step(gap) && !touches_corner(board, from, to))) return true;
    const Square origin(std::min({from.file, to.file, board.files() - 5}),
                        std::min({from.rank, to.rank, board.ranks() - 5}));
    const auto in_part = [&](Square square) {
      return Square(square.file - origin.file, square.rank - origin.rank);
    };
    return Bfs({5, 5}, in_part(from)).moves_to(in_part(to)) == result(board, from, to);
  });
}
