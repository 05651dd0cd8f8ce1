// What may stand between the values of a line. A line end or a zero byte must follow the line.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "knight/square.hpp"

namespace cli {

using knight::detail::is_digit;

// Whether the text starts with a UTF-8 character from first to last.
constexpr bool starts_within(std::string_view text, std::string_view first, std::string_view last) {
  return first <= text && text.substr(0, last.size()) <= last;
}

// Every ASCII separator but "-" and "(", which may mean minus. \x1a is Ctrl-Z.
inline bool is_neutral_separator(char byte) {
  static constexpr auto table = [] {
    std::array<bool, 256> is_member{};
    for (const char member : std::string_view(" \t\v\f\x1a,;|\"')[]{}")) {
      is_member[static_cast<unsigned char>(member)] = true;
    }
    return is_member;
  }();
  return table[static_cast<unsigned char>(byte)];
}

// In arithmetic, because a branch on random signs is mispredicted half the time.
constexpr int sign_size(char byte) {
  return static_cast<int>(byte == '-') | static_cast<int>(byte == '+');
}

constexpr bool starts_number(const char* next) { return is_digit(next[sign_size(*next)]); }

// 0 where no such space starts.
[[gnu::noinline]] inline std::size_t unicode_space_size(std::string_view text) {
  if (starts_within(text, "\xe2\x80\x80", "\xe2\x80\x8a")) return 3;  // Spaces of set widths.
  // No-break, narrow no-break, mathematical and ideographic space, and the byte-order mark.
  for (const std::string_view space :
       {"\xc2\xa0", "\xe2\x80\xaf", "\xe2\x81\x9f", "\xe3\x80\x80", "\xef\xbb\xbf"}) {
    if (starts_within(text, space, space)) return space.size();
  }
  return 0;
}

// 0 where no separator starts. A dash that touches a digit is a sign.
inline std::size_t separator_size(const char* next, const char* end) {
  if (is_neutral_separator(*next)) return 1;
  if (next == end || starts_number(next)) return 0;
  if (*next == '-' || *next == '(') return 1;
  const bool is_ascii = (*next & 0x80) == 0;
  return is_ascii ? 0 : unicode_space_size({next, static_cast<std::size_t>(end - next)});
}

// The separators that stand here, if any.
inline std::string_view gap_at(const char* start, const char* end) {
  const char* next = start;
  while (const std::size_t size = separator_size(next, end)) next += size;
  return {start, static_cast<std::size_t>(next - start)};
}

// The bytes from here to the next separator.
inline std::string_view word_at(const char* start, const char* end) {
  const char* next = start;
  while (next != end && separator_size(next, end) == 0) ++next;
  return {start, static_cast<std::size_t>(next - start)};
}

}  // namespace cli
