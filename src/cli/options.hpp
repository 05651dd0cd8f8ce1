// The command line.
#pragma once

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "knight/bfs.hpp"
#include "query.hpp"

namespace cli {

constexpr std::string_view help_text = R"(Usage: knight-moves [options] < file
       knight-moves [options] QUERY

Prints the least number of knight moves for each query, one query a line.
A query is two squares (e2 e4) or four integers, file then rank (4 1 4 3).
Coordinates start at 0, so 0,0 is a1. After file z come aa, ab and so on.

Options:
  --board SIZE    N or WxH (in digits, each to 10^18), or infinite; default 8
  --one-based     count coordinates from 1, so that 1,1 is a1
  --from SQUARE   start every query at SQUARE; a query is then one square
  --plain         print only the number; -1 for no route, ? for a refused line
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

Exit status: 0 no line refused, 1 faulty input, 2 bad usage or failed I/O.
)";

struct Place {
  Square square;
  Notation notation;
};

struct Options {
  Settings settings;
  bool help = false;
  bool version = false;
  std::optional<Place> table;
  std::optional<Query> query;
};

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A negative coordinate starts with a dash too.
inline bool is_option(std::string_view argument) {
  return argument.size() > 1 && argument[0] == '-' && !is_digit(argument[1]);
}

inline knight::Board parse_board(std::string_view text) {
  if (text == "infinite") return knight::Board::unbounded();
  const auto parse_side = [text](std::string_view digits) {
    Coord side = 0;
    const char* const end = digits.data() + digits.size();
    if (std::from_chars(digits.data(), end, side).ptr != end || side < 1 ||
        side > knight::max_coord) {
      throw UsageError("--board takes N, WxH or infinite, with each side in digits, from 1 to " +
                       std::to_string(knight::max_coord) + ", not " + quote(text));
    }
    return side;
  };
  const std::size_t cross = text.find_first_of("xX");
  const Coord files = parse_side(text.substr(0, cross));
  return {files, cross == std::string_view::npos ? files : parse_side(text.substr(cross + 1))};
}

inline Place parse_place(Settings settings, const std::string& option, const std::string& text) {
  settings.from.emplace();  // Makes one square a whole query.
  const Parsed parsed = parse(settings, text);
  if (parsed.kind != Parsed::whole_query) {
    throw UsageError(option + " takes one square, such as a1 or 1,1, not " + quote(text));
  }
  const Place place = {parsed.query.to, parsed.query.notation};
  if (settings.board.contains(place.square)) return place;
  throw UsageError(option + ": " + why_off_board(settings, place.square, place.notation));
}

inline Query parse_query(const Settings& settings, const std::string& text) {
  const Parsed parsed = parse(settings, text);
  if (parsed.kind == Parsed::whole_query) return parsed.query;
  const std::string cause = parsed.kind == Parsed::blank ? "this is no query" : parsed.cause;
  throw UsageError(quote(text) + ": " + cause +
                   "\nTo read queries from a file, redirect it: knight-moves < file");
}

inline void check_together(const Options& options) {
  constexpr Coord max_drawn_side = 100;
  const Settings& settings = options.settings;
  if (options.table && (settings.from || settings.path || settings.draw || options.query)) {
    throw UsageError("--table does not go with --from, --path, --draw or a query");
  }
  if ((options.table || settings.bfs) && !knight::fits_bfs(settings.board)) {
    throw UsageError(std::string(options.table ? "--table" : "--bfs") +
                     " takes a bounded board of at most 25 million squares");
  }
  if (settings.draw && std::max(settings.board.files(), settings.board.ranks()) > max_drawn_side) {
    throw UsageError("--draw takes a bounded board of at most 100x100");
  }
}

// Takes the arguments after the program's name. Throws UsageError.
inline Options parse_options(const std::vector<std::string_view>& arguments) {
  Options options;
  Settings& settings = options.settings;
  const std::map<std::string_view, bool*> switches = {{"--one-based", &settings.one_based},
                                                      {"--plain", &settings.plain},
                                                      {"--path", &settings.path},
                                                      {"--draw", &settings.draw},
                                                      {"--bfs", &settings.bfs},
                                                      {"--help", &options.help},
                                                      {"-h", &options.help},
                                                      {"--version", &options.version}};
  // Squares are read last, since their meaning depends on the other options.
  std::optional<std::string> from;
  std::optional<std::string> table;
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
      settings.board = parse_board(value());
    } else if (name == "--from") {
      from = value();
    } else if (name == "--table") {
      table = value();
    } else if (switches.count(argument) != 0) {
      *switches.at(argument) = true;
    } else if (argument != "--") {  // Habit puts "--" before negative numbers; none needs it.
      throw UsageError("unknown option " + quote(argument));
    }
  }
  if (options.help || options.version) return options;
  if (from) settings.from = parse_place(settings, "--from", *from).square;
  if (table) options.table = parse_place(settings, "--table", *table);
  if (query) options.query = parse_query(settings, *query);
  check_together(options);
  return options;
}

}  // namespace cli
