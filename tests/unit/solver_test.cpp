#include <algorithm>
#include <cstddef>
#include <string>

#include "knight/bfs.hpp"
#include "support.hpp"
#include "transcript.hpp"

namespace {

const std::string e2_e4 = "To get from e2 to e4 takes 2 knight moves.\n";

std::string name(knight::Square square) {
  return {static_cast<char>('a' + square.file), static_cast<char>('1' + square.rank)};
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

}  // namespace

TEST_CASE("both paths print the BFS's answer for every pair, with any line end") {
  for (const char* line_end : {"\n", "\r\n", "\r"}) {
    std::string input;
    std::string answers;
    for (const knight::Square from : all_squares({8, 8})) {
      knight::Bfs bfs({8, 8}, from);
      for (const knight::Square to : all_squares({8, 8})) {
        input += name(from) + ' ' + name(to) + line_end;
        answers += "To get from " + name(from) + " to " + name(to) + " takes " +
                   std::to_string(bfs.moves_to(to)) + " knight moves.\n";
      }
    }
    CHECK(solve(input) == Transcript{answers, "", true});
    CHECK(solve(input, {}, 1) == Transcript{answers, "", true});
  }
}

TEST_CASE("the paths agree on every change of one byte in a judge's line") {
  for (const std::string line : {"a1 h8\n", "h8 a1\r\n"}) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string input = line + "e2 e4\n";
        input[at] = static_cast<char>(byte);
        CAPTURE(at, byte);
        REQUIRE(solve(input) == solve(input, {}, 1));
      }
    }
  }
}

TEST_CASE("the output is the same however the input is cut into blocks") {
  Random random;
  for (int round = 0; round < 300; ++round) {
    std::string input;
    for (long long lines = random.between(0, 60); lines > 0; --lines) {
      const std::string query = name(random.square({8, 8})) + ' ' + name(random.square({9, 8}));
      const std::string odd = random.among({"", "7", "E2-e4", "0 0 7 7", "\ufeffe2 e4", "?"});
      const std::string wide = query + std::string(random.among({4091U, 4092U, 5000U}), ' ');
      input += random.between(0, 99) == 0 ? wide : random.among({query, query, odd});
      input += random.among({"\n", "\n", "\n", "\r\n", "\r\n", "\r", ""});
    }
    const Transcript general = solve(input, {}, 1);
    for (const long long size : {random.between(2, 40), random.between(41, 5000), 1'000'000LL}) {
      CAPTURE(round, size);
      REQUIRE(solve(input, {}, static_cast<std::size_t>(size)) == general);
    }
  }
}

TEST_CASE("only the first line that is not blank may be a case count") {
  CHECK(solve("\ufeff\n 1 \ne2 e4") == Transcript{e2_e4, "", true});
  for (const char* input : {"e2 e4\n1000\n", "1\n1\ne2 e4\n", "-1\ne2 e4\n"}) {
    CHECK(solve(input).answers == e2_e4);
    CHECK_FALSE(solve(input).all_answered);
  }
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
  const std::string twenty = solve(repeated("?\n", 20)).messages;
  CHECK(std::count(twenty.begin(), twenty.end(), '\n') == 20);
  CHECK(solve(repeated("?\n", 50) + "e2 e4") ==
        Transcript{e2_e4,
                   twenty + "knight-moves: 50 lines refused in all; the first 20 are shown\n",
                   false});
}
