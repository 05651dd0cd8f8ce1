// Answers a run of lines that differ only in their two chessboard squares from a line that the
// grammar accepted. It knows no syntax, and changes nothing but the speed.
#pragma once

#include <array>
#include <cctype>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "answer.hpp"
#include "block.hpp"
#include "device.hpp"
#include "input.hpp"

namespace cli {

template <class Value>
Value load(const char* bytes) {
  Value value{};
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

// A short line, but for its squares. It tests another line eight bytes at a time.
class Layout {
 public:
  static constexpr std::size_t reach = 16;  // How many bytes it loads of any line.

  Layout(std::string_view line, Starts starts) {
    std::array<char, reach> lowest{};
    std::array<char, reach> fixed{};
    for (std::size_t i = 0; i < line.size(); ++i) {
      lowest[i] = line[i];
      fixed[i] = '\xff';
    }
    for (const std::size_t start : starts) {
      lowest[start] = std::isupper(line[start]) != 0 ? 'A' : 'a';
      lowest[start + 1] = '1';
      fixed[start] = '\xf8';  // All but the three lowest bits.
      fixed[start + 1] = '\xf8';
    }
    lowest_ = load<Words>(lowest.data());
    fixed_ = load<Words>(fixed.data());
  }

  [[nodiscard]] bool fits(const char* line) const {
    const auto words = load<Words>(line);
    return (((words[0] - lowest_[0]) & fixed_[0]) | ((words[1] - lowest_[1]) & fixed_[1])) == 0;
  }

 private:
  using Words = std::array<std::uint64_t, 2>;

  Words lowest_;  // The line with both squares set to a1, in its own case.
  Words fixed_;   // A like line exceeds that only by 0 to 7 in each byte of a square.
};

using Name = std::uint16_t;  // The two bytes of a square.

// Less a1, each byte of a square is 0 to 7. So one byte of the index can hold both files, and the
// other both ranks. Either byte order will do, since swapping files and ranks keeps a distance.
inline std::size_t pair_index(std::size_t from, std::size_t to) {
  return from + 8 * to - 9 * std::size_t{load<Name>("a1")};
}

constexpr auto tabulate_moves() {
  std::array<char, 0x4000> digits{};
  for (int files = 0; files < 64; ++files) {
    for (int ranks = 0; ranks < 64; ++ranks) {
      const Moves moves = knight::min_moves({files % 8, ranks % 8}, {files / 8, ranks / 8});
      const int index = files + 256 * ranks;
      digits[static_cast<std::size_t>(index)] = static_cast<char>('0' + moves);
    }
  }
  return digits;
}

// Each pair's distance, at its pair_index. The compiler fills it. It is not constexpr, so that a
// compiler that runs out of steps leaves the work to start-up.
inline const auto move_digits = tabulate_moves();

class Shortcut {
 public:
  static bool applies(const Settings& settings) {
    return settings.board.last() == Square("h8") && !settings.from && !settings.path &&
           !settings.draw && !settings.bfs;
  }

  // Requires settings to which it applies.
  Shortcut(const Settings& settings, Output& out) : settings_(settings), out_(out) {
    prepare_more_answers();
  }

  // Answers the input's next line, which was parsed so, and like lines after it. Returns how many;
  // 0 leaves the line to the caller.
  std::size_t answer_run(const Line& line, const Parsed& parsed) {
    // On the chessboard, only a leading zero makes a name longer than two bytes.
    const auto is_short = [&](Square square, std::size_t start) {
      return settings_.board.contains(square) && line.text[start + 1] != '0';
    };
    const auto& [from, to, notation] = parsed.query;
    if (parsed.kind != Parsed::whole_query || notation != Notation::algebraic) return 0;
    if (line.bytes.size() > Layout::reach) return 0;
    if (!is_short(from, parsed.starts[0]) || !is_short(to, parsed.starts[1])) return 0;
    return settings_.plain ? run<true>(line.bytes, parsed.starts)
                           : run<false>(line.bytes, parsed.starts);
  }

 private:
  static_assert(Layout::reach <= Input::overrun);

  // Where the parts that differ stand in a sentence.
  static constexpr std::size_t from_at = sentence[0].size();
  static constexpr std::size_t to_at = from_at + sizeof(Name) + sentence[1].size();
  static constexpr std::size_t digit_at = to_at + sizeof(Name) + sentence[2].size();
  static constexpr std::size_t sentence_size = digit_at + 1 + sentence[3].size() + 1;

  // How many answers go into one write. A file is fastest with many whole pages. A pipe is fastest
  // with what it holds, since its reader then works while the next answers are made.
  static constexpr std::size_t file_run = 8192;
  static constexpr std::size_t pipe_run = std::size_t{64} * 1024 / sentence_size;

  static std::string answer_template(bool plain) {
    if (plain) return "?\n";
    std::string text(sentence[0]);
    text.append("??").append(sentence[1]).append("??").append(sentence[2]);
    return text.append("?").append(sentence[3]).append("\n");
  }

  static bool writes_to_pipe() {
    static const bool is_pipe = type_of("/dev/stdout") == file_type::fifo;
    return is_pipe;
  }

  // A few more each time that a run uses them all, so that a small file pays for few.
  void prepare_more_answers() {
    const std::size_t wanted = prepared_ + 64;
    if (wanted > file_run || (wanted > pipe_run && writes_to_pipe())) return;
    const std::string pattern = answer_template(settings_.plain);
    for (; prepared_ < wanted; ++prepared_) {
      pattern.copy(answers_.data() + prepared_ * pattern.size(), pattern.size());
    }
  }

  template <bool Plain>
  std::size_t run(std::string_view first_line, Starts starts) {
    constexpr std::size_t answer_size = Plain ? 2 : sentence_size;
    const Layout layout(first_line, starts);
    // Locals stay in registers, where members would be loaded again after each byte written.
    const char* const answers_end = answers_.data() + prepared_ * answer_size;
    const char* line = first_line.data();
    char* answer = answers_.data();
    while (answer != answers_end && layout.fits(line)) {        // The zero after a block fits none.
      const Name from = load<Name>(line + starts[0]) | 0x2020;  // In lower case.
      const Name to = load<Name>(line + starts[1]) | 0x2020;
      answer[Plain ? 0 : digit_at] = move_digits[pair_index(from, to)];
      if constexpr (!Plain) {
        std::memcpy(answer + from_at, &from, sizeof from);
        std::memcpy(answer + to_at, &to, sizeof to);
      }
      line += first_line.size();
      answer += answer_size;
    }
    const auto size = static_cast<std::size_t>(answer - answers_.data());
    out_ << std::string_view(answers_.data(), size);
    if (answer == answers_end) prepare_more_answers();
    return size / answer_size;
  }

  Block<file_run * sentence_size> answers_;  // Prepared, so that one costs only what differs.
  const Settings& settings_;
  Output& out_;
  std::size_t prepared_ = 0;  // How many copies of the template are in answers_.
};

}  // namespace cli
