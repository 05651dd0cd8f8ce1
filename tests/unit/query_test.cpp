#include "query.hpp"

#include <sstream>
#include <string>
#include <string_view>

#include "support.hpp"

using namespace cli;
using namespace std::string_view_literals;
using knight::max_coord;

namespace {

bool reads_as(std::string_view text, Square from, Square to, Notation notation) {
  const Parsed parsed = parse({}, text);
  return parsed.kind == Parsed::whole_query && parsed.query.from == from && parsed.query.to == to &&
         parsed.query.notation == notation;
}

void check_refused(std::string_view cause, std::initializer_list<std::string_view> texts) {
  for (const std::string_view text : texts) {
    CAPTURE(quote(text));
    const Parsed parsed = parse({}, text);
    REQUIRE(parsed.kind == Parsed::refused);
    CHECK(parsed.cause.find(cause) != std::string::npos);
  }
}

}  // namespace

TEST_CASE("squares are read as people type them") {
  for (const char* text :
       {"e2 e4", "E2 E4", "  e2 \t e4 ", "e2,e4", "e2;e4;", "e2-e4", "e2 - e4", "e2e4",
        "\"e2\",\"e4\"", "'e2' 'e4'", "| e2 | e4 |", "e2\u00a0e4", "\ufeffe2 e4", "e2 e4\x1a",
        "E2 e4", "e2\u3000e4", "e2\u2000\u200ae4", "e2\u202f\u205fe4", "{e2, e4}"}) {
    CAPTURE(text);
    CHECK(reads_as(text, {4, 1}, {4, 3}, Notation::algebraic));
  }
  CHECK(reads_as("z10aa1", {25, 9}, {26, 0}, Notation::algebraic));
  CHECK(reads_as("zz1 AAA1", {701, 0}, {702, 0}, Notation::algebraic));
}

TEST_CASE("coordinates are read as people type them") {
  for (const char* text :
       {"0 1 -7 6", "0,1 -7,6", "(0, 1) (-7, 6)", "[0,1],[-7,6]", "{0, 1} {-7, 6}",
        "(0,1) - (-7,6)", "-0 +1 -07 000000000000000000000006"}) {
    CAPTURE(text);
    CHECK(reads_as(text, {0, 1}, {-7, 6}, Notation::coordinates));
  }
  for (const char* text : {"(0,1)-(7,6)", "[0,1]-[7,6]", "{0,1}-{7,6}", "[0] [1] [7] [6]",
                           "{0} {1} {7} {6}", "- (0,1) - ( 7, 6 )"}) {
    CAPTURE(text);
    CHECK(reads_as(text, {0, 1}, {7, 6}, Notation::coordinates));
  }
}

TEST_CASE("every square is read back from its name") {
  Random random;
  for (int round = 0; round < 20'000; ++round) {
    const Notation notation = random.among({Notation::algebraic, Notation::coordinates});
    const knight::Board board = notation == Notation::algebraic
                                    ? knight::Board(max_coord, max_coord)
                                    : knight::Board::unbounded();
    const Square from = random.square(board);
    const Square to(from.rank >> random.between(0, 60), from.file >> random.between(0, 60));
    std::ostringstream text;
    spell(spell(text, {}, from, notation), {}, to, notation);
    CAPTURE(text.str());
    REQUIRE(reads_as(text.str(), from, to, notation));
  }
}

TEST_CASE("no byte but a digit is read as part of a long number") {
  for (std::size_t at = 0; at < 8; ++at) {
    for (int byte = 0; byte < 256; ++byte) {
      std::string digits = "12345678";
      digits[at] = static_cast<char>(byte);
      const bool all_digits = '0' <= byte && byte <= '9';
      const char* next = digits.data();
      CAPTURE(at, byte);
      REQUIRE(read_eight_digits(next, next + 8) == (all_digits ? std::stoll(digits) : 0));
      REQUIRE(next - digits.data() == (all_digits ? 8 : 0));
    }
  }
}

TEST_CASE("eight digits are never read past the end of a line") {
  const char* next = "12345678";
  CHECK(read_eight_digits(next, next + 7) == 0);
}

TEST_CASE("separators alone are a blank line") {
  for (const char* text : {"", " \t", ",,", "\"\";\"\"", "-----", "\x1a", "\ufeff"}) {
    CHECK(parse({}, text).kind == Parsed::blank);
  }
}

TEST_CASE("a refusal names its cause") {
  check_refused("is not a square", {"Knight moves", "e2 e", "e 2 e 4", "e2 to e4", "e2.5 e4",
                                    "0 0 1.5 2", "0 0 1e9 2", "0 0 0x10 2", "4e2 e4", "0 0 1+1",
                                    "0 0 + 1 1", "0 0 0 1234567:", "0 0 0 1234567/"});
  check_refused("too large", {"0 0 0 1000000000000000001", "0 0 0 -18446744073709551617",
                              "a1 a18446744073709551617", "a1 zzzzzzzzzzzzzzzzzzzzzzzzzzzz1"});
  check_refused(
      "may or may not be negative",
      {"0 0 - 7 7", "0 0 7 --7", "0 0 7 7-", "0,0-7,7", "(3),2,1,(7)", "0 0 -(5) 3", "0 0 -[5] 3",
       "0 0 3 -[5]", "0 0 -[ 5 ] 3", "0 0 -( 5 ) 3", "0 0 -([5]) 3", "0 0 -[\"5\"] 3", "0 0 3 -[5",
       "0 -(5, 3) 0", "(0,0) (- 5,3)", "0 0 ( 5 ) 3", "0 0 -[-5] 3", "0 0 -{5} 3", "0 0 3 -{5}"});
  check_refused("expected two squares, found 1", {"e2"});
  check_refused("expected two squares, found 3", {"e2 e4 e6"});
  check_refused("expected four numbers, found 2", {"1 2"});
  check_refused("expected four numbers, found 3", {"1 2 3"});
  check_refused("expected four numbers, found 5", {"0 0 1,000 2"});
  check_refused("do not mix", {"e2 4 4", "e2 e4 2", "e2 -4"});
  check_refused("all upper or all lower case", {"Column1,Column2", "Ng1-f3", "a1 aaB1"});
  check_refused("UTF-16", {"\xff\xfe\x65\0"sv, "\xfe\xff\0\x65"sv, "\0"sv, "e2 e4\0"sv});
  check_refused("this character cannot be part of a query",
                {"e2\xa0\x65\x34", "e2 e4\xc2", "e2\xe2\x80", "0 0 \u22127 7", "\x1b[2J",
                 "caf\u00e9", "\uff45\uff12 e4", "e2\u200be4"});
  check_refused(R"(query: "\xe2\x80\x93")", {"e2\u2013e4", "e2\u2013\u2013e4"});
}

TEST_CASE("echoed text stays short, printable text") {
  CHECK(quote("a\x1b[0m\0\x7f\x9b"sv) == R"("a\x1b[0m\x00\x7f\x9b")");
  CHECK(quote(" ~") == R"(" ~")");
  CHECK(quote(std::string(120, 'x')) == '"' + std::string(120, 'x') + '"');
  CHECK(quote(std::string(121, 'x')) == '"' + std::string(120, 'x') + "\"...");
}
