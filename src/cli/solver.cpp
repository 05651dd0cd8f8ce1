#include "solver.hpp"

#include <string>
#include <variant>

#include "answer.hpp"
#include "fast_path.hpp"

namespace cli {

constexpr std::uint64_t max_messages = 20;

void Solver::feed(std::string_view block) {
  const bool fast = suits_fast_path(options_);
  while (!block.empty()) {
    if (fast && splitter_.at_line_start()) lines_ += answer_judge_lines(out_, block);
    if (const auto line = splitter_.take(block)) take_line(*line);
  }
  out_.flush();
}

bool Solver::finish() {
  if (const auto line = splitter_.rest()) take_line(*line);
  out_.flush();
  if (refused_lines_ > max_messages) {
    messages_ << message_prefix << refused_lines_ << " lines refused in all; the first "
              << max_messages << " are shown\n";
  }
  return refused_lines_ == 0;
}

void Solver::take_line(std::string_view line) {
  ++lines_;
  if (line.size() > max_line_size) {
    return refuse(line, {"the line is longer than " + std::to_string(max_line_size) + " bytes"});
  }
  const Parsed parsed = parse(line);
  const bool is_case_count =
      std::holds_alternative<LoneNumber>(parsed) && lines_ == blank_lines_ + 1;
  if (const auto* query = std::get_if<Query>(&parsed)) {
    if (const auto refusal = answer(out_, options_, *query)) refuse(line, *refusal);
  } else if (std::holds_alternative<Blank>(parsed)) {
    ++blank_lines_;
  } else if (!is_case_count) {
    refuse(line, why_no_query(parsed));
  }
}

void Solver::refuse(std::string_view line, const Refusal& refusal) {
  if (++refused_lines_ > max_messages) return;
  out_.flush();  // Keeps answers and messages in order on a terminal.
  messages_ << message_prefix << "line " << lines_ << ": " << quote(line) << ": " << refusal.cause
            << '\n';
}

}  // namespace cli
