#include <algorithm>
#include <cstddef>
#include <new>
#include <sstream>
#include <string>

#include "support.hpp"
#include "transcript.hpp"

using namespace std::string_literals;

namespace {

const std::string e2_e4 = "To get from e2 to e4 takes 2 knight moves.\n";

cli::Settings plain() {
  cli::Settings settings;
  settings.plain = true;
  return settings;
}

std::ptrdiff_t count_lines(const std::string& text) {
  return std::count(text.begin(), text.end(), '\n');
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE("a case count stands once, above the first query") {
  CHECK(solve("\ufeff\n 1 \ne2 e4") == Transcript{e2_e4, "", true});
  CHECK(solve("0\n") == Transcript{"", "", true});
  CHECK(solve("5000\n" + repeated("e2 e4\n", 5000)) == Transcript{repeated(e2_e4, 5000), "", true});
  for (const char* input : {"e2 e4\n1\n", "2\n1\ne2 e4\n", "-1\ne2 e4\n"}) {
    CHECK(solve(input).answers == e2_e4);
    CHECK_FALSE(solve(input).faultless);
  }
}

TEST_CASE("a wrong case count is a fault, after every query is answered") {
  const auto message = [](const std::string& announced, const std::string& found) {
    return "knight-moves: the case count is " + announced + ", but the number of queries is " +
           found + '\n';
  };
  CHECK(solve("3\ne2 e4\n") == Transcript{e2_e4, message("3", "1"), false});
  CHECK(solve("1\ne2 e4\ne2 e4\n") == Transcript{e2_e4 + e2_e4, message("1", "2"), false});
  CHECK(solve("7\n") == Transcript{"", message("7", "0"), false});
  CHECK(solve("2\ne2 e4\nz9 a1\n").messages == solve("\ne2 e4\nz9 a1\n").messages);
}

TEST_CASE("a line with no digit above the first query is a heading") {
  CHECK(solve("from,to\ne2,e4\n") ==
        Transcript{e2_e4, "knight-moves: line 1: \"from,to\": skipped as a heading\n", true});
  for (const char* top :
       {"Sample Input\n", "\u8f93\u5165\u6837\u4f8b\uff1a\r\n1\r\n", "1\nfrom to\n"}) {
    const Transcript result = solve(top + std::string("e2 e4\n"), plain());
    CHECK(result.answers == "2\n");
    CHECK(count_lines(result.messages) == 1);
    CHECK(result.faultless);
  }
  CHECK(solve("Input\n0\n").faultless);
  CHECK(solve("Input\n").messages.find("no query") != std::string::npos);
  CHECK(count_lines(solve(repeated("Input\n", 50) + "e2 e4").messages) == 20);
}

TEST_CASE("nothing else passes for a heading") {
  for (const std::string& input : {"Input\n"s, "e2 e4\nInput\n"s, "Column1,Column2\ne2 e4\n"s,
                                   "\uff41\uff10 \uff42\uff19\ne2 e4\n"s, "t\0o\0\ne2 e4\n"s}) {
    CAPTURE(cli::quote(input));
    CHECK_FALSE(solve(input).faultless);
  }
}

TEST_CASE("with --plain, answer k belongs to query k") {
  CHECK(solve("e2 e4\nz9 a1\n\na1 b2\n", plain()).answers == "2\n?\n4\n");
  CHECK(solve(repeated("e2\n", 30) + std::string(9000, 'x') + "\ne2 e4", plain()).answers ==
        repeated("?\n", 31) + "2\n");
}

TEST_CASE("a bad line gets one message, and its neighbours their answers") {
  CHECK(solve("e2 e4\r\n\r\re2 e4\ni1 a1\ne2 e4\n") ==
        Transcript{repeated(e2_e4, 3),
                   "knight-moves: line 5: \"i1 a1\": i1 is off the 8x8 board, which runs from a1 "
                   "to h8\n",
                   false});
}

TEST_CASE("a line may have 4,096 bytes and no more") {
  const std::string longest = "e2 e4" + std::string(4091, ' ');
  CHECK(solve(longest + "\r\n") == Transcript{e2_e4, "", true});
  const Transcript refused = solve(longest + " \r\ne2 e4");
  CHECK(refused.answers == e2_e4);
  CHECK(refused.messages.find("longer than 4096 bytes") != std::string::npos);
}

TEST_CASE("after 20 messages there is only a closing count") {
  const std::string twenty = solve(repeated("e2\n", 20)).messages;
  CHECK(count_lines(twenty) == 20);
  CHECK(solve(repeated("e2\n", 50) + "e2 e4") ==
        Transcript{e2_e4,
                   twenty + "knight-moves: 50 lines refused in all; the first 20 are shown\n",
                   false});
}

TEST_CASE("answers are kept when an exception ends the run") {
  std::ostringstream answers;
  const auto answer_then_fail = [&] {
    cli::Output out(answers);
    out << e2_e4;
    throw std::bad_alloc();
  };
  CHECK_THROWS_AS(answer_then_fail(), std::bad_alloc);
  CHECK(answers.str() == e2_e4);
}
