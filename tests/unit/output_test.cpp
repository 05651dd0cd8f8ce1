#include "output.hpp"

#include <climits>
#include <new>
#include <sstream>
#include <string>

#include "support.hpp"

TEST_CASE("pieces of any size come out whole and in order") {
  Random random;
  std::ostringstream written;
  std::string wanted;
  cli::Output out(written);
  for (int round = 0; round < 300; ++round) {
    const auto size = static_cast<std::size_t>(random.extreme(0, 1 << random.between(0, 17)));
    const std::string text(size, static_cast<char>('a' + round % 26));
    const long long number = random.among({0LL, -1LL, LLONG_MIN, LLONG_MAX});
    out << text << number << '\n';
    wanted += text + std::to_string(number) + '\n';
  }
  out.flush();
  const bool same = written.str() == wanted;  // Too long to show.
  CHECK(same);
}

TEST_CASE("answers are kept when an exception ends the run") {
  std::ostringstream answers;
  const auto answer_then_fail = [&] {
    cli::Output out(answers);
    out << "2\n";
    throw std::bad_alloc();
  };
  CHECK_THROWS_AS(answer_then_fail(), std::bad_alloc);
  CHECK(answers.str() == "2\n");
}
