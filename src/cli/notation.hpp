// How squares and users' own text are spelled in answers and messages.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "knight/board.hpp"

namespace cli {

enum class Notation { algebraic, coordinates };  // b1 and (1,0)

// "a" for 0, "z" for 25, "aa" for 26. Requires file >= 0.
std::string file_name(knight::Coord file);

// A square as text. Unlike std::string it never allocates, which long routes would feel.
class SquareName {
 public:
  SquareName(knight::Square square, Notation notation);
  [[nodiscard]] std::string_view view() const { return {text_.data(), size_}; }

 private:
  std::array<char, 48> text_{};
  std::size_t size_ = 0;
};

constexpr bool is_printable(char byte) { return ' ' <= byte && byte <= '~'; }

// The text in quotes, cut short if long, with every other byte than printable ASCII as \xNN.
std::string quote(std::string_view text);

}  // namespace cli
