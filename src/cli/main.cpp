#include <exception>
#include <iostream>
#include <string_view>

#include "answer.hpp"
#include "drawing.hpp"
#include "input.hpp"
#include "options.hpp"
#include "output.hpp"
#include "solver.hpp"

namespace {

enum Status { all_answered = 0, some_refused = 1, failed = 2 };

Status run(const cli::Options& options, cli::Output& out) {
  if (options.help) {
    out << cli::help_text;
  } else if (options.version) {
    out << "knight-moves " KNIGHT_VERSION "\n";
  } else if (options.table) {
    cli::write_table(out, options, *options.table);
  } else if (options.query) {
    if (const auto refusal = cli::answer(out, options, *options.query)) {
      std::cerr << cli::message_prefix << refusal->cause << '\n';
      return some_refused;
    }
  } else {
    cli::Input input;
    cli::Solver solver(options, out, std::cerr);
    for (auto block = input.read(); !block.empty(); block = input.read()) solver.feed(block);
    if (!solver.finish()) return some_refused;
  }
  out.flush();
  return all_answered;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    std::ios::sync_with_stdio(false);
    cli::Output out(std::cout);
    return run(cli::parse_options({argv + 1, argv + argc}), out);
  } catch (const cli::UsageError& error) {
    std::cerr << cli::message_prefix << error.what() << "\nSee knight-moves --help.\n";
  } catch (const std::exception& error) {
    std::cerr << cli::message_prefix << error.what() << '\n';
  }
  return failed;
}
