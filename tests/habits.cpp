// Code as people write it by habit. It must compile and return 0 in every C++ from 98 on.
#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

#include "knight/knight.hpp"
using namespace knight;

#if __cplusplus >= 201402L
static_assert(*++Route(Board(8, 8), Square("b1"), Square("c3")).begin() == Square(2, 2), "");
#endif
#if __cplusplus >= 202002L
static_assert(ranges::input_range<Route> && ranges::input_range<const Route>);
static_assert(totally_ordered<Square> && sortable<vector<Square>::iterator>);
#endif

int main() {  // NOLINT(bugprone-exception-escape): a crash fails the test, as it should.
  const vector<Square> squares(3);
  const Route route(Board(8, 8), squares[0], Square(string("H8")));
  const vector<Square> path(route.begin(), route.end());

  map<Square, int> seen;
  for (Route::const_iterator next = route.begin(); next != route.end(); ++next) ++seen[*next];
#if __cplusplus >= 201103L
  for (const Square square : Route(Board(8, 8), path.front(), path.back())) ++seen[square];
#endif

  Route::iterator walker = route.begin();
  const Square& start = *walker;
  ++walker;
  ostringstream text;
  text << start << ' ' << Square(26, 9);

  const bool right = min_moves(Square("a1"), Square("H8")) == 6 && path.size() == 7 &&
                     seen.size() == 7 && text.str() == "a1 aa10" && path.back() > start;
  return right ? 0 : 1;
}
