// The everyday solutions that ours are measured against. Usage: baselines NAME < input
#include <array>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "knight/knight.hpp"

namespace {

template <class Moves>
void answer_with_scanf(Moves moves) {
  std::array<char, 3> from{};
  std::array<char, 3> to{};
  while (std::scanf("%2s %2s", from.data(), to.data()) == 2) {
    std::printf(
        "To get from %s to %s takes %d knight moves.\n", from.data(), to.data(),
        static_cast<int>(moves({from[0] - 'a', from[1] - '1'}, {to[0] - 'a', to[1] - '1'})));
  }
}

void bfs_per_query() {
  answer_with_scanf([](knight::Square from, knight::Square to) {
    return knight::Bfs({8, 8}, from).moves_to(to);
  });
}

void scanf_table() {
  std::vector<int> table;
  table.reserve(4096);
  for (int i = 0; i < 4096; ++i) {
    table.push_back(static_cast<int>(knight::min_moves({i / 512, i / 64 % 8}, {i / 8 % 8, i % 8})));
  }
  answer_with_scanf([&](knight::Square from, knight::Square to) {
    return table[static_cast<std::size_t>(from.file * 512 + from.rank * 64 + to.file * 8 +
                                          to.rank)];
  });
}

void map_of_names() {
  std::map<std::string, int> counts;
  int total = 0;
  std::array<char, 64> line{};
  for (std::string name; std::fgets(line.data(), line.size(), stdin) != nullptr; ++total) {
    ++counts[name.assign(line.data(), std::strlen(line.data()) - 1)];
  }
  for (const auto& [name, count] : counts) {
    std::printf("%s %.4f\n", name.c_str(), count * 100.0 / total);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string_view, void (*)()> baselines = {
      {"bfs", bfs_per_query}, {"table", scanf_table}, {"map", map_of_names}};
  const auto found = baselines.find(argc == 2 ? argv[1] : "");
  if (found == baselines.end()) return 2;
  found->second();
}
