// POJ 2418, Hardwood Species: each species' share of the trees, in byte order of the names.
// UVa 10226 is the same problem, with a case count first and an empty line before each case.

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
static bool read_name(std::string& name) {
  while (read_line(name)) {
    if (!name.empty()) return true;
  }
  return false;
}

static void solve_cases(long cases) {
  std::string name;
  for (long done = 0; done < cases; ++done) {
    if (!read_name(name)) finish("the input ends early; the case count announces more");
    hardwood::Trie trees;
    do {
      trees.add(name);
    } while (read_line(name) && !name.empty());
    if (done > 0) std::putchar('\n');
    print_shares(trees);
  }
  finish(read_name(name) ? "more input than the case count announces" : 0);
}

int main() {
  std::string first;
  std::string name;
  if (!read_name(first)) finish();
  const bool is_number = first.find_first_not_of("0123456789") == std::string::npos;
  if (is_number && read_line(name) && name.empty()) solve_cases(std::strtol(first.c_str(), 0, 10));

  hardwood::Trie trees;
  trees.add(first);
  if (!name.empty()) trees.add(name);
  while (read_name(name)) trees.add(name);
  print_shares(trees);
  finish();
}
