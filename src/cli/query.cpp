#include "query.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "word.hpp"

namespace cli {
namespace {

using knight::Coord;

constexpr bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
constexpr char lower_case(char byte) { return static_cast<char>(byte | 0x20); }
constexpr bool is_letter(char byte) { return 'a' <= lower_case(byte) && lower_case(byte) <= 'z'; }

// A table, because comparing a byte with each member costs branches that random signs mispredict.
class ByteSet {
 public:
  explicit constexpr ByteSet(std::string_view members) {
    for (const char byte : members) counts_[static_cast<unsigned char>(byte)] = 1;
  }
  [[nodiscard]] constexpr std::size_t count(char byte) const {
    return counts_[static_cast<unsigned char>(byte)];
  }

 private:
  std::array<unsigned char, 256> counts_{};
};

constexpr ByteSet signs("+-");
constexpr ByteSet ascii_separators(" \t\v\f\x1a,;|\"'()[]-");  // \x1a is Ctrl-Z.
constexpr std::array<std::string_view, 2> utf8_separators = {
    "\xc2\xa0",      // no-break space
    "\xef\xbb\xbf",  // byte-order mark
};

// The functions below look at the front of `text`, and those that take a reference move past it.

constexpr char peek(std::string_view text, std::size_t ahead = 0) {
  return ahead < text.size() ? text[ahead] : '\0';
}

// 0 where no separator starts. A dash that touches a digit is a sign.
constexpr std::size_t separator_size(std::string_view text) {
  if (is_digit(peek(text, signs.count(peek(text))))) return 0;
  if (static_cast<unsigned char>(peek(text)) < 0x80) return ascii_separators.count(peek(text));
  for (const std::string_view separator : utf8_separators) {
    if (text.substr(0, separator.size()) == separator) return separator.size();
  }
  return 0;
}

constexpr bool at_word_end(std::string_view text) {
  return text.empty() || separator_size(text) > 0;
}

// Returns the last dash or opening bracket that it passed, or 0.
char skip_separators(std::string_view& text) {
  char mark = 0;
  while (const std::size_t size = separator_size(text)) {
    if (text[0] == '-' || text[0] == '(' || text[0] == '[') mark = text[0];
    text.remove_prefix(size);
  }
  return mark;
}

// "- 7", "7-" and a spreadsheet's "(7)" may each be meant as -7.
constexpr bool may_mean_minus(char before, char after) {
  return before == '-' || after == '-' || (before == '(' && after == ')');
}

// Appends a digit. A value past max_coord stays past it, and never overflows.
constexpr Coord append(Coord value, Coord base, Coord digit) {
  return value <= knight::max_coord / base ? value * base + digit : knight::max_coord + 1;
}

// 1 for "a", 27 for "aa", 0 for no letters.
Coord read_letters(std::string_view& text) {
  Coord value = 0;
  for (; is_letter(peek(text)); text.remove_prefix(1)) {
    value = append(value, 26, lower_case(text[0]) - 'a' + 1);
  }
  return value;
}

Coord read_digits(std::string_view& text) {
  Coord value = 0;
  if (text.size() >= sizeof(Word) && is_eight_digits(load_word(text.data()))) {
    value = eight_digits_value(load_word(text.data()));
    text.remove_prefix(sizeof(Word));
  }
  for (; is_digit(peek(text)); text.remove_prefix(1)) value = append(value, 10, text[0] - '0');
  return value;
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

}  // namespace

Parsed parse(std::string_view text) {
  constexpr std::string_view malformed = " is not a square like e2 or an integer in digits";
  std::array<Coord, 4> values{};  // More than four wrap around, and are refused by their count.
  std::size_t count = 0;
  std::size_t squares = 0;

  for (char mark = skip_separators(text); !text.empty(); mark = skip_separators(text)) {
    const std::string_view word = text;
    const Coord file = read_letters(text);
    const Coord sign = 1 - 2 * static_cast<Coord>(word[0] == '-');  // Again, no branch.
    text.remove_prefix(signs.count(word[0]));
    if (!is_digit(peek(text))) return refuse_word(word, malformed);
    const Coord number = read_digits(text);
    if (!at_word_end(text) && !(file > 0 && is_letter(text[0]))) {
      return refuse_word(word, malformed);
    }
    if (std::max(file, number) > knight::max_coord) {
      return refuse_word(word, " is too large: the limit is 10^18");
    }

    if (file > 0) {
      ++squares;
      values[count++ % 4] = file - 1;
      values[count++ % 4] = number - 1;
    } else if (may_mean_minus(mark, peek(text))) {
      return refuse_word(word,
                         " may or may not be negative; a minus sign must come right before it");
    } else {
      values[count++ % 4] = sign * number;
    }
  }

  if (squares > 0 && count != 2 * squares) return Refusal{"squares and numbers do not mix"};
  const Notation notation = squares > 0 ? Notation::algebraic : Notation::coordinates;
  if (count == 4) return Query{{values[0], values[1]}, {values[2], values[3]}, notation};
  if (count == 2) return Place{{values[0], values[1]}, notation};
  if (count == 1 && values[0] >= 0) return LoneNumber{};
  if (count == 0) return Blank{};
  return Refusal{squares > 0 ? "expected two squares, found " + std::to_string(squares)
                             : "expected four numbers, found " + std::to_string(count)};
}

Refusal why_no_query(const Parsed& parsed) {
  if (const auto* refusal = std::get_if<Refusal>(&parsed)) return *refusal;
  if (const auto* place = std::get_if<Place>(&parsed)) {
    return {place->notation == Notation::algebraic ? "expected two squares, found 1"
                                                   : "expected four numbers, found 2"};
  }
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
