// POJ 2243, Knight Moves. The same problem is UVa 439, HDU 1372 and ZOJ 1091.

#include <cstdio>

#include "knight/formula.hpp"
#include "word.hpp"

// Fills in a square's name, given its first byte. Returns whether the square is a corner.
static bool read_square(int letter, char* name) {
  const char file = name[0] = static_cast<char>(letter | 0x20);  // In lower case.
  const char rank = name[1] = static_cast<char>(std::getchar());
  if (file < 'a' || file > 'h' || rank < '1' || rank > '8') finish("expected two squares, a1-h8");
  const bool outer_file = file == 'a' || file == 'h';
  const bool outer_rank = rank == '1' || rank == '8';
  return outer_file && outer_rank;
}

int main() {
  char answer[] = "To get from ?? to ?? takes ? knight moves.\n";  // printf would be slow.
  char* const from = answer + 12;
  char* const to = answer + 18;
  for (int letter = start_word(); letter != EOF; letter = start_word()) {
    const bool from_corner = read_square(letter, from);
    const bool corner = read_square(start_word(), to) || from_corner;
    if (!is_blank(std::getchar())) finish("expected two squares, then a blank");
    const int moves = knight::closed_form(to[0] - from[0], to[1] - from[1], corner);
    answer[27] = static_cast<char>('0' + moves);
    std::fwrite(answer, 1, sizeof answer - 1, stdout);
  }
  finish();
}
