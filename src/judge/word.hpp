#pragma once

#include <cstdio>

#include "finish.hpp"

// White space, EOF, and what may close a file: a zero byte or Ctrl-Z (26).
inline bool is_blank(int c) { return c == ' ' || ('\t' <= c && c <= '\r') || c <= 0 || c == 26; }

// The first byte of the next word, or EOF. Skips a byte-order mark too.
inline int start_word() {
  for (;;) {
    const int c = std::getchar();
    if (c == 0xef && std::getchar() == 0xbb && std::getchar() == 0xbf) continue;
    if (c >= 0xfe) finish("the input looks like UTF-16; save it as ASCII or UTF-8");
    if (c == EOF || !is_blank(c)) return c;
  }
}
