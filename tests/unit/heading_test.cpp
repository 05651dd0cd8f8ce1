#include <initializer_list>
#include <string>
#include <string_view>

#include "quote.hpp"
#include "support.hpp"
#include "transcript.hpp"

using namespace std::string_view_literals;
using knight::Board;

namespace {

using Lines = std::initializer_list<std::string_view>;

const std::string advice = "; if this is a heading, it must be removed\n";

cli::Settings from_e2_on(Board board) {
  cli::Settings settings = plain(board);
  settings.from.emplace("e2");
  return settings;
}

Transcript solve_below(std::string_view line, const cli::Settings& settings) {
  return solve(std::string(line) + (settings.from ? "\ne4\n" : "\ne2 e4\n"), settings);
}

void check_skipped(const cli::Settings& settings, Lines lines) {
  for (const std::string_view line : lines) {
    const std::string note =
        "knight-moves: line 1: " + cli::quote(line) + ": skipped as a heading\n";
    CHECK(solve_below(line, settings) == Transcript{"2\n", note, true});
  }
}

void check_refused(const cli::Settings& settings, Lines lines) {
  for (const std::string_view line : lines) {
    const Transcript result = solve_below(line, settings);
    CAPTURE(result);
    CHECK(result.answers == "?\n2\n");
    CHECK(result.messages.find(advice) != std::string::npos);
    CHECK_FALSE(result.faultless);
  }
}

}  // namespace

TEST_CASE("ordinary headings are skipped with a note") {
  for (const Board board : {Board(8, 8), Board::unbounded()}) {
    check_skipped(plain(board), {"from,to", "Sample Input", "\u8f93\u5165\u6837\u4f8b\uff1a"});
    check_skipped(plain(board), {"x1,y1,x2,y2", R"("r1";"c1";"r2";"c2")", "V1,V2,V3,V4",
                                 "h1,i1,h2,i2", "row0,col0,row1,col1", "Column1,Column2",
                                 "Column1,Column2,Column3,Column4", "Sq x,Sq y", "Pos1,Pos2"});
    check_skipped(plain(board), {"Test 1", "Sample Input 1", "\u8f93\u5165\u6837\u4f8b1\uff1a",
                                 "# Exported: 2026-12-31", "Moves on 8x8", "At 12:30", "POJ 2243"});
    check_skipped(from_e2_on(board), {"x1,y1", "Column1,Column2", "target"});
  }
}

TEST_CASE("a damaged query is never taken for a heading") {
  for (const Board board : {Board(8, 8), Board::unbounded()}) {
    check_refused(plain(board), {"e2 ex", "ex e4", "e2 e4 a1 b2", "h1 h2 h3 h4", "e2 e4 z9 a1",
                                 "Ng1-f3", "Ng1 Nf3", "from e2 to e4", "e2\u2013e4", "x1,y1,x2"});
    check_refused(plain(board), {"0 0 7", "NaN,0,7,7", "NaN,NaN,7,7", "x=0 y=0 x=7 y=7",
                                 "\u22121,\u22122,\u22123,\u22124", "x1,y1,x2,y2,0,0"});
    check_refused(plain(board), {"2026 results", "\"2026 results\"", "\ufeff-7 x", "t\0o\0"sv,
                                 "\uff41\uff10 \uff42x", "\uff41x \uff42\uff19"});
    check_refused(from_e2_on(board), {"NaN,7", "Nf3", "e2 e4", "z9 z9"});
  }
  check_refused(plain(), {"z9 z9"});
}

TEST_CASE("a longer word is a square only where the board has its file") {
  check_skipped(plain({702, 8}), {"aaa1 to"});
  check_refused(plain({703, 8}), {"aaa1 to"});
}

TEST_CASE("headings and the case count stand above the first answer, in any order") {
  for (const char* top : {"Input\r\n1\r\n", "1\nInput\n"}) {
    const Transcript result = solve(top + std::string("e2 e4\n"), plain());
    CHECK(result.answers == "2\n");
    CHECK(result.faultless);
  }
  CHECK(solve("2026 results\nfrom,to\ne2 e4\n", plain()).answers == "?\n2\n");
  CHECK(solve("e2 e4\nInput\n", plain()).answers == "2\n?\n");
}

TEST_CASE("only the first refusal, above every answer, speaks of a heading") {
  const std::string messages = solve("e2\ne2\n").messages;
  CHECK(messages.find(advice) < messages.find("line 2"));
  CHECK(messages.rfind(advice) == messages.find(advice));
  CHECK(solve("e2 e4\ne2\n").messages.find(advice) == std::string::npos);
}

TEST_CASE("headings alone are a fault, unless a count says that there is no query") {
  CHECK(solve("Input\n").messages.find("holds no query") != std::string::npos);
  CHECK_FALSE(solve("Input\n").faultless);
  CHECK(solve("Input\ne2\n").messages.find("holds no query") == std::string::npos);
  CHECK(solve("Input\n0\n").faultless);
}

TEST_CASE("notes stop after 20") {
  CHECK(count_lines(solve(repeated("Input\n", 50) + "e2 e4").messages) == 20);
}
