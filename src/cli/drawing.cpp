#include "drawing.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "knight/knight.hpp"

namespace cli {
namespace {

using knight::Board;
using knight::Coord;
using knight::Moves;
using knight::Square;

// What stands on a square: a number, or no_route for nothing.
using Cells = std::function<Moves(Square)>;

void align_right(Output& out, const std::string& text, std::size_t width) {
  for (std::size_t size = text.size(); size < width; ++size) out << ' ';
  out << text;
}

// Visits each cell twice, first for the width of the columns, so that it need store none.
void write_labelled(Output& out, Board board, Notation notation, const Cells& cells) {
  const bool algebraic = notation == Notation::algebraic;
  const auto file_label = [&](Coord file) {
    return algebraic ? file_name(file) : std::to_string(file);
  };
  const auto rank_label = [&](Coord rank) { return std::to_string(algebraic ? rank + 1 : rank); };

  Moves most = 0;
  for (Coord rank = 0; rank < board.ranks(); ++rank) {
    for (Coord file = 0; file < board.files(); ++file) most = std::max(most, cells({file, rank}));
  }
  const std::size_t margin = rank_label(board.last().rank).size();
  const std::size_t width =
      1 + std::max(std::to_string(most).size(), file_label(board.last().file).size());

  for (Coord rank = board.last().rank; rank >= 0; --rank) {
    align_right(out, rank_label(rank), margin);
    out << " |";
    for (Coord file = 0; file < board.files(); ++file) {
      const Moves moves = cells({file, rank});
      align_right(out, moves == knight::no_route ? "." : std::to_string(moves), width);
    }
    out << '\n';
  }
  align_right(out, "", margin + 2);
  for (Coord file = 0; file < board.files(); ++file) align_right(out, file_label(file), width);
  out << '\n';
}

void write_bare(Output& out, Board board, const Cells& cells) {
  for (Coord rank = 0; rank < board.ranks(); ++rank) {
    for (Coord file = 0; file < board.files(); ++file) {
      out << cells({file, rank}) << (file == board.last().file ? '\n' : ' ');
    }
  }
}

}  // namespace

void draw_route(Output& out, Board board, const Query& query) {
  const auto index = [&](Square square) {
    return static_cast<std::size_t>(square.rank * board.files() + square.file);
  };
  std::vector<Moves> numbers(index(board.last()) + 1, knight::no_route);
  Moves number = 0;
  for (knight::Route route(board, query.from, query.to); !route.done(); route.advance()) {
    numbers[index(route.square())] = number++;
  }
  write_labelled(out, board, query.notation, [&](Square square) { return numbers[index(square)]; });
}

void write_table(Output& out, const Options& options, Place origin) {
  std::optional<knight::Bfs> bfs;
  if (options.bfs) bfs.emplace(options.board, origin.square);
  const Cells cells = [&](Square square) {
    return bfs ? bfs->moves_to(square) : knight::min_moves(options.board, origin.square, square);
  };
  if (options.plain) {
    write_bare(out, options.board, cells);
  } else {
    write_labelled(out, options.board, origin.notation, cells);
  }
}

}  // namespace cli
