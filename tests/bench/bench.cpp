// Prints our time, a peer's time and their ratio, all from one run. Runs in the build folder, and
// needs a POSIX shell and 1.3 GB of disk. With RIVAL set to another knight-moves, such as a
// release, it races that too.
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
  write_input("eight", 8, [&](int) { return query(" ") + '\n'; });
  write_input("all-pairs", 4096, [](int i) {
    return knight::to_string({i / 512, i / 64 % 8}) + ' ' + knight::to_string({i / 8 % 8, i % 8}) +
           '\n';
  });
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

struct Times {
  double ours;
  double peer;
};

void print(const char* title, Times times) {
  std::printf("%-52s %9.2f ms / %8.2f ms = %6.3f\n", title, times.ours * 1e3, times.peer * 1e3,
              times.ours / times.peer);
  std::fflush(stdout);
}

// Runs the two commands in turn, and gives the round with the median ratio. Best times would
// mislead: where the scheduler puts a pipe's two ends can make a rare run twice as fast.
Times compare(int rounds, const std::string& ours, const std::string& peer) {
  std::vector<Times> times(static_cast<std::size_t>(rounds));
  for (Times& time : times) {
    time.ours = seconds([&] { shell(ours + " > /dev/null"); });
    time.peer = seconds([&] { shell(peer + " > /dev/null"); });
  }
  std::sort(times.begin(), times.end(),
            [](Times a, Times b) { return a.ours / a.peer < b.ours / b.peer; });
  return times[times.size() / 2];
}

// The same, for two programs that must print the same answers.
Times race(int rounds, const std::string& ours, const std::string& peer) {
  shell("test \"$(" + ours + " | cksum)\" = \"$(" + peer + " | cksum)\"");
  return compare(rounds, ours, peer);
}

// On a small file, starting the shell would take as long as the work. So one shell does many runs.
Times race_on_small_file(const std::string& ours, const std::string& peer) {
  constexpr int runs = 50;
  const auto repeated = [](const std::string& command) {
    return "n=0; while [ $((n += 1)) -le " + std::to_string(runs) + " ]; do " + command + "; done";
  };
  const Times times = race(61, repeated(ours), repeated(peer));
  return {times.ours / runs, times.peer / runs};
}

// The cost of writing a file swings widely, and by turns. So each run has a new file, the order is
// shuffled, and each command's best time counts.
Times compare_into_file(int rounds, const std::array<std::string, 2>& commands) {
  constexpr double never = std::numeric_limits<double>::infinity();
  std::array best = {never, never};
  for (int round = 0; round < rounds; ++round) {
    const auto first = static_cast<std::size_t>(pick(0, 1));
    for (const std::size_t i : {first, 1 - first}) {
      best[i] = std::min(best[i], seconds([&] { shell(commands[i] + " > bench-data/out"); }));
      std::filesystem::remove("bench-data/out");
    }
  }
  return {best[0], best[1]};
}

void compare_programs() {
  const std::string ours = "./knight-moves < bench-data/";
  const std::string table = "./scanf_table < bench-data/";
  print("knight-moves / scanf table", race(7, ours + "lf", table + "lf"));
  print("  on 4,096 pairs", race_on_small_file(ours + "all-pairs", table + "all-pairs"));
  print("  on 8 lines", race_on_small_file(ours + "eight", table + "eight"));
  print("  ours on quoted CSV with CRLF", compare(7, ours + "csv", table + "lf"));
  print("  ours with an empty line after each query", compare(7, ours + "spaced", table + "lf"));
  print("  ours with another separator in each line", compare(7, ours + "changing", table + "lf"));
  print("knight-moves / BFS per query", race(3, ours + "lf", "./baselines bfs < bench-data/lf"));

  const std::string tuned_table = "./tuned_table < bench-data/lf";
  print("knight-moves / tuned_table", race(61, ours + "lf", tuned_table));
  print("  into a pipe", compare(31, ours + "lf | cat", tuned_table + " | cat"));
  print("  into a file", compare_into_file(31, {ours + "lf", tuned_table}));

  const std::string tuned_numbers = "./tuned_numbers < bench-data/";
  print("knight-moves / tuned_numbers, to 10^9",
        race(15, ours + "long --board infinite --plain", tuned_numbers + "long"));
  print("knight-moves / tuned_numbers, to 299",
        race(15, ours + "short --board 300 --plain", tuned_numbers + "short"));

  print("poj2243.cpp / scanf table", race(15, "./poj2243 < bench-data/lf", table + "lf"));
  print("poj2418.cpp / std::map",
        race(15, "./poj2418 < bench-data/names", "./baselines map < bench-data/names"));

  if (const char* const rival = std::getenv("RIVAL")) {
    const std::string theirs = "'" + std::string(rival) + "' < bench-data/";
    print("knight-moves / rival", race(61, ours + "lf", theirs + "lf"));
    print("  into a pipe", compare(31, ours + "lf | cat", theirs + "lf | cat"));
    print("  into a file", compare_into_file(31, {ours + "lf", theirs + "lf"}));
    print("  with another separator in each line", race(9, ours + "changing", theirs + "changing"));
    print("  on 4,096 pairs", race_on_small_file(ours + "all-pairs", theirs + "all-pairs"));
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
