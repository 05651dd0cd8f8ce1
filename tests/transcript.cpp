#include "transcript.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "solver.hpp"

bool operator==(const Transcript& a, const Transcript& b) {
  return a.answers == b.answers && a.messages == b.messages && a.faultless == b.faultless;
}

std::ostream& operator<<(std::ostream& out, const Transcript& transcript) {
  return out << "answers " << cli::quote(transcript.answers) << ", messages "
             << cli::quote(transcript.messages) << (transcript.faultless ? "" : ", a fault");
}

Transcript solve(std::string_view text, const cli::Settings& settings, std::size_t read_size) {
  std::ostringstream answers;
  std::ostringstream messages;
  cli::Output out(answers);
  cli::Input input([&](char* block, std::size_t room) {
    const std::size_t size = text.copy(block, std::min(room, read_size));
    text.remove_prefix(size);
    return size;
  });
  const bool faultless = cli::Solver(settings, input, out, messages).solve();
  return {answers.str(), messages.str(), faultless};
}

Transcript solve_without_shortcut(std::string_view text, cli::Settings settings) {
  settings.bfs = knight::fits_bfs(settings.board);
  if (cli::Shortcut::applies(settings)) throw std::logic_error("the shortcut is still on");
  return solve(text, settings);
}
