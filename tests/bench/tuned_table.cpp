// The peer for judge lines: a contestant's tuned solution, with block I/O and no checks of its
// input.
#include <array>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string_view>

#include "knight/bfs.hpp"

namespace {

constexpr std::size_t block_lines = 8192;
constexpr std::size_t query_size = 6;
constexpr std::string_view sentence = "To get from ?? to ?? takes ? knight moves.\n";

alignas(64) std::array<char, query_size * block_lines> queries;
alignas(64) std::array<char, sentence.size() * block_lines> answers;
std::array<std::array<char, 64>, 64> digits;

std::size_t index_of(const char* name) {
  const int index = (name[0] - 'a') * 8 + name[1] - '1';
  return static_cast<std::size_t>(index);
}

knight::Square square_at(std::size_t index) {
  return {static_cast<int>(index / 8), static_cast<int>(index % 8)};
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): every square is on the board.
  for (std::size_t from = 0; from < 64; ++from) {
    knight::Bfs search({8, 8}, square_at(from));
    for (std::size_t to = 0; to < 64; ++to) {
      digits[from][to] = static_cast<char>('0' + search.moves_to(square_at(to)));
    }
  }
  for (std::size_t i = 0; i < block_lines; ++i) {
    sentence.copy(&answers[i * sentence.size()], sentence.size());
  }

  while (const std::size_t lines = std::fread(queries.data(), query_size, block_lines, stdin)) {
    for (std::size_t i = 0; i < lines; ++i) {
      const char* const query = &queries[i * query_size];
      char* const answer = &answers[i * sentence.size()];
      std::memcpy(answer + 12, query, 2);
      std::memcpy(answer + 18, query + 3, 2);
      answer[27] = digits[index_of(query)][index_of(query + 3)];
    }
    std::fwrite(answers.data(), sentence.size(), lines, stdout);
  }
}
