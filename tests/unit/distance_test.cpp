#include <algorithm>
#include <climits>
#include <cstdlib>
#include <map>
#include <stdexcept>
#include <utility>

#include "knight/knight.hpp"
#include "support.hpp"

using namespace knight;

static_assert(min_moves(Square("a1"), Square("H8")) == 6);
static_assert(min_moves({4, 1}, {4, 3}) == 2);
static_assert(min_moves({3, 3}, {0, 0}, {1, 1}) == no_route);

namespace {

void check_against_bfs(Board board) {
  const std::vector<Square> squares = all_squares(board);
  for (const Square from : squares) {
    Bfs bfs(board, from);
    for (const Square to : squares) {
      if (min_moves(board, from, to) == bfs.moves_to(to)) continue;
      CAPTURE(board.files(), board.ranks(), from.file, from.rank, to.file, to.rank);
      REQUIRE(min_moves(board, from, to) == bfs.moves_to(to));
    }
  }
}

}  // namespace

TEST_CASE("the chessboard call matches BFS on all 4,096 pairs") {
  for (const Square from : all_squares({8, 8})) {
    for (const Square to : all_squares({8, 8})) {
      REQUIRE(min_moves(from, to) == Bfs({8, 8}, from).moves_to(to));
    }
  }
}

TEST_CASE("the formula matches BFS on every board to 20x20, and narrow ones to 6x60") {
  for (Coord files = 1; files <= 60; ++files) {
    for (Coord ranks = 1; ranks <= 60; ++ranks) {
      if (std::max(files, ranks) <= 20 || std::min(files, ranks) <= 6) {
        check_against_bfs({files, ranks});
      }
    }
  }
}

TEST_CASE("the unbounded distance is the least |a|+|b|+|c|+|d|") {
  constexpr int most = 14;  // Every sum up to this is tried, so those found are the least.
  std::map<std::pair<int, int>, int> least;
  for (int a = -most; a <= most; ++a) {
    for (int b = -most; b <= most; ++b) {
      for (int c = -most; c <= most; ++c) {
        for (int d = -most; d <= most; ++d) {
          const int sum = std::abs(a) + std::abs(b) + std::abs(c) + std::abs(d);
          if (sum > most) continue;
          const std::pair offset(a + 2 * b + 2 * c + d, 2 * a + b - c - 2 * d);
          int& best = least.try_emplace(offset, sum).first->second;
          best = std::min(best, sum);
        }
      }
    }
  }
  for (const auto& [offset, sum] : least) {
    REQUIRE(min_moves(Board::unbounded(), {0, 0}, {offset.first, offset.second}) == sum);
  }
}

TEST_CASE("known distances on the unbounded board") {
  const auto to = [](Square square) { return min_moves(Board::unbounded(), {0, 0}, square); };
  CHECK(to({1, 1}) == 2);
  CHECK(to({-1, -1}) == 2);
  CHECK(to({1, -1}) == 2);
  CHECK(to({1, 0}) == 3);
  CHECK(to({3, 2}) == 3);
  CHECK(to({2, 2}) == 4);
  Coord n = 0;
  for (const Moves moves : {0, 2, 4, 2, 4, 4, 4, 6, 6, 6, 8, 8, 8}) {  // OEIS A018838
    CHECK(to({n, n}) == moves);
    ++n;
  }
}

TEST_CASE("known distances that edges change") {
  CHECK(min_moves({4, 4}, {0, 0}, {0, 3}) == 5);
  CHECK(min_moves({9, 3}, {3, 1}, {5, 1}) == 4);
  CHECK(min_moves({4, 3}, {1, 1}, {2, 1}) == 5);
  CHECK(min_moves({9, 2}, {0, 0}, {2, 0}) == no_route);
  CHECK(min_moves({9, 2}, {0, 0}, {4, 0}) == 2);
}

TEST_CASE("a square off the board never yields a distance") {
  for (const Square off : {Square(-1, 0), Square(0, -1), Square(8, 0), Square(0, 8)}) {
    CHECK_THROWS_AS(min_moves(off, {0, 0}), std::out_of_range);
    CHECK_THROWS_AS(min_moves({0, 0}, off), std::out_of_range);
    CHECK_THROWS_AS(min_moves(off, off), std::out_of_range);
    CHECK_THROWS_AS(Route({8, 8}, off, {0, 0}), std::out_of_range);
    CHECK_THROWS_AS(Bfs({8, 8}, off), std::out_of_range);
    CHECK_THROWS_AS(Bfs({8, 8}, {0, 0}).moves_to(off), std::out_of_range);
  }
  for (const Coord far : {max_coord + 1, -max_coord - 1, LLONG_MAX, LLONG_MIN}) {
    CHECK_THROWS_AS(min_moves(Board::unbounded(), {0, 0}, {far, 0}), std::out_of_range);
  }
}

TEST_CASE("boards and searches keep to their limits") {
  for (const Coord side : {0LL, -3LL, max_coord + 1}) {
    CHECK_THROWS_AS(Board(side, 8), std::invalid_argument);
    CHECK_THROWS_AS(Board(8, side), std::invalid_argument);
  }
  CHECK(fits_bfs({5000, 5000}));
  for (const Board board : {Board(5001, 5000), Board(max_coord, max_coord), Board::unbounded()}) {
    CHECK_THROWS_AS(Bfs(board, {0, 0}), std::length_error);
  }
}
