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

#include "notation.hpp"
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
  std::string cause;  // Why a line that is not blank is no query.
  Coord number = 0;
  Query query{};
  Starts starts{};
};

inline std::string why_wrong_count(const Settings& settings, const Values& values) {
  if (values.squares > 0) {
    const std::string due = settings.from ? "one square under --from" : "two squares";
    return "expected " + due + ", found " + std::to_string(values.squares);
  }
  const std::string due = settings.from ? "two numbers under --from" : "four numbers";
  return "expected " + due + ", found " + std::to_string(values.count);
}

// Requires as many values as a query has.
inline Query to_query(const Settings& settings, const Values& values) {
  const Notation notation = values.squares > 0 ? Notation::algebraic : Notation::coordinates;
  const Coord step = shift(settings, notation);
  const auto square = [&](std::size_t i) {
    return Square(values.first[i] - step, values.first[i + 1] - step);
  };
  return {settings.from.value_or(square(0)), square(values.count - 2), notation};
}

// Requires a line end or a zero byte right after the text.
inline Parsed parse(const Settings& settings, std::string_view text) {
  Values values;
  const std::string fault = Scanner(text).read(values);

  Parsed parsed;
  if (!fault.empty()) {
    parsed.cause = fault;
  } else if (values.count == 0) {
    parsed.kind = Parsed::blank;
  } else if (values.squares > 0 && values.count != 2 * values.squares) {
    parsed.cause = "squares and numbers do not mix";
  } else if (values.count == numbers_per_query(settings)) {
    parsed.kind = Parsed::whole_query;
    parsed.query = to_query(settings, values);
    parsed.starts = values.starts;
  } else {
    parsed.cause = why_wrong_count(settings, values);
    parsed.number = values.first[0];
    if (values.count == 1 && parsed.number >= 0) parsed.kind = Parsed::lone_number;
  }
  return parsed;
}

}  // namespace cli
