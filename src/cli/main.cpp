#include <exception>
#include <iostream>
#include <new>

#include "answer.hpp"
#include "options.hpp"
#include "solver.hpp"

namespace {

enum Status { faultless = 0, faulty_input = 1, failed = 2 };

Status run(const cli::Options& options) {
  cli::Output out(std::cout);
  if (options.help) {
    out << cli::help_text;
  } else if (options.version) {
    out << "knight-moves " KNIGHT_VERSION "\n";
  } else if (const auto& table = options.table) {
    cli::Answerer(options.settings, out).write_table(table->square, table->notation);
  } else if (options.query) {
    if (const auto cause = cli::Answerer(options.settings, out).answer(*options.query)) {
      std::cerr << cli::message_prefix << *cause << '\n';
      return faulty_input;
    }
  } else {
    cli::Input input;
    if (!cli::Solver(options.settings, input, out, std::cerr).solve()) return faulty_input;
  }
  out.flush();
  return faultless;
}

}  // namespace

int main(int argc, char** argv) {
  bool uses_bfs = false;
  try {
    std::ios::sync_with_stdio(false);
    const cli::Options options = cli::parse_options({argv + 1, argv + argc});
    uses_bfs = options.settings.bfs;
    return run(options);
  } catch (const cli::UsageError& error) {
    std::cerr << cli::message_prefix << error.what() << "\nSee knight-moves --help.\n";
  } catch (const std::bad_alloc&) {
    std::cerr << cli::message_prefix << "there is not enough memory"
              << (uses_bfs ? "; --bfs takes 4 bytes a square\n" : "\n");
  } catch (const std::exception& error) {
    std::cerr << cli::message_prefix << error.what() << '\n';
  }
  return failed;
}
