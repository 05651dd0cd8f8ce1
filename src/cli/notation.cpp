#include "notation.hpp"

#include <algorithm>
#include <charconv>

namespace cli {

std::string file_name(knight::Coord file) {
  std::string name;
  for (; file >= 0; file = file / 26 - 1) name += static_cast<char>('a' + file % 26);
  std::reverse(name.begin(), name.end());
  return name;
}

SquareName::SquareName(knight::Square square, Notation notation) {
  constexpr int longest_number = 20;
  char* end = text_.data();
  if (notation == Notation::algebraic) {
    const std::string file = file_name(square.file);
    end = std::copy(file.begin(), file.end(), end);
    end = std::to_chars(end, end + longest_number, square.rank + 1).ptr;
  } else {
    *end++ = '(';
    end = std::to_chars(end, end + longest_number, square.file).ptr;
    *end++ = ',';
    end = std::to_chars(end, end + longest_number, square.rank).ptr;
    *end++ = ')';
  }
  size_ = static_cast<std::size_t>(end - text_.data());
}

std::string quote(std::string_view text) {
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
