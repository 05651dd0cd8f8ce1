// Reads standard input in large blocks, yet never waits for more while it holds a whole line.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace cli {

class Input {
 public:
  // The next block, valid until the next call, and empty at the end of input.
  // Throws std::system_error if the read fails. Is fast only after sync_with_stdio(false).
  std::string_view read();

 private:
  std::size_t read_ready();
  std::size_t read_through_stdio();

  // Large, because each block ends in short writes, and each of those wakes a pipe's reader.
  std::vector<char> buffer_ = std::vector<char>(std::size_t{256} * 1024);
};

}  // namespace cli
