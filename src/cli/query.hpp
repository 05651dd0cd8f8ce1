// The grammar of a line:
//
//   query  = square square | number number number number
//   square = letters digits
//   number = [sign] digits
//
// Any run of separators may stand around these; only two squares may touch. Under --from, a query
// is one square or two numbers.
#pragma once

#include <string>
#include <string_view>

#include "scan.hpp"

namespace cli {

struct Query {
  Square from;
  Square to;
  Notation notation = Notation::algebraic;
};

struct Parsed {
  enum Kind { blank, lone_number, whole_query, refused };
  Kind kind = refused;
  std::string cause{};  // Why a line that is not blank is no query.
  Coord number = 0;
  Query query{};
  Starts starts{};
};

// Requires a line end or a zero byte right after the text.
inline Parsed parse(const Settings& settings, std::string_view text) {
  Parsed parsed;
  Values values;
  const std::string fault = Scanner(text).read(values);
  const auto& [last, count, squares, starts] = values;

  if (!fault.empty()) {
    parsed.cause = fault;
  } else if (count == 0) {
    parsed.kind = Parsed::blank;
  } else if (squares > 0 && count != 2 * squares) {
    parsed.cause = "squares and numbers do not mix";
  } else if (count == 1 && last[0] >= 0) {
    parsed = {Parsed::lone_number, "a case count stands once, above the first query", last[0]};
  } else if (count != (settings.from ? 2 : 4)) {
    const std::string squares_due = settings.from ? "one square under --from" : "two squares";
    const std::string numbers_due = settings.from ? "two numbers under --from" : "four numbers";
    parsed.cause = "expected " + (squares > 0 ? squares_due : numbers_due) + ", found " +
                   std::to_string(squares > 0 ? squares : count);
  } else {
    const Notation notation = squares > 0 ? Notation::algebraic : Notation::coordinates;
    const Coord step = shift(settings, notation);
    parsed.kind = Parsed::whole_query;
    parsed.query = {settings.from.value_or(Square(last[0] - step, last[1] - step)),
                    Square(last[count - 2] - step, last[count - 1] - step), notation};
    parsed.starts = starts;
  }
  return parsed;
}

// Whether a line is text with no digit, and so no attempt at a query.
inline bool may_be_heading(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool is_full_width_digit = starts_within(text, "\xef\xbc\x90", "\xef\xbc\x99");
    if (is_digit(text[0]) || is_full_width_digit || text[0] == '\0') return false;
  }
  return true;
}

}  // namespace cli
