// One shortest route, both ends included, in O(1) time a step and O(1) memory:
//   for (Square square : Route(board, from, to)) use(square);
#pragma once

#include <cstddef>
#include <iterator>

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

  // The squares from square() on. An iterator walks its own copy, so the route stays as it is.
  class iterator;
  typedef iterator const_iterator;
  KNIGHT_CONSTEXPR iterator begin() const;
  KNIGHT_CONSTEXPR iterator end() const;

 private:
  KNIGHT_CONSTEXPR Route() : board_(1, 1), moves_left_(no_route) {}

  Board board_;
  Square square_;
  Square to_;
  Moves moves_left_;
};

class Route::iterator {
 public:
  typedef std::input_iterator_tag iterator_category;
  typedef Square value_type;
  typedef std::ptrdiff_t difference_type;
  typedef const Square* pointer;
  typedef Square reference;  // A copy, which outlives the iterator.

  explicit KNIGHT_CONSTEXPR iterator(Route route) : route_(route) {}
  KNIGHT_CONSTEXPR iterator() {}  // The end of every route.

  KNIGHT_CONSTEXPR reference operator*() const { return route_.square_; }
  KNIGHT_CONSTEXPR pointer operator->() const { return &route_.square_; }

  KNIGHT_CONSTEXPR iterator& operator++() {
    route_.advance();
    return *this;
  }
  KNIGHT_CONSTEXPR iterator operator++(int) {
    const iterator before = *this;
    ++*this;
    return before;
  }

  KNIGHT_CONSTEXPR bool operator==(const iterator& other) const {
    return route_.moves_left_ == other.route_.moves_left_;
  }
  KNIGHT_CONSTEXPR bool operator!=(const iterator& other) const { return !(*this == other); }

 private:
  Route route_;
};

KNIGHT_CONSTEXPR Route::iterator Route::begin() const { return iterator(*this); }
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): callers write route.end().
KNIGHT_CONSTEXPR Route::iterator Route::end() const { return iterator(); }

}  // namespace knight
