// POJ 2243, Knight Moves: the least number of knight moves between two squares of a chessboard.

#include <cstddef>
#include <cstdio>
#include <stdexcept>
#include <string>

#include "io.hpp"
#include "knight/distance.hpp"

static const char* const expected = "expected two squares from a1 to h8, as in \"e2 e4\"";

// Reads the two bytes at `name`, and copies them to `echo` in lower case.
static knight::Square take_square(const char* name, char* echo) {
  echo[0] = static_cast<char>(name[0] | 0x20);
  echo[1] = name[1];
  const knight::Square square(echo[0] - 'a', echo[1] - '1');
  if (!knight::Board(8, 8).contains(square)) throw std::runtime_error(expected);
  return square;
}

static void solve(judge::Input& input) {
  char sentence[] = "To get from ?? to ?? takes ? knight moves.\n";
  for (std::string line; input.read_line(line);) {
    std::size_t second = 2;
    while (second < line.size() && (line[second] == ' ' || line[second] == '\t')) ++second;
    if (line.size() != second + 2) throw std::runtime_error(expected);
    const knight::Square from = take_square(line.c_str(), sentence + 12);
    const knight::Square to = take_square(line.c_str() + second, sentence + 18);
    sentence[27] = static_cast<char>('0' + knight::min_moves(from, to));
    std::fwrite(sentence, 1, sizeof sentence - 1, stdout);
  }
}

int main() { return judge::run(solve); }
