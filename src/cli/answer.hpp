// From a query to its answer, in the style that the settings ask for.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "drawing.hpp"
#include "knight/knight.hpp"
#include "output.hpp"
#include "query.hpp"

namespace cli {

// Around the two squares and the number of moves.
constexpr std::array<std::string_view, 4> sentence = {"To get from ", " to ", " takes ",
                                                      " knight moves."};

class Answerer {
 public:
  Answerer(const Settings& settings, Output& out) : settings_(settings), out_(out) {}

  // Writes the answer, or else writes nothing and returns why.
  [[nodiscard]] std::optional<std::string> answer(const Query& query) {
    const auto& [from, to, notation] = query;
    if (!settings_.board.contains(from)) return why_off_board(settings_, from, notation);
    if (!settings_.board.contains(to)) return why_off_board(settings_, to, notation);
    const Moves moves = count_moves(from, to);
    if (settings_.path && moves > 10'000'000) {
      return "the route takes " + std::to_string(moves) +
             " moves; --path prints at most 10 million";
    }

    if (settings_.plain) {
      out_ << moves;
    } else if (moves == knight::no_route) {
      spell(out_ << "No knight route leads from ", settings_, from, notation);
      spell(out_ << " to ", settings_, to, notation) << '.';
    } else {
      spell(out_ << sentence[0], settings_, from, notation);
      spell(out_ << sentence[1], settings_, to, notation) << sentence[2] << moves << sentence[3];
    }
    if (settings_.path) write_route(query);
    out_ << '\n';
    if (settings_.draw && moves != knight::no_route) draw_route(out_, settings_, query);
    return std::nullopt;
  }

  // Requires a board that holds the origin and fits the BFS.
  void write_table(Square origin, Notation notation) {
    const Cells cells = [&](Square square) { return count_moves(origin, square); };
    if (!settings_.plain) return draw_board(out_, settings_, notation, cells);
    const Square last = settings_.board.last();
    for (Coord rank = 0; rank <= last.rank; ++rank) {
      for (Coord file = 0; file <= last.file; ++file) {
        out_ << cells({file, rank}) << (file == last.file ? '\n' : ' ');
      }
    }
  }

 private:
  Moves count_moves(Square from, Square to) {
    if (!settings_.bfs) return knight::min_moves(settings_.board, from, to);
    if (!search_ || search_origin_ != from) search_.emplace(settings_.board, from);
    search_origin_ = from;
    return search_->moves_to(to);
  }

  void write_route(const Query& query) {
    // An unbounded route may pass left of file a, where squares have no names.
    const Notation notation = settings_.board.is_bounded() ? query.notation : Notation::coordinates;
    for (const Square square : knight::Route(settings_.board, query.from, query.to)) {
      out_ << (square == query.from && !settings_.plain ? '\n' : ' ');
      spell(out_, settings_, square, notation);
    }
  }

  const Settings& settings_;
  Output& out_;
  std::optional<knight::Bfs> search_;  // Kept while queries start from search_origin_.
  Square search_origin_;
};

}  // namespace cli
