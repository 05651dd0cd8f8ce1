#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "input.hpp"
#include "support.hpp"
#include "transcript.hpp"

namespace {

const std::string e2_e4 = "To get from e2 to e4 takes 2 knight moves.\n";

}  // namespace

TEST_CASE("a case count stands once, above the first query") {
  CHECK(solve("\ufeff\n 1 \ne2 e4") == Transcript{e2_e4, "", true});
  CHECK(solve("0\n") == Transcript{"", "", true});
  CHECK(solve("5000\n" + repeated("e2 e4\n", 5000)) == Transcript{repeated(e2_e4, 5000), "", true});
  for (const char* input : {"e2 e4\n1\n", "2\n1\ne2 e4\n", "-1\ne2 e4\n"}) {
    CHECK(solve(input).answers == e2_e4);
    CHECK_FALSE(solve(input).faultless);
    CHECK(count_lines(solve(input).messages) == 1);
  }
  CHECK(solve("e2 e4\n1\n").messages.find("must stand once") != std::string::npos);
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

TEST_CASE("a case count below a refused line is still one") {
  const Transcript result = solve("2026 results\n1\ne2 e4\n");
  CHECK(result.answers == e2_e4);
  CHECK(result.messages == solve("2026 results\ne2 e4\n").messages);
  CHECK(solve("2026 results\n1\n1 to 4\ne2 e4\n")
            .messages.find("count is 1, but the number of queries is 2, counting the refused") !=
        std::string::npos);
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
  CHECK(solve(longest + "\r\n", {}, 1) == Transcript{e2_e4, "", true});
  CHECK_FALSE(solve(longest + " \r\n", {}, 1).faultless);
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

TEST_CASE("every kind of line end counts once, in reads of any size") {
  const std::string input =
      "\n\r\ne2 e4\r\r\ne2 e4\r\r\ne2 e4\n\re2 e4\re2 e4\r\n" + std::string(9000, 'x') + "\r\ne2";
  for (const std::size_t size : {1U, 2U, 3U, 4097U, 100'000U}) {
    const Transcript result = solve(input, plain(), size);
    CHECK(result.answers == "2\n2\n2\n2\n2\n?\n?\n");
    CHECK(result.messages.find("line 11: \"xxx") != std::string::npos);
    CHECK(result.messages.find("line 12: \"e2\"") != std::string::npos);
  }
}

TEST_CASE("zero bytes follow each read, whatever the block held") {
  cli::Input input([](char* block, std::size_t room) {
    std::fill_n(block, room, 'x');
    return e2_e4.copy(block, room);
  });
  CHECK_FALSE(input.peek());
  input.read();
  const std::string_view bytes = input.peek().value().bytes;
  CHECK(std::string(bytes.data() + bytes.size(), cli::Input::overrun) ==
        std::string(cli::Input::overrun, '\0'));
}
