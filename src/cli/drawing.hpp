// Boards as text: a drawn route, and a table of distances.
#pragma once

#include "knight/board.hpp"
#include "options.hpp"
#include "output.hpp"
#include "query.hpp"

namespace cli {

// Requires a small board that holds both squares.
void draw_route(Output& out, knight::Board board, const Query& query);

// Requires options.board to hold the origin and fit the BFS.
void write_table(Output& out, const Options& options, Place origin);

}  // namespace cli
