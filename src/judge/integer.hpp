#pragma once

#include <cctype>
#include <cstdio>
#include <string>

#include "program.hpp"
#include "word.hpp"

inline bool at_end() { return std::ungetc(start_word(), stdin) == EOF; }

// Ends the program unless the next word is an integer in [low, high], which lie within +-10^17.
// It is read by hand because scanf's format for long long differs between judges.
inline long long read_integer(long long low, long long high, const char* expected) {
  int c = start_word();
  if (c == EOF) exit_program((std::string("the input ends early; ") + expected).c_str());
  const int sign = c == '-' ? -1 : 1;
  if (c == '-' || c == '+') c = std::getchar();
  const bool has_digits = std::isdigit(c) != 0;

  const long long too_large = 100000000000000001LL;  // Stopping here prevents an overflow.
  long long magnitude = 0;
  for (; std::isdigit(c) != 0 && magnitude < too_large; c = std::getchar()) {
    magnitude = magnitude * 10 + (c - '0');
  }
  while (c == 0) c = std::getchar();  // Else UTF-16 would read as one number for each digit.

  const long long value = sign * magnitude;
  if (!has_digits || !ends_word(c) || value < low || value > high) {
    exit_program((std::string(expected) + ", in ASCII or UTF-8").c_str());
  }
  return value;
}
