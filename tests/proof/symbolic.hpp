// An integer that records what is done to it, as SMT-LIB terms, and a walk down every branch of
// code that uses it. An operation that is not modelled here fails to compile or to link.
#pragma once

#include <algorithm>
#include <cstddef>
#include <deque>
#include <functional>
#include <iosfwd>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace symbolic {

using Term = std::string;

struct Step {
  Term term;
  bool is_test;  // Otherwise it is the result of arithmetic.
};

// One run of the code. It follows the given choices, and takes every further test as true.
struct Run {
  std::vector<bool> choices;
  std::vector<Step> steps;
  std::map<Term, bool> decided;
  std::map<Term, long long> pinned;  // Terms that this run has found equal to a constant.
};

struct Trace {
  std::map<Term, Term> names;  // Equal expressions share one name.
  std::vector<Term> bindings;  // "name expression", each after those that it uses.
  Run run;
};

inline Trace& trace() {
  static Trace current;
  return current;
}

inline Term name(const Term& expression) {
  const Term whole = "(" + expression + ")";
  const auto entry = trace().names.emplace(whole, "t" + std::to_string(trace().names.size()));
  if (entry.second) trace().bindings.push_back(entry.first->second + " " + whole);
  return entry.first->second;
}

inline Term either(const Term& test, const Term& yes, const Term& no) {
  return yes == no ? yes : name("ite " + test + " " + yes + " " + no);
}

inline bool branch(const Term& expression) {
  const Term test = name(expression);
  Run& run = trace().run;
  if (run.decided.count(test) == 0) {
    const std::size_t depth = run.decided.size();
    if (depth == run.choices.size()) run.choices.push_back(true);
    run.decided[test] = run.choices[depth];
    run.steps.push_back({test, true});
  }
  return run.decided[test];
}

struct Integer {
  // With all three, an unsigned or a floating value is ambiguous.
  Integer(long long number) : term(std::to_string(number)), is_constant(true), value(number) {}
  Integer(long number) : Integer(static_cast<long long>(number)) {}
  Integer(int number) : Integer(static_cast<long long>(number)) {}
  explicit Integer(Term text) : term(std::move(text)) {}

  // Never defined. They let to_string compile, which the proof does not run.
  template <class Native>
  explicit operator Native() const;
  friend std::ostream& operator<<(std::ostream& out, const Integer& integer);

  Term term;
  bool is_constant = false;
  long long value = 0;
};

using Operand = const Integer&;

inline Integer arithmetic(const std::string& operation, Operand a, Operand b) {
  const Term result = name(operation + " " + a.term + " " + b.term);
  trace().run.steps.push_back({result, false});
  return Integer(result);
}

// Constants are worked out at once where they fit, so that no impossible path is walked.
inline Integer operator+(Operand a, Operand b) {
  long long sum = 0;
  const bool fits = !__builtin_add_overflow(a.value, b.value, &sum);
  return a.is_constant && b.is_constant && fits ? sum : arithmetic("+", a, b);
}
inline Integer operator*(Operand a, Operand b) {
  long long product = 0;
  const bool fits = !__builtin_mul_overflow(a.value, b.value, &product);
  return a.is_constant && b.is_constant && fits ? product : arithmetic("*", a, b);
}
inline Integer operator-(Operand a, Operand b) { return arithmetic("-", a, b); }
inline Integer operator-(Operand a) { return -1 * a; }
inline Integer operator/(Operand a, Operand b) {
  if (!b.is_constant || b.value < 1) throw std::runtime_error("a divisor is no positive constant");
  return arithmetic("quotient", a, b);
}
inline Integer operator%(Operand a, Operand b) { return a - a / b * b; }

inline bool operator==(Operand a, Operand b) {
  std::map<Term, long long>& pinned = trace().run.pinned;
  if (b.is_constant && a.is_constant) return a.value == b.value;
  if (b.is_constant && pinned.count(a.term) != 0) return pinned[a.term] == b.value;
  const bool equal = branch("= " + a.term + " " + b.term);
  if (b.is_constant && equal) pinned[a.term] = b.value;
  return equal;
}
inline bool operator<(Operand a, Operand b) {
  return a.is_constant && b.is_constant ? a.value < b.value : branch("< " + a.term + " " + b.term);
}
inline bool operator!=(Operand a, Operand b) { return !(a == b); }
inline bool operator>(Operand a, Operand b) { return b < a; }
inline bool operator<=(Operand a, Operand b) { return !(b < a); }
inline bool operator>=(Operand a, Operand b) { return !(a < b); }

struct Outcome {
  Term value;
  Term fits;  // Whether all the arithmetic on the way fits 64 bits.
};

// Runs the code along the choices. Then it backs up to first_step, and at each test on the way
// joins in the outcome of the false side.
// NOLINTNEXTLINE(misc-no-recursion): it is as deep as the code has tests on one path.
inline Outcome explore(const std::function<Term()>& code, std::vector<bool> choices = {},
                       std::size_t first_step = 0) {
  trace().run = {std::move(choices), {}, {}, {}};
  Outcome outcome = {code(), "true"};
  Run run = trace().run;
  for (; run.steps.size() > first_step; run.steps.pop_back()) {
    const Term& term = run.steps.back().term;
    if (run.steps.back().is_test) {
      run.choices.back() = false;
      const Outcome no = explore(code, run.choices, run.steps.size());
      run.choices.pop_back();
      outcome = {either(term, outcome.value, no.value), either(term, outcome.fits, no.fits)};
    } else {
      outcome.fits = name("and (int64 " + term + ") " + outcome.fits);
    }
  }
  return outcome;
}

}  // namespace symbolic

// Only for speed: one term in place of two paths.
template <>
inline symbolic::Operand std::max(symbolic::Operand a, symbolic::Operand b) {
  static std::deque<symbolic::Integer> results;
  const symbolic::Term less = symbolic::name("< " + a.term + " " + b.term);
  results.emplace_back(symbolic::either(less, b.term, a.term));
  return results.back();
}
