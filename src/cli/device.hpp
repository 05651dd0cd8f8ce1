// What standard input or output is connected to. The answer only ever changes the speed.
#pragma once

#include <filesystem>
#include <system_error>

namespace cli {

using std::filesystem::file_type;

// Takes "/dev/stdin" or "/dev/stdout". Gives not_found where there are no such names, as on
// Windows.
inline file_type type_of(const char* device) {
  std::error_code ignored;
  return std::filesystem::status(device, ignored).type();
}

}  // namespace cli
