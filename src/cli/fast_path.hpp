// Answers the judge's own form of line, "e2 e4" with LF or CRLF, without parsing or formatting.
#pragma once

#include <cstddef>
#include <string_view>

#include "options.hpp"
#include "output.hpp"

namespace cli {

// Whether these options ask for just the judge's answers.
bool suits_fast_path(const Options& options);

// Answers and removes such lines at the front of the block, and returns how many. It reads ahead,
// so it never takes the block's last byte.
std::size_t answer_judge_lines(Output& out, std::string_view& block);

}  // namespace cli
