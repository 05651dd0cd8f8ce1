#pragma once

#include <cctype>
#include <cstdio>
#include <string>

#include "word.hpp"

inline bool at_end() { return std::ungetc(start_word(), stdin) == EOF; }

// Finishes with the message unless the next word is an integer in [low, high], within +-10^17.
// It is read by hand because scanf's format for long long differs between judges.
inline long long read_integer(long long low, long long high, const char* message) {
  int c = start_word();
  if (c == EOF) finish((std::string("the input ends early; ") + message).c_str());
  const int sign = c == '-' ? -1 : 1;
  if (c == '-' || c == '+') c = std::getchar();
  if (std::isdigit(c) == 0) finish(message);

  long long value = 0;
  for (; std::isdigit(c) != 0 && (value <= high || -value >= low); c = std::getchar()) {
    value = value * 10 + (c - '0');
  }
  while (c == 0) c = std::getchar();  // Else UTF-16 would read as one number for each digit.
  if (!is_blank(c) || sign * value < low || sign * value > high) finish(message);
  return sign * value;
}
