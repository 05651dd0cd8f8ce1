#include "knight/route.hpp"

#include <cstdlib>
#include <iterator>
#include <type_traits>
#include <vector>

#include "support.hpp"

using namespace knight;

static_assert([] {
  Route route({8, 8}, {1, 0}, {2, 2});
  route.advance();
  return route.square() == Square(2, 2);
}());

static_assert([] {
  int squares = 0;
  for ([[maybe_unused]] const Square square : Route({8, 8}, {0, 0}, {7, 7})) ++squares;
  return squares == 7;
}());

namespace {

// Follows at most 100 moves of a longer route, each of which must still land one move nearer.
bool is_shortest_route(Board board, Square from, Square to) {
  const Moves moves = min_moves(board, from, to);
  Route route(board, from, to);
  if (moves == no_route) return route.done();
  if (route.done() || route.square() != from) return false;
  for (Moves taken = 1; taken <= moves; ++taken) {
    if (taken > 100) return true;
    const Square last = route.square();
    route.advance();
    const Square next = route.square();
    const bool is_leap = std::abs((next.file - last.file) * (next.rank - last.rank)) == 2;
    if (route.done() || !is_leap || (board.is_bounded() && !board.contains(next))) return false;
    if (detail::unchecked_moves(board, next, to) != moves - taken) return false;
  }
  const Square end = route.square();
  route.advance();
  return end == to && route.done();
}

}  // namespace

TEST_CASE("every route on boards to 9x9 is legal and shortest") {
  for (const Square last : all_squares({9, 9})) {
    const Board board(last.file + 1, last.rank + 1);
    for (const Square from : all_squares(board)) {
      for (const Square to : all_squares(board)) {
        CAPTURE(board.files(), board.ranks(), from.file, from.rank, to.file, to.rank);
        REQUIRE(is_shortest_route(board, from, to));
      }
    }
  }
}

TEST_CASE("routes on huge boards are legal and shortest") {
  Random random;
  for (int round = 0; round < 20'000; ++round) {
    const Board board = random.board();
    const Square from = random.square(board);
    CAPTURE(round);
    REQUIRE(is_shortest_route(board, from, random.square(board)));
  }
}

TEST_CASE("the limit of the unbounded board is no edge") {
  const Board board = Board::unbounded();
  const Square neighbour(max_coord - 1, max_coord - 1);
  CHECK(min_moves(board, board.last(), neighbour) == 2);
  CHECK(is_shortest_route(board, board.last(), neighbour));
}

TEST_CASE("a route is a range of its squares") {
  Route route({5, 2}, Square("a1"), Square("e1"));
  const std::vector<Square> all = {Square("a1"), Square("c2"), Square("e1")};
  CHECK(std::vector<Square>(route.begin(), route.end()) == all);

  Route::iterator next = route.begin();  // The walk above left the route as it was.
  CHECK(*next++ == all[0]);
  CHECK(next->file == 2);
  CHECK(next != route.begin());
  route.advance();
  CHECK(next == route.begin());

  const Square& last = *std::next(route.begin());  // It outlives the iterator.
  static_assert(std::is_same_v<decltype(*next), Square>);
  CHECK(last == all[2]);

  const Route none({3, 3}, {0, 0}, {1, 1});
  CHECK(none.begin() == none.end());
}
