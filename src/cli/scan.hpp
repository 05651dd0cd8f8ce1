// Cuts a line into values, or names the word that holds none.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "quote.hpp"
#include "separator.hpp"
#include "settings.hpp"

namespace cli {

using Starts = std::array<std::size_t, 2>;  // Where two squares stand in a line.

// As written, where a square gives two values. Those beyond a query's are only counted.
struct Values {
  std::array<Coord, 4> first{};
  std::size_t count = 0;
  std::size_t squares = 0;
  Starts starts{};
};

constexpr bool is_letter(char byte) { return 'a' <= (byte | 0x20) && (byte | 0x20) <= 'z'; }

// Takes bytes in which a digit has become 0 to 9. Only those stay under 0x80 after adding 0x76.
constexpr bool is_eight_digits(std::uint64_t bytes) {
  return ((bytes | (bytes + 0x7676'7676'7676'7676)) & 0x8080'8080'8080'8080) == 0;
}

// Moves past eight digits in one step, which long coordinates need. Gives 0 if there are fewer.
inline Coord read_eight_digits(const char*& next, const char* end) {
  if (end - next < 8) return 0;
  std::uint64_t bytes = 0;
  for (int i = 0; i < 8; ++i) bytes |= std::uint64_t{static_cast<unsigned char>(next[i])} << 8 * i;
  bytes ^= 0x3030'3030'3030'3030;  // 0x30 is '0'.
  if (!is_eight_digits(bytes)) return 0;
  next += 8;
  const std::uint64_t pairs = (bytes * 10 + (bytes >> 8)) & 0x00ff'00ff'00ff'00ff;
  const std::uint64_t fours = (pairs * 100 + (pairs >> 16)) & 0x0000'ffff'0000'ffff;
  return static_cast<std::uint32_t>(fours * 10'000 + (fours >> 32));
}

// Whether the separators before and after a number may mean that it is negative.
inline bool may_mean_minus(std::string_view before, std::string_view after, bool starts_pair) {
  const auto has = [](std::string_view gap, std::string_view marks) {
    return std::find_first_of(gap.begin(), gap.end(), marks.begin(), marks.end()) != gap.end();
  };
  if (has(before, "(") && has(after, ")")) return true;  // Spreadsheets write -7 as (7).
  if (!has(before, "-")) return false;

  // A dash may be a sign, as in "- 7" and "-[7]". It only separates before a pair in brackets, as
  // in "(0,1)-(7,6)".
  const bool bracket_opens = has(before.substr(before.rfind('-')), "([{");
  const bool bracket_closes = has(after, ")]}");
  const bool is_pair_in_brackets = starts_pair && bracket_opens && !bracket_closes;
  return !is_pair_in_brackets;
}

// Names the word and its fault, or else the bytes that are the deeper cause.
[[gnu::noinline]] inline std::string blame(const char* start, const char* end, const char* fault) {
  const char* const word = start + gap_at(start, end).size();
  if (std::count(word, end, '\0') > 0) return "zero bytes, likely from UTF-16; save it as UTF-8";
  const char* after = word + word_at(word, end).size();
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
    while (next_ != end_) {
      const char* const start = next_;
      Fault fault = nullptr;
      if (starts_number(next_)) {
        fault = read_number(values);
      } else if (is_neutral_separator(*next_)) {
        ++next_;
      } else if (is_letter(*next_)) {
        fault = read_squares(values);
      } else {
        fault = skip_gap(values);
      }
      if (fault != nullptr) return blame(start, end_, fault);
    }
    return {};
  }

 private:
  using Fault = const char*;  // Null for none.
  static constexpr Fault malformed = " is not a square like e2 or an integer in digits";
  static constexpr Fault unclear_sign = " may or may not be negative; write a negative as -7";
  static constexpr Fault too_large = " is too large: the limit is 10^18";
  static constexpr Fault mixed_case =
      " is no square: a file's letters are all upper or all lower case";

  // A word ends at a separator or with the line. A neutral one is skipped here, for speed.
  Fault end_word() {
    if (is_neutral_separator(*next_)) {
      ++next_;
      return nullptr;
    }
    return next_ == end_ || separator_size(next_, end_) > 0 ? nullptr : malformed;
  }

  // Separators that are not all neutral, and so may bear on a number after them.
  Fault skip_gap(const Values& values) {
    const std::string_view before = gap_at(next_, end_);
    if (before.empty()) return malformed;
    next_ += before.size();
    if (!starts_number(next_)) return nullptr;
    const std::string_view after = gap_at(std::find_if_not(next_ + 1, end_, is_digit), end_);
    return may_mean_minus(before, after, values.count % 2 == 0) ? unclear_sign : nullptr;
  }

  Fault read_number(Values& values) {
    const Coord sign = 1 - 2 * static_cast<Coord>(*next_ == '-');  // No branch, as in sign_size.
    next_ += sign_size(*next_);
    const Coord magnitude = knight::detail::read_digits(next_, read_eight_digits(next_, end_));
    if (magnitude > knight::max_coord) return too_large;
    add(values, sign * magnitude);
    return *next_ == '-' ? unclear_sign : end_word();
  }

  // Squares may touch, as in e2e4.
  Fault read_squares(Values& values) {
    do {
      const auto start = static_cast<std::size_t>(next_ - start_);
      const Coord file = knight::detail::read_letters(next_);
      if (!is_digit(*next_)) {  // Any letters left are in the other case.
        return is_digit(*std::find_if_not(next_, end_, is_letter)) ? mixed_case : malformed;
      }
      const Coord rank = knight::detail::read_digits(next_);
      if (std::max(file, rank) > knight::max_coord) return too_large;
      if (values.squares < values.starts.size()) values.starts[values.squares] = start;
      ++values.squares;
      add(values, file);
      add(values, rank);
    } while (is_letter(*next_));
    return end_word();
  }

  static void add(Values& values, Coord value) {
    if (values.count < values.first.size()) values.first[values.count] = value;
    ++values.count;
  }

  const char* start_;
  const char* end_;
  const char* next_ = start_;
};

}  // namespace cli
