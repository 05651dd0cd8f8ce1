#pragma once

#include <cstdio>

// White space, EOF, and what may close a file: a zero byte or Ctrl-Z (26).
inline bool ends_word(int c) { return c == ' ' || ('\t' <= c && c <= '\r') || c <= 0 || c == 26; }

// The first byte of the next word, or EOF. Skips a byte-order mark too.
inline int start_word() {
  for (;;) {
    const int c = std::getchar();
    if (c == 0xef && std::getchar() == 0xbb && std::getchar() == 0xbf) continue;
    if (c == EOF || !ends_word(c)) return c;
  }
}
