#include "query.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace cli {
namespace {

using knight::Coord;

constexpr bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
constexpr char lower_case(char byte) { return static_cast<char>(byte | 0x20); }
constexpr bool is_letter(char byte) { return 'a' <= lower_case(byte) && lower_case(byte) <= 'z'; }

constexpr auto ascii_separators = [] {
  std::array<bool, 256> table{};
  for (const char byte : std::string_view(" \t\v\f\x1a,;|\"'()[]-")) {  // \x1a is Ctrl-Z.
    table[static_cast<unsigned char>(byte)] = true;
  }
  return table;
}();

constexpr std::array<std::string_view, 2> utf8_separators = {
    "\xc2\xa0",      // no-break space
    "\xef\xbb\xbf",  // byte-order mark
};

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  Parsed parse() {
    std::array<Coord, 4> values{};
    std::size_t count = 0;
    const auto add = [&](Coord value) {
      if (count < values.size()) values[count] = value;
      ++count;
    };
    bool has_squares = false;
    bool has_numbers = false;

    for (bool after_dash = skip_separators(); at_ < text_.size(); after_dash = skip_separators()) {
      const std::size_t start = at_;
      const Coord file = read_letters();
      const bool negative = file == 0 && peek() == '-';
      if (file == 0 && at_sign()) ++at_;
      if (!is_digit(peek())) return refuse_word(start, malformed);
      const Coord number = read_digits();
      if (!at_word_end() && !(file > 0 && is_letter(peek()))) return refuse_word(start, malformed);
      if (std::max(file, number) > knight::max_coord) return refuse_word(start, too_large);

      if (file > 0) {
        has_squares = true;
        add(file - 1);
        add(number - 1);
      } else {
        if (after_dash) return refuse_word(start, loose_dash);
        has_numbers = true;
        add(negative ? -number : number);
      }
    }

    if (has_squares && has_numbers) return Refusal{"squares and numbers do not mix"};
    const Notation notation = has_squares ? Notation::algebraic : Notation::coordinates;
    if (count == 4) return Query{{values[0], values[1]}, {values[2], values[3]}, notation};
    if (count == 2) return Place{{values[0], values[1]}, notation};
    if (count == 1 && values[0] >= 0) return LoneNumber{};
    if (count == 0) return Blank{};
    return Refusal{has_squares ? "expected two squares, found " + std::to_string(count / 2)
                               : "expected four numbers, found " + std::to_string(count)};
  }

 private:
  static constexpr std::string_view malformed = " is not a square like e2 or an integer in digits";
  static constexpr std::string_view too_large = " is too large: the limit is 10^18";
  static constexpr std::string_view loose_dash = " follows a dash that may or may not be its sign";

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }

  [[nodiscard]] bool at_sign() const {
    return (peek() == '-' || peek() == '+') && is_digit(peek(1));
  }

  // 0 where no separator starts.
  [[nodiscard]] std::size_t separator_size() const {
    const auto byte = static_cast<unsigned char>(peek());
    if (byte < 0x80) return ascii_separators[byte] && !at_sign() ? 1 : 0;
    for (const std::string_view separator : utf8_separators) {
      if (text_.substr(at_, separator.size()) == separator) return separator.size();
    }
    return 0;
  }

  [[nodiscard]] bool at_word_end() const { return at_ == text_.size() || separator_size() > 0; }

  // Tells whether it passed a dash that could be meant as a sign: "- 7", but not "- (7".
  bool skip_separators() {
    bool after_dash = false;
    while (const std::size_t size = separator_size()) {
      after_dash = peek() == '-' || (after_dash && peek() != '(' && peek() != '[');
      at_ += size;
    }
    return after_dash;
  }

  // Appends a digit. A value past max_coord stays past it, and never overflows.
  static constexpr Coord append(Coord value, Coord base, Coord digit) {
    return std::min(value, knight::max_coord / base + 1) * base + digit;
  }

  // 1 for "a", 27 for "aa", 0 for no letters.
  Coord read_letters() {
    Coord value = 0;
    for (; is_letter(peek()); ++at_) value = append(value, 26, lower_case(peek()) - 'a' + 1);
    return value;
  }

  Coord read_digits() {
    Coord value = 0;
    for (; is_digit(peek()); ++at_) value = append(value, 10, peek() - '0');
    return value;
  }

  Refusal refuse_word(std::size_t start, std::string_view cause) {
    while (!at_word_end()) ++at_;
    const std::string_view word = text_.substr(start, at_ - start);
    if (!std::all_of(word.begin(), word.end(), is_printable)) {
      cause = " holds bytes that cannot be part of a query; input is ASCII or UTF-8 text";
    }
    return {quote(word).append(cause)};
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

Parsed parse(std::string_view text) { return Parser(text).parse(); }

Refusal why_no_query(const Parsed& parsed) {
  if (const auto* refusal = std::get_if<Refusal>(&parsed)) return *refusal;
  if (std::holds_alternative<Place>(parsed)) return {"expected two squares, found one"};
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
