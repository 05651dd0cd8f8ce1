// POJ 2418, Hardwood Species: each species' share of the trees, in byte order of the names.

#include <cstddef>
#include <cstdio>
#include <string>
#include <vector>

#include "io.hpp"
#include "trie.hpp"

static void solve(judge::Input& input) {
  hardwood::Trie trie;
  double total = 0;
  std::string name;
  for (judge::Text line = {0, 0}; input.read_line(line); ++total) {
    trie.add(name.assign(line.data, line.size));
  }

  const std::vector<hardwood::Species> species = trie.in_order();
  for (std::size_t i = 0; i < species.size(); ++i) {
    const double count = static_cast<double>(species[i].count);
    // Any other order of these operations changes some last digits.
    std::printf("%s %.4f\n", species[i].name.c_str(), count * 100.0 / total);
  }
}

int main() { return judge::run(solve); }
