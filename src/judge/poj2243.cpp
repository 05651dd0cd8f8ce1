// POJ 2243, Knight Moves: the least number of knight moves between two squares of a chessboard.

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "io.hpp"
#include "knight/distance.hpp"

// Gathers the answers into blocks, because a call to stdio costs more than a whole query.
class Answers {
 public:
  Answers() : digits_(), block_(), size_(0) {}
  ~Answers() { flush(); }

  void add(knight::Square from, knight::Square to) {
    static const char sentence[] = "To get from a1 to a1 takes 0 knight moves.\n";
    if (size_ + sizeof sentence > sizeof block_) flush();
    char* const text = block_ + size_;
    std::memcpy(text, sentence, sizeof sentence);
    write_square(text + 12, from);
    write_square(text + 18, to);
    char& digit = digits_[from.file][from.rank][to.file][to.rank];
    if (digit == 0) digit = static_cast<char>('0' + knight::min_moves(from, to));
    text[27] = digit;
    size_ += sizeof sentence - 1;
  }

 private:
  static void write_square(char* name, knight::Square square) {
    name[0] = static_cast<char>('a' + square.file);
    name[1] = static_cast<char>('1' + square.rank);
  }

  void flush() {
    std::fwrite(block_, 1, size_, stdout);
    size_ = 0;
  }

  char digits_[8][8][8][8];  // The formula's answers so far.
  char block_[65536];
  std::size_t size_;
};

static const char* const expected = "expected two squares from a1 to h8, as in \"e2 e4\"";

static knight::Square parse_square(const char* name) {
  const knight::Square square((name[0] | 0x20) - 'a', name[1] - '1');  // 0x20 lowers the case.
  if (!knight::Board(8, 8).contains(square)) throw std::runtime_error(expected);
  return square;
}

static void solve(judge::Input& input) {
  Answers answers;
  for (judge::Text line = {0, 0}; input.read_line(line);) {
    std::size_t second = 2;
    while (second < line.size && (line.data[second] == ' ' || line.data[second] == '\t')) ++second;
    if (line.size != second + 2) throw std::runtime_error(expected);
    answers.add(parse_square(line.data), parse_square(line.data + second));
  }
}

int main() { return judge::run(solve); }
