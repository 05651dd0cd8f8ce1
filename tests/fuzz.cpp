// Fuzzes the reader, the grammar and the shortcut. Two bytes pick the settings and a read size.
// Neither the shortcut nor the size may change any output, message, line number or status.
//
// It needs clang and libclang-rt-dev. From the project's root:
//   cmake -S . -B build-fuzz -DCMAKE_CXX_COMPILER=clang++ -DKNIGHT_FUZZ=ON
//   cmake --build build-fuzz --target fuzz && mkdir -p build-fuzz/corpus
//   build-fuzz/fuzz -max_total_time=300 -max_len=10000 build-fuzz/corpus samples/poj2243
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "quote.hpp"
#include "transcript.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  cli::Settings settings;
  settings.plain = (data[0] & 1) != 0;
  settings.one_based = (data[0] & 2) != 0;
  if ((data[0] & 12) == 12) settings.board = knight::Board::unbounded();
  if ((data[0] & 48) == 48) settings.from.emplace(1, 1);
  const std::string_view input(reinterpret_cast<const char*>(data + 2), size - 2);

  const Transcript wanted = solve_without_shortcut(input, settings);
  const bool agree =
      wanted == solve(input, settings) && wanted == solve(input, settings, data[1] + 1U);
  const bool messages_are_text =
      std::all_of(wanted.messages.begin(), wanted.messages.end(),
                  [](char byte) { return cli::is_printable(byte) || byte == '\n'; });
  if (!agree || !messages_are_text || (!wanted.faultless && wanted.messages.empty())) std::abort();
  return 0;
}
