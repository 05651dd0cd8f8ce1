#include "trie.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "support.hpp"

namespace {

void check_against_map(const std::vector<std::string>& names) {
  using Counts = std::vector<std::pair<std::string, long long>>;
  hardwood::Trie trie;
  std::map<std::string, long long> map;
  for (const std::string& name : names) {
    trie.add(name);
    ++map[name];
  }
  Counts counts;
  for (const auto& [name, count] : trie.in_order()) counts.emplace_back(name, count);
  REQUIRE(counts == Counts(map.begin(), map.end()));
}

}  // namespace

TEST_CASE("the trie counts and orders as std::map does") {
  Random random;
  for (int round = 0; round < 400; ++round) {
    std::vector<std::string> names(static_cast<std::size_t>(round));
    for (std::string& name : names) {
      // Few bytes, alike in one half or the other, make for shared prefixes and repeats.
      for (long long size = random.between(1, 1 + round % 8); size > 0; --size) {
        name += random.among({'a', 'b', 'q', ' ', '\x01', '\x80', '\xff'});
      }
    }
    check_against_map(names);
  }
}

TEST_CASE("the trie takes names that are prefixes of each other, in either order") {
  std::vector<std::string> names;
  for (std::size_t size = 1; size <= 500; ++size) names.emplace_back(size, 'a');
  check_against_map(names);
  check_against_map({names.rbegin(), names.rend()});
}

TEST_CASE("the trie takes more species than the statement allows") {
  Random random;
  std::vector<std::string> names(70'000);
  for (std::string& name : names) name = std::to_string(random.between(0, 1'000'000));
  check_against_map(names);
}
