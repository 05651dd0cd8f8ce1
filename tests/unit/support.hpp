// Catch2 of either major version, seeded random values, and helpers that several tests need.
#pragma once

#ifdef KNIGHT_CATCH2_V3
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "knight/board.hpp"
#include "random.hpp"
#include "settings.hpp"

inline std::vector<knight::Square> all_squares(knight::Board board) {
  std::vector<knight::Square> squares;
  for (knight::Coord file = 0; file < board.files(); ++file) {
    for (knight::Coord rank = 0; rank < board.ranks(); ++rank) squares.emplace_back(file, rank);
  }
  return squares;
}

inline cli::Settings plain(knight::Board board = {8, 8}) {
  cli::Settings settings;
  settings.board = board;
  settings.plain = true;
  return settings;
}

inline cli::Settings from_e2_on(knight::Board board) {
  cli::Settings settings = plain(board);
  settings.from.emplace("e2");
  return settings;
}

inline std::ptrdiff_t count_lines(const std::string& text) {
  return std::count(text.begin(), text.end(), '\n');
}

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}
