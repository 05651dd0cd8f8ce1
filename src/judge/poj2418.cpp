// POJ 2418, Hardwood Species: each species' share of the trees, in byte order of the names.
// UVa 10226 is the same problem, with a case count first and an empty line between cases.

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "line.hpp"
#include "trie.hpp"

static void print_shares(hardwood::Trie& trees) {
  const std::vector<hardwood::Species> species = trees.in_order();
  double total = 0;
  for (std::size_t i = 0; i < species.size(); ++i) total += static_cast<double>(species[i].count);
  for (std::size_t i = 0; i < species.size(); ++i) {
    const double count = static_cast<double>(species[i].count);
    // Any other order of these operations changes some last digits.
    std::printf("%s %.4f\n", species[i].name.c_str(), count * 100.0 / total);
  }
}

// Skips empty lines, and returns false at the end.
static bool read_name(LineReader& input, std::string& name) {
  while (input.read(name)) {
    if (!name.empty()) return true;
  }
  return false;
}

// POJ's input: one list, in which empty lines mean nothing.
static void solve_list(LineReader& input, std::string name) {
  hardwood::Trie trees;
  do {
    trees.add(name);
  } while (read_name(input, name));
  print_shares(trees);
}

// UVa's input: an empty line ends a case.
static void solve_cases(LineReader& input, long cases) {
  std::string name;
  for (long done = 0; done < cases; ++done) {
    if (!read_name(input, name)) {
      exit_program("the input ends early; the case count announces more");
    }
    hardwood::Trie trees;
    do {
      trees.add(name);
    } while (input.read(name) && !name.empty());
    if (done > 0) std::putchar('\n');
    print_shares(trees);
  }
  if (read_name(input, name)) exit_program("more input than the case count announces");
}

int main() {
  LineReader input;
  std::string first;
  if (!read_name(input, first)) exit_program();
  if (first.find_first_not_of("0123456789") == std::string::npos) {
    solve_cases(input, std::strtol(first.c_str(), 0, 10));
  } else {
    solve_list(input, first);
  }
  exit_program();
}
