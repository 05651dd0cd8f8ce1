// The loop over lines: headings, the case count, answers, and messages for the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "answer.hpp"
#include "heading.hpp"
#include "input.hpp"
#include "shortcut.hpp"

namespace cli {

constexpr std::string_view message_prefix = "knight-moves: ";
constexpr const char* heading_advice =
    "; if this is a heading, it must be removed: columns are read by position, not by name";
constexpr std::uint64_t max_messages = 20;

class Solver {
 public:
  Solver(const Settings& settings, Input& input, Output& out, std::ostream& messages)
      : answerer_(settings, out),
        settings_(settings),
        input_(input),
        out_(out),
        messages_(messages) {
    if (Shortcut::applies(settings)) shortcut_.emplace(settings, out);
  }

  // Answers every line as it arrives. Returns whether the input was free of faults.
  // Flattened into one loop, for speed. Large parts that few lines need are marked noinline.
  [[nodiscard, gnu::flatten]] bool solve() {
    while (input_.read()) {
      while (const std::optional<Line> line = input_.peek()) input_.skip(*line, take(*line));
      out_.flush();
    }
    return sum_up();
  }

 private:
  // Deals with this line, and perhaps like ones after it. Returns how many.
  std::size_t take(const Line& line) {
    if (line.text.size() > max_line_size) {
      refuse(line.text, "the line is longer than " + std::to_string(max_line_size) + " bytes");
      return 1;
    }
    const Parsed parsed = parse(settings_, line.text);
    const std::size_t run = shortcut_ ? shortcut_->answer_run(line, parsed) : 0;
    answered_ += run;
    if (run > 0) return run;
    take_alone(line.text, parsed);
    return 1;
  }

  void take_alone(std::string_view text, const Parsed& parsed) {
    if (parsed.kind == Parsed::whole_query) {
      if (const auto cause = answerer_.answer(parsed.query)) return skip_or_refuse(text, *cause);
      ++answered_;
    } else if (parsed.kind == Parsed::lone_number) {
      if (answered_ > 0 || announced_) {
        return refuse(text, parsed.cause + "; a case count must stand once, above the first query");
      }
      announced_ = static_cast<std::uint64_t>(parsed.number);
      refused_above_count_ = refused_;
    } else if (parsed.kind == Parsed::refused) {
      skip_or_refuse(text, parsed.cause);
    }
  }

  // For a line that has no answer. Even a query may be a heading: V1,V2 is off the chessboard.
  [[gnu::noinline]] void skip_or_refuse(std::string_view text, const std::string& cause) {
    const bool is_first = answered_ == 0 && headings_ == 0 && refused_ == 0;
    if (answered_ == 0 && is_heading(settings_, text)) {
      if (++headings_ <= max_messages) report(text) << "skipped as a heading\n";
    } else if (is_first && !is_plain_data(settings_, text)) {
      refuse(text, cause + heading_advice);
    } else {
      refuse(text, cause);
    }
  }

  [[gnu::noinline]] void refuse(std::string_view text, std::string_view cause) {
    if (settings_.plain) out_ << "?\n";  // So that answer k still belongs to query k.
    if (++refused_ <= max_messages) report(text) << cause << '\n';
  }

  bool sum_up() {
    report_total(headings_, "skipped");
    report_total(refused_, "refused");
    const std::uint64_t queries = answered_ + refused_ - refused_above_count_;
    const bool miscounted = announced_ && *announced_ != queries;
    if (miscounted) {
      message() << "the case count is " << *announced_ << ", but the number of queries is "
                << queries
                << (queries > answered_ ? ", counting the refused lines below it\n" : "\n");
    }
    const bool only_headings = headings_ > 0 && !announced_ && queries == 0;
    if (only_headings) message() << "the input holds no query, such as e2 e4\n";
    return refused_ == 0 && !miscounted && !only_headings;
  }

  void report_total(std::uint64_t lines, std::string_view fate) {
    if (lines <= max_messages) return;
    message() << lines << " lines " << fate << " in all; the first " << max_messages
              << " are shown\n";
  }

  std::ostream& report(std::string_view text) {
    return message() << "line " << input_.line_number() << ": " << quote(text) << ": ";
  }

  std::ostream& message() {
    out_.flush();  // Keeps answers and messages in order on a terminal.
    return messages_ << message_prefix;
  }

  std::optional<Shortcut> shortcut_;
  Answerer answerer_;
  const Settings& settings_;
  Input& input_;
  Output& out_;
  std::ostream& messages_;
  std::optional<std::uint64_t> announced_;
  std::uint64_t headings_ = 0;
  std::uint64_t answered_ = 0;
  std::uint64_t refused_ = 0;
  std::uint64_t refused_above_count_ = 0;
};

}  // namespace cli
