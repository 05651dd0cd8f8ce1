#include "answer.hpp"

#include <string>

#include "drawing.hpp"
#include "knight/knight.hpp"

namespace cli {
namespace {

void write_sentence(Output& out, const Query& query, knight::Moves moves) {
  const SquareName from(query.from, query.notation);
  const SquareName to(query.to, query.notation);
  if (moves == knight::no_route) {
    out << "No knight route leads from " << from.view() << " to " << to.view() << '.';
  } else {
    out << "To get from " << from.view() << " to " << to.view() << " takes " << moves
        << " knight moves.";
  }
}

void write_route(Output& out, knight::Board board, const Query& query) {
  // An unbounded route may pass left of file a, where squares have no names.
  const Notation notation = board.is_bounded() ? query.notation : Notation::coordinates;
  for (knight::Route route(board, query.from, query.to); !route.done(); route.advance()) {
    out << SquareName(route.square(), notation).view();
    if (route.square() != query.to) out << ' ';
  }
}

}  // namespace

std::optional<Refusal> answer(Output& out, const Options& options, const Query& query) {
  constexpr knight::Moves max_path_moves = 10'000'000;
  const knight::Board board = options.board;
  if (!board.contains(query.from)) return off_board(board, {query.from, query.notation});
  if (!board.contains(query.to)) return off_board(board, {query.to, query.notation});

  const knight::Moves moves = options.bfs ? knight::Bfs(board, query.from).moves_to(query.to)
                                          : knight::min_moves(board, query.from, query.to);
  if (options.path && moves > max_path_moves) {
    return Refusal{"the route takes " + std::to_string(moves) +
                   " moves, and --path prints at most 10 million"};
  }

  if (options.plain) {
    out << moves;
  } else {
    write_sentence(out, query, moves);
  }
  if (options.path && moves != knight::no_route) {
    write_route(out << (options.plain ? ' ' : '\n'), board, query);
  }
  out << '\n';
  if (options.draw && moves != knight::no_route) draw_route(out, board, query);
  return std::nullopt;
}

}  // namespace cli
