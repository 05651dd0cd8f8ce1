// Memory for input and output. It starts unwritten, so a small file pays only for the pages it
// uses.
#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace cli {

// On the heap, since a stack may be small. Aligned, since the kernel then copies it faster.
template <std::size_t Size>
class Block {
 public:
  [[nodiscard]] char* data() const { return storage_->bytes.data(); }

 private:
  struct alignas(64) Storage {
    std::array<char, Size> bytes;
  };
  std::unique_ptr<Storage> storage_{new Storage};  // make_unique would fill it with zeros.
};

}  // namespace cli
