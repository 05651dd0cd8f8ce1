// The loop over lines: headings, the case count, answers, and messages for the rest.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "answer.hpp"
#include "input.hpp"
#include "shortcut.hpp"

namespace cli {

constexpr std::string_view message_prefix = "knight-moves: ";
constexpr std::uint64_t max_messages = 20;

class Solver {
 public:
  Solver(const Settings& settings, Output& out, std::ostream& messages)
      : shortcut_(settings, out),
        answerer_(settings, out),
        settings_(settings),
        out_(out),
        messages_(messages) {}

  // Answers every line as it arrives. Returns whether the input was free of faults.
  [[nodiscard]] bool solve(Input& input) {
    for (std::string_view lines = input.read(); !lines.empty(); lines = input.read()) {
      while (!lines.empty()) take_line(lines);
      out_.flush();
    }
    return finish();
  }

 private:
  bool finish() {
    if (refused_ > max_messages) {
      message() << refused_ << " lines refused in all; the first " << max_messages
                << " are shown\n";
    }
    const bool miscounted = announced_ && *announced_ != found_;
    if (miscounted) {
      message() << "the case count is " << *announced_ << ", but the number of queries is "
                << found_ << '\n';
    }
    const bool only_headings = headings_ > 0 && !announced_ && found_ == 0;
    if (only_headings) message() << "the input holds no query, such as e2 e4\n";
    return refused_ == 0 && !miscounted && !only_headings;
  }

  void take_line(std::string_view& lines) {
    // A line is complete at its CR, so that its answer never waits for an LF that may not come.
    if (std::exchange(after_cr_, false) && lines[0] == '\n') return lines.remove_prefix(1);
    const std::string_view text = first_line(lines);
    const std::size_t size = text.size() + (lines.substr(text.size(), 2) == "\r\n" ? 2 : 1);
    after_cr_ = lines[size - 1] == '\r';

    const Parsed parsed = parse(settings_, text);
    const std::size_t run = shortcut_.answer_run(lines, size, parsed);
    const std::size_t taken = std::max<std::size_t>(run, 1);
    lines.remove_prefix(taken * size);
    line_number_ += taken;
    found_ += run;
    if (run == 0) take_alone(text, parsed);
  }

  void take_alone(std::string_view text, const Parsed& parsed) {
    if (text.size() > max_line_size) {
      return refuse(text, "the line is longer than " + std::to_string(max_line_size) + " bytes");
    }
    if (parsed.kind == Parsed::blank) return;
    if (parsed.kind == Parsed::whole_query) {
      if (const auto cause = answerer_.answer(parsed.query)) return refuse(text, *cause);
      ++found_;
    } else if (found_ == 0 && parsed.kind == Parsed::lone_number && !announced_) {
      announced_ = static_cast<std::uint64_t>(parsed.number);
    } else if (found_ == 0 && may_be_heading(text)) {
      if (++headings_ <= max_messages) report(text, "skipped as a heading");
    } else {
      refuse(text, parsed.cause);
    }
  }

  void refuse(std::string_view text, std::string_view cause) {
    ++found_;
    if (settings_.plain) out_ << "?\n";  // So that answer k still belongs to query k.
    if (++refused_ <= max_messages) report(text, cause);
  }

  void report(std::string_view text, std::string_view remark) {
    message() << "line " << line_number_ << ": " << quote(text) << ": " << remark << '\n';
  }

  std::ostream& message() {
    out_.flush();  // Keeps answers and messages in order on a terminal.
    return messages_ << message_prefix;
  }

  Shortcut shortcut_;
  Answerer answerer_;
  const Settings& settings_;
  Output& out_;
  std::ostream& messages_;
  std::optional<std::uint64_t> announced_;
  std::uint64_t line_number_ = 0;
  std::uint64_t headings_ = 0;
  std::uint64_t found_ = 0;  // Queries, answered or refused.
  std::uint64_t refused_ = 0;
  bool after_cr_ = false;
};

}  // namespace cli
