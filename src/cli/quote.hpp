// Echoes users' own text in a message.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace cli {

constexpr bool is_printable(char byte) { return ' ' <= byte && byte <= '~'; }

// The text in quotes, cut short if long, with every other byte than printable ASCII as \xNN.
inline std::string quote(std::string_view text) {
  constexpr std::size_t most_shown = 120;
  constexpr std::string_view hex = "0123456789abcdef";
  std::string quoted = "\"";
  for (const char byte : text.substr(0, most_shown)) {
    const auto code = static_cast<unsigned char>(byte);
    if (is_printable(byte)) {
      quoted += byte;
    } else {
      quoted += {'\\', 'x', hex[code / 16], hex[code % 16]};
    }
  }
  return quoted + (text.size() > most_shown ? "\"..." : "\"");
}

}  // namespace cli
