// Neither the shortcut nor the size of a read may change an output, message, line number or status.
#include "shortcut.hpp"

#include <cstddef>
#include <sstream>
#include <string>

#include "support.hpp"
#include "transcript.hpp"

namespace {

// The line with its "a1" and "h8", or "A1" and "H8", moved to these squares.
std::string with_squares(std::string line, knight::Square from, knight::Square to) {
  const std::size_t first = line.find_first_of("aA");
  const std::size_t second = line.find_first_of("hH");
  line[first] = static_cast<char>(line[first] + from.file);
  line[first + 1] = static_cast<char>('1' + from.rank);
  line[second] = static_cast<char>(line[second] - 7 + to.file);
  line[second + 1] = static_cast<char>('1' + to.rank);
  return line;
}

const std::initializer_list<const char*> layouts = {
    "a1 h8\n",           "a1 h8\r\n",         "a1 h8\r",      "A1 H8\n",     "a1H8\n",
    "\"a1\",\"h8\"\r\n", "       a1 -  h8\n", "a1\u3000h8\n", "a1,h8\r\r\n", "a1 h8\n\n"};

}  // namespace

TEST_CASE("every pair gets the BFS's answer, in every layout") {
  std::string sentences;
  for (const knight::Square from : all_squares({8, 8})) {
    knight::Bfs bfs({8, 8}, from);
    for (const knight::Square to : all_squares({8, 8})) {
      sentences += "To get from " + to_string(from) + " to " + to_string(to) + " takes " +
                   std::to_string(bfs.moves_to(to)) + " knight moves.\n";
    }
  }
  for (const char* layout : layouts) {
    std::string input;
    for (const knight::Square from : all_squares({8, 8})) {
      for (const knight::Square to : all_squares({8, 8})) input += with_squares(layout, from, to);
    }
    CAPTURE(cli::quote(layout));
    CHECK(solve(input) == Transcript{sentences, "", true});
    CHECK(solve(input, {}, 1) == Transcript{sentences, "", true});
    CHECK(solve(input, plain()) == solve_without_shortcut(input, plain()));
  }
}

TEST_CASE("the shortcut does take a run of like lines, in every layout") {
  const cli::Settings settings;
  REQUIRE(cli::Shortcut::applies(settings));
  for (const std::string line : layouts) {
    std::ostringstream answers;
    cli::Output out(answers);
    const std::string lines = line + with_squares(line, {7, 7}, {0, 0});
    cli::Input input([&](char* block, std::size_t room) { return lines.copy(block, room); });
    input.read();
    const cli::Line first = input.peek().value();
    CHECK(cli::Shortcut(settings, out).answer_run(first, cli::parse(settings, first.text)) == 2);
  }
}

TEST_CASE("the shortcut notices every change of one byte") {
  for (const std::string line : {"a1 h8\n", "H8,A1\r", "\"h8\",  \"a1\"\r\n"}) {
    for (std::size_t at = 0; at < line.size(); ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string input = line;
        input[at] = static_cast<char>(byte);
        input.insert(0, line).append(line).append("the end of the input\n");
        CAPTURE(cli::quote(input));
        REQUIRE(solve(input) == solve_without_shortcut(input));
      }
    }
  }
}

TEST_CASE("only squares of two bytes make a layout") {
  for (const char* input : {"a01 b2\na11 b2\na01 b2\na01 b2\n", "b2 a01\nb2 a11\nb2 a01\nb2 a01\n",
                            "a10 b2\na20 b2\na10 b2\na10 b2\n", "0 0 7 7\n1 1 2 2\n0 0 7 7\n"}) {
    CHECK(solve(input) == solve_without_shortcut(input));
  }
}

TEST_CASE("under any options, a file's answers are those of its lines given one at a time") {
  Random random;
  for (unsigned options = 0; options < 64; ++options) {
    for (const knight::Board board : {knight::Board(8, 8), {3, 3}, {8, 2}, {2, 8}, {9, 9}}) {
      cli::Settings settings;
      settings.board = board;
      settings.plain = (options & 1) != 0;
      settings.path = (options & 2) != 0;
      settings.draw = (options & 4) != 0;
      settings.one_based = (options & 8) != 0;
      settings.bfs = (options & 16) != 0;
      if ((options & 32) != 0) settings.from = random.square(board);

      std::string input;
      std::string answers;
      for (int count = 0; count < 8; ++count) {
        std::string line = to_string(random.square(board)) + '\n';
        if (!settings.from) line.insert(0, to_string(random.square(board)) + ' ');
        input += line;
        answers += solve_without_shortcut(line, settings).answers;
      }
      CAPTURE(options, input);
      REQUIRE(solve(input, settings) == Transcript{answers, "", true});
    }
  }
}

TEST_CASE("random files read the same in reads of any size") {
  Random random;
  for (int round = 0; round < 300; ++round) {
    std::string input;
    std::string layout = random.among(layouts);
    for (long long lines = random.between(0, 90); lines > 0; --lines) {
      if (random.between(0, 9) == 0) layout = random.among(layouts);
      input += with_squares(layout, random.square({8, 8}), random.square({8, 8}));
      if (random.between(0, 60) == 0) input.append(random.among({4090U, 4097U, 9000U}), ' ');
      if (random.between(0, 9) == 0) {
        input += random.among({"", "7", "i1 a1", "0 0 7 7", "\ufeffe2 e4", "?"});
        input += random.among({"\n", "\r\n", "\r", ""});
      }
    }
    cli::Settings settings;
    settings.plain = round % 2 == 0;
    settings.one_based = round % 3 == 0;
    const Transcript wanted = solve_without_shortcut(input, settings);
    for (const long long size : {1LL, random.between(2, 40), random.between(41, 5000), 1LL << 20}) {
      CAPTURE(round, size);
      REQUIRE(solve(input, settings, static_cast<std::size_t>(size)) == wanted);
    }
  }
}
