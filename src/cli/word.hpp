// Eight bytes as one number, so that one operation can test or convert them all.
#pragma once

#include <cstdint>

namespace cli {

using Word = std::uint64_t;

// The first byte is the lowest on any machine. Compilers turn this form into a single load.
constexpr Word load_word(const char* bytes) {
  const auto at = [bytes](int i) { return Word{static_cast<unsigned char>(bytes[i])} << (8 * i); };
  return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
}

// A digit is a byte whose high half is 3, and still is after adding 6.
constexpr bool is_eight_digits(Word word) {
  constexpr Word high_halves = 0xf0f0'f0f0'f0f0'f0f0;
  constexpr Word zeros = load_word("00000000");
  return (word & high_halves) == zeros && ((word + 0x0606'0606'0606'0606) & high_halves) == zeros;
}

// Joins neighbours: digits into pairs, pairs into fours, fours into the number.
constexpr std::uint32_t eight_digits_value(Word word) {
  const Word digits = word - load_word("00000000");
  const Word pairs = (digits * 10 + (digits >> 8)) & 0x00ff'00ff'00ff'00ff;
  const Word fours = (pairs * 100 + (pairs >> 16)) & 0x0000'ffff'0000'ffff;
  return static_cast<std::uint32_t>(fours * 10'000 + (fours >> 32));
}

}  // namespace cli
