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

bool advises(std::string_view input, const cli::Settings& settings = {}) {
  const char* const advice =
      "; if this is a heading, it must be removed: columns are read by position, not by name\n";
  return solve(input, settings).messages.find(advice) != std::string::npos;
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
    CHECK_FALSE(result.faultless);
  }
}

}  // namespace

TEST_CASE("a title holds no digit, or one number or date that follows no letter") {
  for (const Board board : {Board(8, 8), Board::unbounded()}) {
    check_skipped(plain(board), {"from,to", "Sample Input", "Sq x,Sq y", "\u8f93\u5165\uff1a"});
    check_skipped(plain(board), {"Test 1", "Sample Input 1", "\u8f93\u51651\uff1a", "POJ 2243"});
    check_skipped(plain(board), {"# Exported: 2026-12-31", "On 31/12/2026", "On 31.12.2026",
                                 "At 12:30", "Moves on 8x8", "#1"});
    check_refused(plain(board), {"Test1", "e2 ex", "ex e4", "e2\u2013e4", "from e2 to e4"});
    check_refused(plain(board), {"Nxe4 Nxf6", "Ng1-f3", "Ng1 Nf3", "e2 e4 z3 a1"});
    check_refused(plain(board), {"from 0:0:7:7", "NaN,0,7,7", "NA,7,7", "x=0 y=0 x=7 y=7",
                                 "\u22121,\u22122,\u22123,\u22124", "On 2026-12-31 at 12:30"});
  }
}

TEST_CASE("a title starts with no number") {
  check_refused(plain(), {"2026 results", "\"2026 results\"", "\ufeff-7 x", "0 0 7"});
}

TEST_CASE("under --from, a title holds no digit") {
  check_skipped(from_e2_on({8, 8}), {"target", "file,rank"});
  check_refused(from_e2_on({8, 8}), {"NA,7", "Test 1", "Nf3", "z9"});
}

TEST_CASE("column names are numbered in the order in which columns are read") {
  for (const Board board : {Board(8, 8), Board::unbounded()}) {
    check_skipped(plain(board), {"x1,y1,x2,y2", R"("r1";"c1";"r2";"c2")", "h1,i1,h2,i2",
                                 "row0,col0,row1,col1", "\ufeffx1, y1, x2, y2,"});
    check_skipped(plain(board), {"Column1,Column2", "Sq1,Sq2", "V1,V2,V3,V4"});
    check_refused(plain(board), {"x1,x2,y1,y2", "x1,y1,y2,x2", "x2,y2,x1,y1", "V1,V3,V2,V4",
                                 "Sq2,Sq1", "From1,To2", "Sq1,Sq2x"});
    check_refused(plain(board), {"x1,y1,x2", "x1,y1,x2,y2,0,0", "x1,1,x2,2"});
    check_refused(plain(board), {"h1 h2 h3 h4", "H1 H2 H3 H4", "a1 b1 a2 b2"});

    check_skipped(from_e2_on(board), {"x1,y1", "Column1,Column2"});
    check_refused(from_e2_on(board), {"y2 z1", "e1 e2", "a1 b1", "x1,y1,x2,y2"});
  }
}

TEST_CASE("punctuation and spaces in and around column names do not count") {
  for (const Board board : {Board(8, 8), Board::unbounded()}) {
    check_skipped(plain(board), {"# x1 y1 x2 y2", "(x1,y1) -> (x2,y2)", "Square 1,Square 2",
                                 "pos_x1,pos_y1,pos_x2,pos_y2", "x.1,y.1,x.2,y.2"});
    check_refused(plain(board), {"# x1 x2 y1 y2", "Square 2,Square 1", "# h1 h2", "#1 #2",
                                 "Sq 1,Sq 22", "NA,1,NA,2"});
    check_skipped(from_e2_on(board), {"# x1 y1"});
    check_refused(from_e2_on(board), {"# x1 y1 x2 y2"});
  }
}

