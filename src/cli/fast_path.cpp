#include "fast_path.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "knight/distance.hpp"
#include "word.hpp"

namespace cli {
namespace {

// Less "a1 a1\n", the word of a judge's line leaves only its files and ranks: the low three bits
// of bytes 0, 1, 3 and 4.
constexpr Word square_bits = 0x07'07'00'07'07;

// One product moves those four fields side by side into the top twelve bits.
constexpr std::size_t pair_index(Word squares) {
  constexpr Word shifts = Word{1} << 61 | Word{1} << 47 | Word{1} << 34 | Word{1} << 20;
  return static_cast<std::size_t>((squares & square_bits) * shifts >> 52);
}

const auto digits = [] {
  std::array<char, 4096> table{};
  for (knight::Coord i = 0; i < 4096; ++i) {
    const knight::Square from(i % 8, i / 8 % 8);
    const knight::Square to(i / 64 % 8, i / 512);
    const auto squares =
        static_cast<Word>(from.file | from.rank << 8 | to.file << 24 | to.rank << 32);
    table[pair_index(squares)] = static_cast<char>('0' + knight::min_moves(from, to));
  }
  return table;
}();

constexpr std::string_view sentence = "To get from ?? to ?? takes ? knight moves.\n";
constexpr std::size_t sentence_count = std::size_t{64} * 1024 / sentence.size();

// The sentences stand ready, so that an answer costs only the five bytes that differ.
auto sentences = [] {
  std::array<char, sentence_count * sentence.size()> text{};
  for (std::size_t i = 0; i < text.size(); ++i) text[i] = sentence[i % sentence.size()];
  return text;
}();

// The size is a constant so that finding the next line never waits on this one.
template <std::size_t LineSize>
std::size_t answer_run(Output& out, std::string_view& block, Word lowest_line) {
  constexpr Word fixed_bits = ((Word{1} << (8 * LineSize)) - 1) & ~square_bits;
  if (block.size() < sizeof(Word)) return 0;
  const std::size_t most = std::min(1 + (block.size() - sizeof(Word)) / LineSize, sentence_count);
  const char* const lines = block.data();
  std::size_t count = 0;
  for (; count < most; ++count) {
    const char* const line = lines + count * LineSize;
    char* const text = sentences.data() + count * sentence.size();
    const Word squares = load_word(line) - lowest_line;
    if ((squares & fixed_bits) != 0) break;
    std::memcpy(text + 12, line, 2);
    std::memcpy(text + 18, line + 3, 2);
    text[27] = digits[pair_index(squares)];
  }
  block.remove_prefix(count * LineSize);
  out << std::string_view(sentences.data(), count * sentence.size());
  return count;
}

}  // namespace

bool suits_fast_path(const Options& options) {
  return options.board.files() == 8 && options.board.ranks() == 8 && !options.plain &&
         !options.path && !options.draw && !options.bfs;
}

std::size_t answer_judge_lines(Output& out, std::string_view& block) {
  std::size_t total = 0;
  while (true) {
    std::size_t count = answer_run<6>(out, block, load_word("a1 a1\n\0"));
    if (count == 0) count = answer_run<7>(out, block, load_word("a1 a1\r\n"));
    if (count == 0) return total;
    total += count;
  }
}

}  // namespace cli
