#include "options.hpp"

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <string>

#include "knight/bfs.hpp"
#include "scan.hpp"

namespace cli {

const std::string_view help_text = R"(Usage: knight-moves [options] < file
       knight-moves [options] QUERY

Prints the least number of knight moves for each query, one query a line.
A query is two squares (e2 e4) or four integers, file then rank (4 1 4 3).
Coordinates start at 0, so 0,0 is a1. After file z come aa, ab and so on.

Options:
  --board SIZE    N, WxH (files by ranks, each 1 to 10^18) or infinite; default 8
  --plain         print only the number; -1 for no route
  --path          add one shortest route (up to 10 million moves)
  --draw          add the board with the route on it (up to 100x100)
  --table SQUARE  print every square's distance from SQUARE; read no input
  --bfs           count the moves by breadth-first search, not by the formula
  -h, --help      print this help
  --version       print the version
--table and --bfs take boards of up to 25 million squares.

Examples:
  knight-moves < queries.txt
  knight-moves e2 e4
  knight-moves --path --draw a1 h8
  knight-moves --board 9x3 --table d2
  knight-moves --board infinite --plain 0 0 -1000000 7

Exit status: 0 all answered, 1 some query refused, 2 bad usage or failed I/O.
)";

namespace {

using knight::Board;
using knight::Coord;

// A negative coordinate starts with a dash too.
bool is_option(std::string_view argument) {
  return argument.size() > 1 && argument[0] == '-' && !is_digit(argument[1]);
}

Board parse_board(std::string_view text) {
  if (text == "infinite") return Board::unbounded();
  const auto parse_side = [text](std::string_view digits) {
    Coord side = 0;
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, side).ptr != end || side < 1 ||
        side > knight::max_coord) {
      throw UsageError("--board takes N, WxH or infinite, with sides from 1 to 10^18, not " +
                       quote(text));
    }
    return side;
  };
  const std::size_t cross = text.find_first_of("xX");
  const Coord files = parse_side(text.substr(0, cross));
  return {files, cross == std::string_view::npos ? files : parse_side(text.substr(cross + 1))};
}

Place parse_origin(std::string_view text) {
  const Parsed parsed = parse(text);
  if (const auto* place = std::get_if<Place>(&parsed)) return *place;
  throw UsageError("--table takes one square, such as a1 or 0,0, not " + quote(text));
}

Query parse_query(std::string_view text) {
  const Parsed parsed = parse(text);
  if (const auto* query = std::get_if<Query>(&parsed)) return *query;
  throw UsageError(quote(text) + ": " + why_no_query(parsed).cause +
                   "\nTo read queries from a file, redirect it: knight-moves < file");
}

void check_together(const Options& options) {
  constexpr Coord max_drawn_side = 100;
  const Board board = options.board;
  if (options.table && (options.path || options.draw || options.query)) {
    throw UsageError("--table does not go with --path, --draw or a query");
  }
  if ((options.table || options.bfs) && !knight::fits_bfs(board)) {
    throw UsageError(std::string(options.table ? "--table" : "--bfs") +
                     " takes a bounded board of at most 25 million squares");
  }
  if (options.draw && std::max(board.files(), board.ranks()) > max_drawn_side) {
    throw UsageError("--draw takes a bounded board of at most 100x100");
  }
  if (options.table && !board.contains(options.table->square)) {
    throw UsageError("--table: " + off_board(board, *options.table).cause);
  }
}

}  // namespace

Options parse_options(const std::vector<std::string_view>& arguments) {
  Options options;
  std::optional<std::string> query;
  for (auto next = arguments.begin(); next != arguments.end();) {
    const std::string_view argument = *next++;
    const std::string_view name = argument.substr(0, argument.find('='));
    const auto value = [&] {
      if (name != argument) return argument.substr(name.size() + 1);
      if (next == arguments.end()) throw UsageError(std::string(name) + " needs a value");
      return *next++;
    };

    if (!is_option(argument)) {
      (query ? query->append(" ") : query.emplace()).append(argument);
    } else if (name == "--board") {
      options.board = parse_board(value());
    } else if (name == "--table") {
      options.table = parse_origin(value());
    } else if (argument == "--plain") {
      options.plain = true;
    } else if (argument == "--path") {
      options.path = true;
    } else if (argument == "--draw") {
      options.draw = true;
    } else if (argument == "--bfs") {
      options.bfs = true;
    } else if (argument == "--help" || argument == "-h") {
      options.help = true;
    } else if (argument == "--version") {
      options.version = true;
    } else if (argument != "--") {  // Habit puts "--" before negative numbers; none needs it.
      throw UsageError("unknown option " + quote(argument));
    }
  }
  if (options.help || options.version) return options;
  if (query) options.query = parse_query(*query);
  check_together(options);
  return options;
}

}  // namespace cli
