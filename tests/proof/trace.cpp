// Prints the library's own code as SMT-LIB functions of the board w x h, the square (x, y) and the
// target (u, v). It is C++11, because from C++14 the headers ask for literal types.
#include <cstdlib>
#include <exception>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>

#include "symbolic.hpp"

#define KNIGHT_INTEGER symbolic::Integer
#include "knight/distance.hpp"

namespace {

using knight::Board;
using symbolic::Integer;
using symbolic::Term;

void print(const std::string& name, const char* sort, const Term& body) {
  std::cout << "(define-fun " << name << " ((w Int) (h Int) (x Int) (y Int) (u Int) (v Int)) "
            << sort;
  for (const Term& binding : symbolic::trace().bindings)
    std::cout << "\n(let ((" << binding << "))";
  std::cout << ' ' << body << std::string(symbolic::trace().bindings.size() + 1, ')') << '\n';
}

void define(const std::string& name, const std::function<Integer()>& code) {
  symbolic::trace() = {};
  const symbolic::Outcome outcome = symbolic::explore([&]() -> Term {
    try {
      return code().term;
    } catch (const std::out_of_range&) {
      return "out-of-range";
    } catch (const std::invalid_argument&) {
      return "invalid-argument";
    }
  });
  print(name, "Int", outcome.value);
  print(name + "-fits", "Bool", outcome.fits);
}

}  // namespace

int main() {
  try {
    const auto variable = [](const char* name) { return Integer(Term(name)); };
    const knight::Square from(variable("x"), variable("y"));
    const knight::Square to(variable("u"), variable("v"));
    define("bounded", [&] { return min_moves(Board(variable("w"), variable("h")), from, to); });
    define("unbounded", [&] { return min_moves(Board::unbounded(), from, to); });
    define("chessboard", [&] { return min_moves(from, to); });
    define("plane", [&] { return knight::detail::unchecked_moves(Board::unbounded(), from, to); });
  } catch (const std::exception& error) {
    std::cerr << "cannot trace the headers: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
