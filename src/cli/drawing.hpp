// A bounded board as text, with labels, as a player sees it.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <string>

#include "knight/route.hpp"
#include "output.hpp"
#include "query.hpp"

namespace cli {

// What stands on a square: a number, or no_route for nothing.
using Cells = std::function<Moves(Square)>;

// Visits each cell twice, first for the width of the columns, so that it need store none.
inline void draw_board(Output& out, const Settings& settings, Notation notation,
                       const Cells& cells) {
  const knight::Board board = settings.board;
  const auto number = [&](Coord line) { return std::to_string(line + shift(settings, notation)); };
  const auto file_label = [&](Coord file) {
    return notation == Notation::algebraic ? knight::detail::letters(file) : number(file);
  };
  const auto align_right = [&](const std::string& text, std::size_t width) {
    for (std::size_t size = text.size(); size < width; ++size) out << ' ';
    out << text;
  };

  Moves most = 0;
  for (Coord rank = 0; rank < board.ranks(); ++rank) {
    for (Coord file = 0; file < board.files(); ++file) most = std::max(most, cells({file, rank}));
  }
  const std::size_t margin = number(board.last().rank).size() + 2;
  const std::size_t width =
      1 + std::max(std::to_string(most).size(), file_label(board.last().file).size());

  for (Coord rank = board.last().rank; rank >= 0; --rank) {
    align_right(number(rank) + " |", margin);
    for (Coord file = 0; file < board.files(); ++file) {
      const Moves moves = cells({file, rank});
      align_right(moves == knight::no_route ? "." : std::to_string(moves), width);
    }
    out << '\n';
  }
  align_right("", margin);
  for (Coord file = 0; file < board.files(); ++file) align_right(file_label(file), width);
  out << '\n';
}

[[gnu::noinline]] inline void draw_route(Output& out, const Settings& settings,
                                         const Query& query) {
  std::map<Square, Moves> numbers;
  for (const Square square : knight::Route(settings.board, query.from, query.to)) {
    numbers.emplace(square, static_cast<Moves>(numbers.size()));
  }
  draw_board(out, settings, query.notation, [&](Square square) {
    const auto found = numbers.find(square);
    return found == numbers.end() ? knight::no_route : found->second;
  });
}

}  // namespace cli
