// The plain peer for judge lines: a table behind scanf and printf. It is a program of its own and
// needs no C++ runtime, so that it starts as fast as a contestant's solution does.
#include <array>
#include <cstddef>

#include "knight/formula.hpp"
#include "scanf_judge.hpp"

int main() {
  const auto is_corner = [](int square) { return square / 8 % 7 == 0 && square % 8 % 7 == 0; };
  std::array<int, 4096> table{};
  const auto entry = [&](int from, int to) -> int& {
    const int index = from * 64 + to;
    return table[static_cast<std::size_t>(index)];
  };
  for (int from = 0; from < 64; ++from) {
    for (int to = 0; to < 64; ++to) {
      const bool touches_corner = is_corner(from) || is_corner(to);
      entry(from, to) = knight::closed_form(to / 8 - from / 8, to % 8 - from % 8, touches_corner);
    }
  }
  answer_with_scanf(entry);
}
