// One shortest route, both ends included, in O(1) time a step and O(1) memory:
//   for (Route route(board, from, to); !route.done(); route.advance()) use(route.square());
#pragma once

#include "distance.hpp"

namespace knight {

class Route {
 public:
  // Done at once if there is no route. Throws std::out_of_range for a square off the board.
  KNIGHT_CONSTEXPR Route(Board board, Square from, Square to)
      : board_(board), square_(from), to_(to), moves_left_(min_moves(board, from, to)) {}

  KNIGHT_CONSTEXPR bool done() const { return moves_left_ < 0; }
  KNIGHT_CONSTEXPR Square square() const { return square_; }

  // Takes the first leap that lands one move nearer. Requires !done().
  KNIGHT_CONSTEXPR void advance() {
    --moves_left_;
    for (int direction = 0; !done() && direction < leap_count; ++direction) {
      const Square next = leap(square_, direction);
      // On the unbounded board max_coord limits queries. It is no edge, so a route may cross it.
      if (board_.is_bounded() && !board_.contains(next)) continue;
      if (detail::unchecked_moves(board_, next, to_) == moves_left_) {
        square_ = next;
        return;
      }
    }
  }

 private:
  Board board_;
  Square square_;
  Square to_;
  Moves moves_left_;
};

}  // namespace knight
