// POJ 2243, Knight Moves. The same problem is UVa 439, HDU 1372 and ZOJ 1091.

#include <cstdio>

#include "knight/formula.hpp"
#include "program.hpp"
#include "word.hpp"

static const char* const bad_input = "expected two squares, a1 to h8, in ASCII or UTF-8";

// Fills in a square's name, given its first byte.
static void read_square(int letter, char* name) {
  name[0] = static_cast<char>(letter | 0x20);  // In lower case.
  name[1] = static_cast<char>(std::getchar());
  if (name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8') exit_program(bad_input);
}

static bool is_corner(const char* name) {
  return (name[0] == 'a' || name[0] == 'h') && (name[1] == '1' || name[1] == '8');
}

int main() {
  char from[3] = "";
  char to[3] = "";
  for (int letter = start_word(); letter != EOF; letter = start_word()) {
    read_square(letter, from);
    read_square(start_word(), to);
    if (!ends_word(std::getchar())) exit_program(bad_input);
    const bool touches_corner = is_corner(from) || is_corner(to);
    const int moves = knight::closed_form(to[0] - from[0], to[1] - from[1], touches_corner);
    std::printf("To get from %s to %s takes %d knight moves.\n", from, to, moves);
  }
  exit_program();
}