TEST_CASE("column names that are also a query are skipped only where it has no answer") {
  check_skipped(plain(), {"square1,square2", "pos1,pos2", R"("V1","V2")"});
  check_refused(plain(), {"x1,y1", "i1 a2", "z8 z9"});
  CHECK(solve("V1,V2\n", plain({30, 30})) == Transcript{"3\n", "", true});
  CHECK(solve("0,1,2,3\n", plain()) == Transcript{"4\n", "", true});
  CHECK(solve("h1 h2\na1 b3\n", plain({5, 5})).answers == "?\n1\n");
}

TEST_CASE("a line that starts with a known mark is a row of missing values") {
  check_refused(plain(), {"NA,3,NA,NA", ",NA", "#N/A,#REF!", "NA,null", "#NAME?", "None found"});
  check_skipped(plain(), {"NAME", "Nonetheless", "Knights!", "Why?", "# Go!", "from,NA"});

  cli::Settings from_a1 = plain();
  from_a1.from.emplace("a1");
  const Transcript column = solve("target\nNA\ne4\nh8\n", from_a1);
  CHECK(column.answers == "?\n3\n6\n");
  CHECK_FALSE(column.faultless);
}

TEST_CASE("a line whose first two words are the same is a row of missing values") {
  check_refused(plain(), {"nil,nil", ". . . ."});
  check_refused(plain(), {"NA,NA", "#N/A,#N/A", "NA,NA,NA,3", R"("null";"null")", "? ?"});
  check_refused(from_e2_on({8, 8}), {"NaN,NaN", "z1 z1"});
}

TEST_CASE("zero bytes and full-width digits make no heading") {
  check_refused(plain(), {"t\0o\0"sv, "\uff41\uff10 \uff42x", "\uff41x \uff42\uff19"});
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

TEST_CASE("a refused line that may be a heading gets advice") {
  for (const char* line : {"x1,x2,y1,y2", "r1,r2,c1,c2", "Test1", "2026 results", "a b Test1"}) {
    CAPTURE(line);
    CHECK(advises(line));
  }
}

TEST_CASE("a row of data gets no advice to remove it") {
  for (const std::string_view line :
       Lines{"i1 a1", "z9 y8", "8 8 0 0", "0,e2,e4", "e2", "e2,NA", "0 7", "0 0 7", "NA,7,7",
             "NA,NA", "NA", "#REF!,3", "0.0,0.0,7.0,7.0", "e\0"sv}) {
    CAPTURE(cli::quote(line));
    CHECK_FALSE(advises(line));
  }
  CHECK_FALSE(advises(",from,to\n0,e2,e4\n"));
  CHECK_FALSE(advises(std::string(5000, 'x')));
}

TEST_CASE("under --from, a number beside a missing value gets no advice") {
  const cli::Settings settings = from_e2_on(Board(8, 8));
  CHECK_FALSE(advises("NA,7", settings));
  CHECK_FALSE(advises("7,NA", settings));
  CHECK(advises("Sample Input 1", settings));
  CHECK(advises("x0,y0", settings));
}

TEST_CASE("there is no advice below an answer, a heading or a refused line") {
  for (const std::string above : {"e2 e4\n", "from,to\n", "e2\n"}) {
    CAPTURE(above);
    CHECK_FALSE(advises(above + "Test1\n"));
  }
}

TEST_CASE("headings alone are a fault, unless a count says that there is no query") {
  CHECK(solve("Input\n").messages.find("holds no query") != std::string::npos);
  CHECK_FALSE(solve("Input\n").faultless);
  CHECK(solve("Input\ne2\n").messages.find("holds no query") == std::string::npos);
  CHECK(solve("Input\n0\n").faultless);
}

TEST_CASE("after 20 notes there is only a closing count") {
  const std::string twenty = solve(repeated("Input\n", 20) + "e2 e4").messages;
  CHECK(count_lines(twenty) == 20);
  CHECK(solve(repeated("Input\n", 21) + "e2 e4", plain()) ==
        Transcript{"2\n",
                   twenty + "knight-moves: 21 lines skipped in all; the first 20 are shown\n",
                   true});
}
