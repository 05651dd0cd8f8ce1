// From one query to its answer.
#pragma once

#include <optional>

#include "options.hpp"
#include "output.hpp"
#include "query.hpp"

namespace cli {

// Writes the answer, or else writes nothing and says why.
[[nodiscard]] std::optional<Refusal> answer(Output& out, const Options& options,
                                            const Query& query);

}  // namespace cli
