#include "frogs.hpp"

#include <numeric>

#include "support.hpp"

using namespace frogs;

namespace {

bool meet(Frog a, Frog b, long long length, long long time) {
  return ((a.start + a.jump * time) % length - (b.start + b.jump * time) % length) % length == 0;
}

long long by_brute_force(Frog a, Frog b, long long length) {
  for (long long time = 0; time < length; ++time) {
    if (meet(a, b, length, time)) return time;
  }
  return never;
}

}  // namespace

TEST_CASE("known meetings") {
  CHECK(meeting_time({1, 3}, {2, 4}, 5) == 4);
  CHECK(meeting_time({1, 4}, {2, 3}, 5) == 1);
  CHECK(meeting_time({1, 5}, {3, 1}, 6) == 2);
  CHECK(meeting_time({0, 3}, {1, 3}, 5) == never);
  CHECK(meeting_time({2, 3}, {7, 3}, 5) == 0);
}

TEST_CASE("meetings match brute force on all small cases") {
  std::vector<Frog> all;
  for (long long start = -1; start <= 13; ++start) {
    for (long long jump = -1; jump <= 13; ++jump) all.push_back({start, jump});
  }
  for (long long length = 1; length <= 12; ++length) {
    for (const Frog a : all) {
      for (const Frog b : all) REQUIRE(meeting_time(a, b, length) == by_brute_force(a, b, length));
    }
  }
}

TEST_CASE("meetings at the limits hold by substitution, and are the first") {
  Random random;
  const auto frog = [&] {
    return Frog{random.extreme(-limit, limit), random.extreme(-limit, limit)};
  };
  for (int round = 0; round < 50'000; ++round) {
    const Frog a = frog();
    const Frog b = frog();
    const long long length = random.extreme(1, limit);
    const long long divisor = std::gcd(a.jump - b.jump, length);
    const long long time = meeting_time(a, b, length);
    CAPTURE(round);
    REQUIRE((time == never) == ((a.start - b.start) % divisor != 0));
    if (time != never) REQUIRE((0 <= time && time < length / divisor && meet(a, b, length, time)));
  }
}
