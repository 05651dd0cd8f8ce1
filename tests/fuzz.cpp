// Fuzzes the line splitter and the parser. The first byte picks the board and a block size.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "transcript.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  cli::Options options;
  if (data[0] >= 128) options.board = knight::Board::unbounded();
  const std::string_view input(reinterpret_cast<const char*>(data + 1), size - 1);

  const Transcript general = solve(input, options, 1);
  const bool paths_agree = parses_alike_both_ways(input) && general == solve(input, options) &&
                           general == solve(input, options, data[0] % 128U + 2);
  const bool messages_are_text =
      std::all_of(general.messages.begin(), general.messages.end(),
                  [](char byte) { return cli::is_printable(byte) || byte == '\n'; });
  if (!paths_agree || !messages_are_text || general.all_answered != general.messages.empty()) {
    std::abort();
  }
  return 0;
}
