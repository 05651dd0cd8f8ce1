// The pieces of a line: separators, letters and digits.
// Each function looks at the front of `text`; those that take a reference also move past it.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "knight/board.hpp"
#include "word.hpp"

namespace cli {

constexpr bool is_digit(char byte) { return '0' <= byte && byte <= '9'; }
constexpr bool is_sign(char byte) { return byte == '-' || byte == '+'; }
constexpr char lower_case(char byte) { return static_cast<char>(byte | 0x20); }
constexpr bool is_letter(char byte) { return 'a' <= lower_case(byte) && lower_case(byte) <= 'z'; }

constexpr char peek(std::string_view text, std::size_t ahead = 0) {
  return ahead < text.size() ? text[ahead] : '\0';
}

inline constexpr auto is_ascii_separator = [] {
  std::array<bool, 0x80> table{};
  for (const char byte : std::string_view(" \t\v\f\x1a,;|\"'()[]-")) {  // \x1a is Ctrl-Z.
    table[static_cast<unsigned char>(byte)] = true;
  }
  return table;
}();

inline constexpr std::array<std::string_view, 2> utf8_separators = {
    "\xc2\xa0",      // no-break space
    "\xef\xbb\xbf",  // byte-order mark
};

// 0 where no separator starts. A dash that touches a digit is a sign.
constexpr std::size_t separator_size(std::string_view text) {
  const auto byte = static_cast<unsigned char>(peek(text));
  if (byte == '-' && is_digit(peek(text, 1))) return 0;
  if (byte < is_ascii_separator.size()) return is_ascii_separator[byte] ? 1 : 0;
  for (const std::string_view separator : utf8_separators) {
    if (text.substr(0, separator.size()) == separator) return separator.size();
  }
  return 0;
}

constexpr bool at_word_end(std::string_view text) {
  return text.empty() || separator_size(text) > 0;
}

// Returns the last dash or opening bracket that it passed, or 0.
constexpr char skip_separators(std::string_view& text) {
  char mark = 0;
  while (const std::size_t size = separator_size(text)) {
    if (text[0] == '-' || text[0] == '(' || text[0] == '[') mark = text[0];
    text.remove_prefix(size);
  }
  return mark;
}

// A value past max_coord stays past it, and never overflows.
constexpr knight::Coord append_digit(knight::Coord value, knight::Coord base, int digit) {
  return value <= knight::max_coord / base ? value * base + digit : knight::max_coord + 1;
}

// 1 for "a", 27 for "aa", 0 for no letters.
constexpr knight::Coord read_letters(std::string_view& text) {
  knight::Coord value = 0;
  for (; is_letter(peek(text)); text.remove_prefix(1)) {
    value = append_digit(value, 26, lower_case(text[0]) - 'a' + 1);
  }
  return value;
}

constexpr knight::Coord read_digits(std::string_view& text) {
  knight::Coord value = 0;
  if (text.size() >= sizeof(Word) && is_eight_digits(load_word(text.data()))) {
    value = eight_digits_value(load_word(text.data()));
    text.remove_prefix(sizeof(Word));
  }
  for (; is_digit(peek(text)); text.remove_prefix(1)) {
    value = append_digit(value, 10, text[0] - '0');
  }
  return value;
}

}  // namespace cli
