#include "fast_path.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "knight/distance.hpp"

namespace cli {
namespace {

// A line is handled as one number, first byte lowest. Less "a1 a1\n", a judge's line leaves only
// its files and ranks: the low three bits of bytes 0, 1, 3 and 4.
using Word = std::uint64_t;
constexpr Word square_bits = 0x07'07'00'07'07;

// Spelled out, because compilers turn this form into a single load.
constexpr Word load_word(const char* bytes) {
  const auto at = [bytes](int i) { return Word{static_cast<unsigned char>(bytes[i])} << (8 * i); };
  return at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7);
}

// Packs those twelve bits together.
constexpr std::size_t pair_index(Word squares) {
  const Word folded = squares | squares >> 5;
  return (folded & 077) | (folded >> 18 & 07700);
}

const auto digits = [] {
  std::array<char, 4096> table{};
  for (knight::Coord i = 0; i < 4096; ++i) {
    const knight::Moves moves = knight::min_moves({i % 8, i / 8 % 8}, {i / 64 % 8, i / 512});
    table[static_cast<std::size_t>(i)] = static_cast<char>('0' + moves);
  }
  return table;
}();

// Padded, because three copies of 16 bytes are the cheapest way to move it.
constexpr std::array<char, 48> sentence = {"To get from ?? to ?? takes ? knight moves.\n"};
constexpr std::size_t sentence_size = std::string_view(sentence.data()).size();

// The size is a constant so that finding the next line never waits on this one.
template <std::size_t LineSize>
std::size_t answer_run(Output& out, std::string_view& block, Word lowest_line) {
  constexpr Word fixed_bits = ((Word{1} << (8 * LineSize)) - 1) & ~square_bits;
  if (block.size() < sizeof(Word)) return 0;
  out.reserve(sentence.size());
  const std::size_t most = 1 + std::min((block.size() - sizeof(Word)) / LineSize,
                                        (out.room() - sentence.size()) / sentence_size);
  const char* line = block.data();
  char* text = out.cursor();
  std::size_t count = 0;
  for (; count < most; ++count, line += LineSize, text += sentence_size) {
    const Word squares = load_word(line) - lowest_line;
    if ((squares & fixed_bits) != 0) break;
    std::memcpy(text, sentence.data(), sentence.size());
    std::memcpy(text + 12, line, 2);
    std::memcpy(text + 18, line + 3, 2);
    text[27] = digits[pair_index(squares)];
  }
  block.remove_prefix(count * LineSize);
  out.advance(count * sentence_size);
  return count;
}

}  // namespace

bool suits_fast_path(const Options& options) {
  return options.board.files() == 8 && options.board.ranks() == 8 && !options.plain &&
         !options.path && !options.draw && !options.bfs;
}

std::size_t answer_judge_lines(Output& out, std::string_view& block) {
  const std::size_t count = answer_run<6>(out, block, load_word("a1 a1\n\0"));
  return count + answer_run<7>(out, block, load_word("a1 a1\r\n"));
}

}  // namespace cli
