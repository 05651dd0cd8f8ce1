// Reads integers without scanf, whose format for long long differs between judges.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "io.hpp"

namespace judge {

// Throws, naming `expected`, unless the next word is an integer in [low, high].
// Requires both limits within +-10^17.
inline long long read_integer(Input& input, long long low, long long high, const char* expected) {
  Text word = {0, 0};
  if (!input.read_word(word)) {
    throw std::runtime_error(std::string("the input ends early; expected ") + expected);
  }
  const std::size_t start = word.data[0] == '-' || word.data[0] == '+' ? 1 : 0;
  bool valid = start < word.size;
  long long value = 0;
  for (std::size_t i = start; valid && i < word.size; ++i) {
    value = value * 10 + (word.data[i] - '0');
    valid = '0' <= word.data[i] && word.data[i] <= '9' && (value <= high || -value >= low);
  }
  if (word.data[0] == '-') value = -value;
  if (valid && low <= value && value <= high) return value;
  throw std::runtime_error(std::string("expected ") + expected);
}

}  // namespace judge
