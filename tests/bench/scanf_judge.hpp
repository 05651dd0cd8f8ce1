// The everyday way to read and answer judge lines.
#pragma once

#include <array>
#include <cstdio>

// Numbers the squares from 0 for a1 to 63 for h8, file by file.
template <class Moves>
void answer_with_scanf(Moves moves) {
  const auto number = [](const char* name) { return (name[0] - 'a') * 8 + name[1] - '1'; };
  std::array<char, 3> from{};
  std::array<char, 3> to{};
  while (std::scanf("%2s %2s", from.data(), to.data()) == 2) {
    std::printf("To get from %s to %s takes %d knight moves.\n", from.data(), to.data(),
                moves(number(from.data()), number(to.data())));
  }
}
