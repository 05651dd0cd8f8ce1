// When two frogs on a circle meet, by the extended Euclidean algorithm, in O(log length).
// Verified against brute force on small cases, and by substitution at the limits.
#pragma once

#include <algorithm>

namespace frogs {

const long long limit = 3000000000LL;  // Its square fits 64 bits.
const long long never = -1;

struct Frog {
  long long start;
  long long jump;
};

inline long long modulo(long long value, long long modulus) {
  return (value % modulus + modulus) % modulus;
}

// The least t >= 0 after which both stand on the same point, or never.
// Requires length >= 1, and every value within +-limit.
inline long long meeting_time(Frog first, Frog second, long long length) {
  // To solve: gain * t = lead (mod length).
  const long long gain = modulo(first.jump - second.jump, length);
  const long long lead = modulo(second.start - first.start, length);

  // Euclid, keeping gain * factor = divisor and gain * next_factor = next (mod length).
  long long divisor = length;
  long long factor = 0;
  for (long long next = gain, next_factor = 1; next != 0;) {
    factor -= divisor / next * next_factor;
    divisor %= next;
    std::swap(factor, next_factor);
    std::swap(divisor, next);
  }

  // Now divisor = gcd(gain, length), and solutions recur every length / divisor jumps.
  if (lead % divisor != 0) return never;
  return modulo(factor * (lead / divisor), length / divisor);
}

}  // namespace frogs
