// Prints what the library, compiled as usual, gives for seeded random queries. The traced code must
// give the same. A line is: bounded or unbounded, w h x y u v, the result.
#include <iostream>
#include <stdexcept>

#include "../random.hpp"
#include "knight/distance.hpp"

int main() {  // NOLINT(bugprone-exception-escape): a crash fails the proof, as it should.
  Random random;
  for (int round = 0; round < 500; ++round) {
    const knight::Board board = random.board();
    knight::Square from = random.square(board);
    const knight::Square to = random.square(board);
    if (round % 10 == 0) from.file += random.between(-2, 2);  // Perhaps off the board.

    std::cout << (board.is_bounded() ? "bounded " : "unbounded ") << board.files() << ' '
              << board.ranks() << ' ' << from.file << ' ' << from.rank << ' ' << to.file << ' '
              << to.rank << ' ';
    try {
      std::cout << knight::min_moves(board, from, to) << '\n';
    } catch (const std::out_of_range&) {
      std::cout << "out-of-range\n";
    }
  }
}
