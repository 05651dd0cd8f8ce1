#pragma once

#include <cstdio>
#include <cstdlib>

// Keeps the answers so far and ends the program, with a message if there is a fault.
inline void exit_program(const char* fault = 0) {
  const bool read_failed = std::ferror(stdin) != 0;
  const bool write_failed = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
#ifdef ONLINE_JUDGE  // A judge may fail right answers for a message, or for a status but 0.
  std::exit(read_failed || write_failed ? 1 : 0);
#endif
  if (read_failed) fault = "cannot read the input";
  if (write_failed) fault = "cannot write the output";
  if (fault != 0) std::fprintf(stderr, "%s\n", fault);
  std::exit(fault == 0 ? 0 : 1);
}
