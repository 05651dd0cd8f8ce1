// How a square is spelled.
#pragma once

#include <sstream>
#include <string>

#include "settings.hpp"

namespace cli {

enum class Notation { algebraic, coordinates };  // b1 and (1,0)

// A file or rank as written, where a is 1, less the library's value for it. On the unbounded board,
// one-based coordinates go to the library unchanged, which keeps its limits at +-10^18.
constexpr Coord shift(const Settings& settings, Notation notation) {
  if (settings.one_based) return settings.board.is_bounded() ? 1 : 0;
  return notation == Notation::algebraic ? 1 : 0;
}

// Writes to a stream or an Output. A square that has no name is written in coordinates.
template <class Out>
Out& spell(Out& out, const Settings& settings, Square square, Notation notation) {
  const Coord step = shift(settings, Notation::algebraic);
  if (notation == Notation::algebraic && square.file + step > 0 && square.rank + step >= 0) {
    out << knight::detail::letters(square.file + step - 1) << square.rank + step;
  } else {
    const Coord first = shift(settings, Notation::coordinates);
    out << '(' << square.file + first << ',' << square.rank + first << ')';
  }
  return out;
}

// Requires a square off a bounded board; the grammar yields none that the unbounded board lacks.
[[gnu::noinline]] inline std::string why_off_board(const Settings& settings, Square square,
                                                   Notation notation) {
  const knight::Board board = settings.board;
  std::ostringstream text;
  spell(text, settings, square, notation)
      << " is off the " << board.files() << 'x' << board.ranks();
  spell(text << " board, which runs from ", settings, board.first(), notation);
  spell(text << " to ", settings, board.last(), notation);
  const bool one_past = square.file == board.files() || square.rank == board.ranks();
  if (one_past && shift(settings, notation) == 0) text << "; to count from 1, use --one-based";
  return text.str();
}

}  // namespace cli
