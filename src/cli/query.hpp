// The grammar of a line:
//
//   query  = square square | number number number number
//   square = letters digits
//   number = [sign] digits
//
// Any run of separators may stand around these; only two squares may touch.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "knight/board.hpp"
#include "notation.hpp"

namespace cli {

struct Blank {};
struct LoneNumber {};

struct Place {
  knight::Square square;
  Notation notation;
};

struct Query {
  knight::Square from;
  knight::Square to;
  Notation notation;
};

struct Refusal {
  std::string cause;
};

using Parsed = std::variant<Blank, LoneNumber, Place, Query, Refusal>;

Parsed parse(std::string_view text);

// Why the text is no query. Requires that it is none.
Refusal why_no_query(const Parsed& parsed);

// Requires a square off a bounded board; parse yields none that the unbounded board lacks.
Refusal off_board(knight::Board board, Place place);

}  // namespace cli
