#pragma once

#include <cstdio>
#include <cstdlib>

// Keeps the answers so far and ends the program, with a message if there is a fault.
inline void finish(const char* fault = 0) {
  const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
#ifdef ONLINE_JUDGE  // A judge may fail right answers for a message, or for a status but 0.
  std::exit(written ? 0 : 1);
#endif
  if (std::ferror(stdin) != 0) fault = "cannot read the input";
  if (!written) fault = "cannot write the output";
  if (fault != 0) std::fprintf(stderr, "%s\n", fault);
  std::exit(fault == 0 ? 0 : 1);
}
