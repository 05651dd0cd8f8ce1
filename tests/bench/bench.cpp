// Prints speed ratios measured in one run. Runs in the build folder, and needs a POSIX shell and
// 1.3 GB of disk. With RIVAL set to another knight-moves, such as a release, it races that too.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <fstream>
#include <limits>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "knight/knight.hpp"

namespace {

using knight::Coord;

constexpr int query_count = 10'000'000;

Coord pick(Coord low, Coord high) {
  static std::mt19937_64 random(2243);
  return std::uniform_int_distribution<Coord>(low, high)(random);
}

char pick_byte(char low, char high) { return static_cast<char>(pick(low, high)); }

void shell(const std::string& command) {
  if (std::system(command.c_str()) != 0) throw std::runtime_error("failed: " + command);
}

template <class MakeLine>
void write_input(const std::string& name, int count, MakeLine make_line) {
  std::string text;
  for (int i = 0; i < count; ++i) text += make_line(i);
  std::ofstream file("bench-data/" + name, std::ios::binary);
  if (!(file << text).flush()) throw std::runtime_error("cannot write bench-data/" + name);
}

void write_inputs() {
  const auto square = [] { return std::string{pick_byte('a', 'h'), pick_byte('1', '8')}; };
  const auto query = [&](const char* gap) { return square() + gap + square(); };
  const std::array gaps = {" ", ",", "-", ", "};
  write_input("lf", query_count, [&](int) { return query(" ") + '\n'; });
  write_input("csv", query_count, [&](int) { return '"' + query(R"(",")") + "\"\r\n"; });
  write_input("spaced", query_count, [&](int) { return query(",") + "\r\r\n"; });
  write_input("changing", query_count,
              [&](int i) { return query(gaps[static_cast<std::size_t>(i % 4)]) + '\n'; });

  const auto write_coordinates = [](const std::string& name, Coord low, Coord high) {
    write_input(name, 4 * query_count,
                [&](int i) { return std::to_string(pick(low, high)) + (i % 4 == 3 ? '\n' : ' '); });
  };
  write_coordinates("long", -1'000'000'000, 1'000'000'000);
  write_coordinates("short", 0, 299);

  std::vector<std::string> names(10'000, std::string(30, ' '));
  for (std::string& name : names) {
    std::generate(name.begin(), name.end(), [] { return pick_byte('a', 'z'); });
  }
  write_input("names", 1'000'000,
              [&](int) { return names[static_cast<std::size_t>(pick(0, 9'999))] + '\n'; });
  shell("sync");
}

template <class Work>
double seconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void print_ratio(const char* title, double first, double second) {
  std::printf("%-46s %7.3f s / %6.3f s = %7.2f\n", title, first, second, first / second);
  std::fflush(stdout);
}

// Runs the two commands in turn, and prints the round with the median ratio. Best times would
// mislead: where the scheduler puts a pipe's two ends can make a rare run twice as fast.
void compare(const char* title, int rounds, const std::string& first, const std::string& second) {
  std::vector<std::pair<double, double>> times(static_cast<std::size_t>(rounds));
  for (auto& time : times) {
    time.first = seconds([&] { shell(first + " > /dev/null"); });
    time.second = seconds([&] { shell(second + " > /dev/null"); });
  }
  std::sort(times.begin(), times.end(),
            [](auto a, auto b) { return a.first / a.second < b.first / b.second; });
  const auto [first_time, second_time] = times[times.size() / 2];
  print_ratio(title, first_time, second_time);
}

// The same, for two programs that must print the same answers.
void race(const char* title, int rounds, const std::string& first, const std::string& second) {
  shell("test \"$(" + first + " | cksum)\" = \"$(" + second + " | cksum)\"");
  compare(title, rounds, first, second);
}

// The cost of writing a file swings widely, and by turns. So each run has a new file, the order is
// shuffled, and each command's best time counts.
void compare_into_file(const char* title, int rounds, const std::array<std::string, 2>& commands) {
  constexpr double never = std::numeric_limits<double>::infinity();
  std::array best = {never, never};
  for (int round = 0; round < rounds; ++round) {
    const auto first = static_cast<std::size_t>(pick(0, 1));
    for (const std::size_t i : {first, 1 - first}) {
      best[i] = std::min(best[i], seconds([&] { shell(commands[i] + " > bench-data/out"); }));
      std::filesystem::remove("bench-data/out");
    }
  }
  print_ratio(title, best[0], best[1]);
}

void compare_programs() {
  const std::string ours = "./knight-moves < bench-data/";
  const std::string tuned_table = "./tuned_table < bench-data/lf";
  race("knight-moves / tuned_table", 61, ours + "lf", tuned_table);
  compare("  into a pipe", 31, ours + "lf | cat", tuned_table + " | cat");
  compare_into_file("  into a file", 31, {ours + "lf", tuned_table});
  race("knight-moves / tuned_numbers, to 10^9", 15, ours + "long --board infinite --plain",
       "./tuned_numbers < bench-data/long");
  race("knight-moves / tuned_numbers, to 299", 15, ours + "short --board 300 --plain",
       "./tuned_numbers < bench-data/short");

  const std::string table = "./baselines table < bench-data/lf";
  race("BFS per query / knight-moves", 3, "./baselines bfs < bench-data/lf", ours + "lf");
  race("scanf table / knight-moves", 7, table, ours + "lf");
  compare("  on quoted CSV with CRLF", 7, table, ours + "csv");
  compare("  with an empty line after each query", 7, table, ours + "spaced");
  compare("  with another separator in each line", 7, table, ours + "changing");
  race("scanf table / poj2243.cpp", 15, table, "./poj2243 < bench-data/lf");
  race("std::map / poj2418.cpp", 15, "./baselines map < bench-data/names",
       "./poj2418 < bench-data/names");

  if (const char* const rival = std::getenv("RIVAL")) {
    const std::string theirs = "'" + std::string(rival) + "' < bench-data/";
    race("rival / knight-moves", 61, theirs + "lf", ours + "lf");
    compare("  into a pipe", 31, theirs + "lf | cat", ours + "lf | cat");
    compare_into_file("  into a file", 31, {theirs + "lf", ours + "lf"});
    race("  with another separator in each line", 9, theirs + "changing", ours + "changing");
  }
}

template <class Moves>
void time_library(const char* title, Coord side, int count, Moves moves) {
  const auto square = [&] { return knight::Square(pick(0, side - 1), pick(0, side - 1)); };
  std::vector<std::pair<knight::Square, knight::Square>> pairs;
  pairs.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) pairs.emplace_back(square(), square());
  // Volatile, so that the compiler neither specialises for this side nor drops the calls.
  const volatile Coord unknown_side = side;
  [[maybe_unused]] volatile knight::Moves result = 0;
  const knight::Board board(unknown_side, unknown_side);
  const double time = seconds([&] {
    for (const auto& [from, to] : pairs) result = moves(board, from, to);
  });
  std::printf("%-9s on side %-19lld %10.1f ns a query\n", title, side, time * 1e9 / count);
}

void compare_sides() {
  const auto formula = [](auto... query) { return knight::min_moves(query...); };
  const auto bfs = [](auto board, auto from, auto to) {
    return knight::Bfs(board, from).moves_to(to);
  };
  time_library("min_moves", 8, query_count, formula);
  time_library("min_moves", 300, query_count, formula);
  time_library("min_moves", knight::max_coord, query_count, formula);
  time_library("Bfs", 8, 1'000'000, bfs);
  time_library("Bfs", 300, 1'000, bfs);
}

}  // namespace

int main() {
  int status = 0;
  try {
    std::filesystem::create_directory("bench-data");
    write_inputs();
    compare_programs();
    compare_sides();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    status = 1;
  }
  std::error_code ignored;
  std::filesystem::remove_all("bench-data", ignored);
  return status;
}
