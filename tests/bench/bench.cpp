// Prints speed ratios measured in one run. Runs in the build folder, and needs a POSIX shell and
// 1.4 GB of disk. With RIVAL set to another knight-moves, such as a release, it races that too.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <fstream>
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
  const auto square = [](char a) {
    return std::string{pick_byte(a, static_cast<char>(a + 7)), pick_byte('1', '8')};
  };
  const auto query = [&](const char* gap, char a = 'a') { return square(a) + gap + square(a); };
  const std::array gaps = {" ", ",", "-", ", "};
  write_input("lf", query_count, [&](int) { return query(" ") + '\n'; });
  write_input("upper", query_count, [&](int) { return query(" ", 'A') + '\n'; });
  write_input("csv", query_count, [&](int) { return '"' + query(R"(",")") + "\"\r\n"; });
  write_input("changing", query_count,
              [&](int i) { return query(gaps[static_cast<std::size_t>(i % 4)]) + '\n'; });
  for (const int count : {1, 30}) {  // Far targets, so that even one query searches the board.
    write_input("far" + std::to_string(count), count,
                [](int i) { return "0 0 4999 " + std::to_string(4999 - i) + '\n'; });
  }
  write_input("coordinates", 4 * query_count, [](int i) {
    return std::to_string(pick(-1'000'000'000, 1'000'000'000)) + (i % 4 == 3 ? '\n' : ' ');
  });
  std::vector<std::string> names(10'000, std::string(30, ' '));
  for (std::string& name : names) {
    std::generate(name.begin(), name.end(), [] { return pick_byte('a', 'z'); });
  }
  write_input("names", 1'000'000,
              [&](int) { return names[static_cast<std::size_t>(pick(0, 9'999))] + '\n'; });
  shell("cd bench-data && cat lf lf lf lf lf lf lf lf lf lf > tenfold && sync");
}

template <class Work>
double seconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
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
  std::printf("%-42s %7.3f s / %6.3f s = %7.2f\n", title, first_time, second_time,
              first_time / second_time);
  std::fflush(stdout);
}

// The same, for two programs that must print the same answers.
void race(const char* title, int rounds, const std::string& first, const std::string& second) {
  shell("test \"$(" + first + " | cksum)\" = \"$(" + second + " | cksum)\"");
  compare(title, rounds, first, second);
}

void compare_programs() {
  const std::string ours = "./knight-moves < bench-data/";
  const auto baseline = [](const std::string& name, const std::string& input) {
    return "./baselines " + name + " < bench-data/" + input;
  };
  const std::string table = baseline("table", "lf");
  race("BFS per query / knight-moves", 3, baseline("bfs", "lf"), ours + "lf");
  race("scanf table / knight-moves", 15, table, ours + "lf");
  race("scanf table / poj2243.cpp", 15, table, "./poj2243 < bench-data/lf");
  compare("knight-moves / I/O floor, through a pipe", 61, ours + "lf | cat",
          baseline("floor", "lf") + " | cat");
  compare("scanf table / upper case", 7, table, ours + "upper");
  compare("scanf table / quoted CSV with CRLF", 7, table, ours + "csv");
  compare("scanf table / --plain", 7, table, ours + "lf --plain");
  compare("ten times the lines / one time", 7, ours + "tenfold", ours + "lf");
  race("scanf coordinates / knight-moves", 5, baseline("coordinates", "coordinates"),
       ours + "coordinates --board infinite --plain");
  race("std::map / poj2418.cpp", 15, baseline("map", "names"), "./poj2418 < bench-data/names");
  compare("30 --bfs queries from one square / one", 5, ours + "far30 --board 5000 --bfs",
          ours + "far1 --board 5000 --bfs");

  if (const char* const rival = std::getenv("RIVAL")) {
    const std::string theirs = "'" + std::string(rival) + "' < bench-data/";
    race("rival / knight-moves", 61, theirs + "lf", ours + "lf");
    race("rival / knight-moves, changing layouts", 9, theirs + "changing", ours + "changing");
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
