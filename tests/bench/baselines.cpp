// The everyday solutions that ours are measured against. Usage: baselines NAME < input
#include <array>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>
#include <string_view>

#include "knight/knight.hpp"
#include "scanf_judge.hpp"

namespace {

void bfs_per_query() {
  answer_with_scanf([](int from, int to) {
    return static_cast<int>(knight::Bfs({8, 8}, {from / 8, from % 8}).moves_to({to / 8, to % 8}));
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
  const std::map<std::string_view, void (*)()> baselines = {{"bfs", bfs_per_query},
                                                            {"map", map_of_names}};
  const auto found = baselines.find(argc == 2 ? argv[1] : "");
  if (found == baselines.end()) return 2;
  found->second();
}
