#include "query.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>

#include "scan.hpp"

namespace cli {
namespace {

using knight::Coord;
using Values = std::array<Coord, 4>;

constexpr std::string_view malformed = " is not a square like e2 or an integer in digits";
constexpr std::string_view too_large = " is too large: the limit is 10^18";
constexpr std::string_view unclear_sign = " may or may not be negative; write a negative as -7";

// "- 7", "7-" and a spreadsheet's "(7)" may each be meant as -7.
constexpr bool may_mean_minus(char before, char after) {
  return before == '-' || after == '-' || (before == '(' && after == ')');
}

Refusal refuse_word(std::string_view text, std::string_view cause) {
  std::size_t size = 1;
  while (!at_word_end(text.substr(size))) ++size;
  const std::string_view word = text.substr(0, size);
  if (!std::all_of(word.begin(), word.end(), is_printable)) {
    cause = " holds bytes that cannot be part of a query; input is ASCII or UTF-8 text";
  }
  return {quote(word).append(cause)};
}

// `count` is in values, of which a square gives two.
Refusal refuse_count(Notation notation, std::size_t count) {
  return {notation == Notation::algebraic
              ? "expected two squares, found " + std::to_string(count / 2)
              : "expected four numbers, found " + std::to_string(count)};
}

// What a line means that held `count` values, where each of its squares gave two.
Parsed interpret(const Values& values, std::size_t count, std::size_t squares) {
  if (squares > 0 && count != 2 * squares) return Refusal{"squares and numbers do not mix"};
  const Notation notation = squares > 0 ? Notation::algebraic : Notation::coordinates;
  if (count == 4) return Query{{values[0], values[1]}, {values[2], values[3]}, notation};
  if (count == 2) return Place{{values[0], values[1]}, notation};
  if (count == 1 && values[0] >= 0) return LoneNumber{};
  if (count == 0) return Blank{};
  return refuse_count(notation, count);
}

Parsed parse_any_form(std::string_view text) {
  Values values{};  // More than four wrap around, and are refused by their count.
  std::size_t count = 0;
  std::size_t squares = 0;

  for (char mark = skip_separators(text); !text.empty(); mark = skip_separators(text)) {
    const std::string_view word = text;
    const Coord file = read_letters(text);
    if (is_sign(word[0])) text.remove_prefix(1);
    if (!is_digit(peek(text))) return refuse_word(word, malformed);
    const Coord number = read_digits(text);
    if (!at_word_end(text) && !(file > 0 && is_letter(text[0]))) {
      return refuse_word(word, malformed);
    }
    if (std::max(file, number) > knight::max_coord) return refuse_word(word, too_large);

    if (file > 0) {
      ++squares;
      values[count++ % 4] = file - 1;
      values[count++ % 4] = number - 1;
    } else {
      if (may_mean_minus(mark, peek(text))) return refuse_word(word, unclear_sign);
      values[count++ % 4] = word[0] == '-' ? -number : number;
    }
  }
  return interpret(values, count, squares);
}

// A short cut for the form that programs write: four integers with single spaces between.
std::optional<Query> parse_bare_numbers(std::string_view text) {
  Values values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i > 0) {
      if (peek(text) != ' ') return std::nullopt;
      text.remove_prefix(1);
    }
    // Used in arithmetic, because a branch on random signs is mispredicted half the time.
    const auto minus = static_cast<Coord>(peek(text) == '-');
    text.remove_prefix(static_cast<std::size_t>(minus));
    if (!is_digit(peek(text))) return std::nullopt;
    const Coord number = read_digits(text);
    if (number > knight::max_coord) return std::nullopt;
    values[i] = (1 - 2 * minus) * number;
  }
  if (!text.empty()) return std::nullopt;
  return Query{{values[0], values[1]}, {values[2], values[3]}, Notation::coordinates};
}

}  // namespace

Parsed parse(std::string_view text) {
  if (const auto query = parse_bare_numbers(text)) return *query;
  return parse_any_form(text);
}

Refusal why_no_query(const Parsed& parsed) {
  if (const auto* refusal = std::get_if<Refusal>(&parsed)) return *refusal;
  if (const auto* place = std::get_if<Place>(&parsed)) return refuse_count(place->notation, 2);
  return {"expected two squares or four numbers; only the first line may be a case count"};
}

Refusal off_board(knight::Board board, Place place) {
  const auto name = [&](knight::Square square) {
    return std::string(SquareName(square, place.notation).view());
  };
  return {name(place.square) + " is off the " + std::to_string(board.files()) + "x" +
          std::to_string(board.ranks()) + " board, which runs from " + name(board.first()) +
          " to " + name(board.last())};
}

}  // namespace cli
