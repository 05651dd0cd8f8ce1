// Cuts a line into values, or names the word that holds none.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "notation.hpp"

namespace cli {

using knight::detail::is_digit;
using knight::detail::is_letter;
using Starts = std::array<std::size_t, 2>;  // Where two squares stand in a line.

// As written, where a square gives two values. Those beyond a query's are only counted.
struct Values {
  std::array<Coord, 4> last{};
  std::size_t count = 0;
  std::size_t squares = 0;
  Starts starts{};
};

// Whether the text starts with a UTF-8 character from first to last.
constexpr bool starts_within(std::string_view text, std::string_view first, std::string_view last) {
  return first <= text && text.substr(0, last.size()) <= last;
}

// Every ASCII separator but those of "-([", which bear on a sign. \x1a is Ctrl-Z.
inline constexpr auto is_plain_separator = [] {
  std::array<bool, 256> table{};
  for (const char byte : std::string_view(" \t\v\f\x1a,;|\"')]")) {
    table[static_cast<unsigned char>(byte)] = true;
  }
  return table;
}();

// 0 where no separator starts. A dash that touches a digit is a sign.
inline std::size_t separator_size(const char* next, const char* end) {
  if (*next == '-') return is_digit(next[1]) ? 0 : 1;
  if (*next == '(' || *next == '[' || is_plain_separator[*next & 0xff]) return 1;
  const std::string_view text(next, static_cast<std::size_t>(end - next));
  if (starts_within(text, "\xe2\x80\x80", "\xe2\x80\x8a")) return 3;  // Spaces of set widths.
  // No-break, narrow no-break, mathematical and ideographic space, and the byte-order mark.
  for (const std::string_view one :
       {"\xc2\xa0", "\xe2\x80\xaf", "\xe2\x81\x9f", "\xe3\x80\x80", "\xef\xbb\xbf"}) {
    if (starts_within(text, one, one)) return one.size();
  }
  return 0;
}

// Moves past eight digits in one step, which long coordinates need. Gives 0 if there are fewer.
inline Coord read_eight_digits(const char*& next, const char* end) {
  if (end - next < 8) return 0;
  std::uint64_t word = 0;
  for (int i = 0; i < 8; ++i) word |= std::uint64_t{static_cast<unsigned char>(next[i])} << 8 * i;
  word ^= 0x3030'3030'3030'3030;  // Now a digit is a byte that stays under 0x80 after adding 0x76.
  if (((word | (word + 0x7676'7676'7676'7676)) & 0x8080'8080'8080'8080) != 0) return 0;
  next += 8;
  const std::uint64_t pairs = (word * 10 + (word >> 8)) & 0x00ff'00ff'00ff'00ff;
  const std::uint64_t fours = (pairs * 100 + (pairs >> 16)) & 0x0000'ffff'0000'ffff;
  return static_cast<std::uint32_t>(fours * 10'000 + (fours >> 32));
}

// Names the word and its fault, or else the bytes that are the deeper cause.
inline std::string blame(const char* word, const char* end, const char* fault) {
  if (std::count(word, end, '\0') > 0) return "zero bytes, likely from UTF-16; save it as UTF-8";
  const char* after = word + 1;
  while (after != end && separator_size(after, end) == 0) ++after;
  const char* const odd = std::find_if_not(word, after, is_printable);
  if (odd == after) return quote(std::string(word, after)) + fault;
  after = std::find_if(odd + 1, after, [](char byte) { return (byte & 0xc0) != 0x80; });
  return "this character cannot be part of a query: " + quote(std::string(odd, after));
}

class Scanner {
 public:
  // Requires a line end or a zero byte right after the text.
  explicit Scanner(std::string_view text) : start_(text.data()), end_(start_ + text.size()) {}

  // Returns what is wrong with the first bad word, or nothing.
  std::string read(Values& values) {
    Fault fault = nullptr;
    while (next_ != end_ && fault == nullptr) {
      // In arithmetic, because a branch on random signs is mispredicted half the time.
      const int sign_size = static_cast<int>(*next_ == '-') | static_cast<int>(*next_ == '+');
      if (is_plain_separator[*next_ & 0xff]) {
        word_ = ++next_;
      } else if (is_digit(next_[sign_size])) {
        fault = read_number(values, sign_size);
      } else {
        fault = is_letter(*next_) ? read_square(values) : skip_separator();
      }
    }
    return fault == nullptr ? std::string() : blame(word_, end_, fault);
  }

 private:
  using Fault = const char*;  // Null for none.
  static constexpr Fault malformed = " is not a square like e2 or an integer in digits";

  Fault skip_separator() {
    const std::size_t size = separator_size(next_, end_);
    if (size == 0) return malformed;
    if (size == 1) mark_ = *next_;
    word_ = next_ += size;
    return nullptr;
  }

  Fault read_number(Values& values, int sign_size) {
    if (next_ != word_) return malformed;
    const Coord sign = 1 - 2 * static_cast<Coord>(*next_ == '-');
    next_ += sign_size;
    const Coord number = knight::detail::read_digits(next_, read_eight_digits(next_, end_));
    if (mark_ == '-' || *next_ == '-' || (mark_ == '(' && *next_ == ')')) {
      return " may or may not be negative; write a negative as -7";  // "- 7", "7-" and "(7)"
    }
    return add(values, number, sign);
  }

  Fault read_square(Values& values) {
    const char* const letters = next_;
    const Coord file = knight::detail::read_letters(next_);
    if (!is_letter(*word_) || !is_digit(*next_)) return malformed;
    const auto differ = [](char a, char b) { return (a < 'a') != (b < 'a'); };
    if (std::adjacent_find(letters, next_, differ) != next_) {  // As in "Column1" and "Ng1".
      return " is no square: a file's letters are all upper or all lower case";
    }
    values.starts[values.squares++ % 2] = static_cast<std::size_t>(letters - start_);
    const Fault fault = add(values, file);
    return fault != nullptr ? fault : add(values, knight::detail::read_digits(next_));
  }

  Fault add(Values& values, Coord magnitude, Coord sign = 1) {
    values.last[values.count++ % 4] = sign * magnitude;
    mark_ = 0;
    return magnitude > knight::max_coord ? " is too large: the limit is 10^18" : nullptr;
  }

  const char* start_;
  const char* end_;
  const char* next_ = start_;
  const char* word_ = start_;  // Right after the last separator.
  char mark_ = 0;              // The last dash or opening bracket since a value.
};

}  // namespace cli
