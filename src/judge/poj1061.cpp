// POJ 1061, the frogs' meeting: the least t >= 0 with x + m*t = y + n*t (mod L).

#include <cstdio>

#include "frogs.hpp"
#include "integer.hpp"

static long long read_value() {
  return read_integer(-frogs::limit, frogs::limit,
                      "expected x y m n L, each an integer within +-3000000000");
}

int main() {
  do {
    const long long x = read_value();
    const long long y = read_value();
    const frogs::Frog first = {x, read_value()};
    const frogs::Frog second = {y, read_value()};
    const long long length =
        read_integer(1, frogs::limit, "expected L, an integer from 1 to 3000000000");

    const long long time = frogs::meeting_time(first, second, length);
    if (time == frogs::never) {
      std::puts("Impossible");
    } else {
      std::printf("%lu\n", static_cast<unsigned long>(time));  // Below L, so 32 bits hold it.
    }
  } while (!at_end());
  exit_program();
}
