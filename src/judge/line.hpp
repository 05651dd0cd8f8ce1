#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string>

#include "finish.hpp"

// Reads a line up to LF, CRLF or CR, less a byte-order mark and the blanks around it. Returns
// false at the end. fgets would neither stop at CR nor show a zero byte, and getchar is too slow.
inline bool read_line(std::string& line) {
  static const std::string blanks(" \t\r\n\x1a\0", 6);  // Ctrl-Z and zero may close a file.
  static std::string text;
  static std::size_t next = 0;
  if (text.size() - next < 4096 + 2 && std::feof(stdin) == 0) {  // A longest line and its CRLF.
    char more[16384];
    text.erase(0, next).append(more, std::fread(more, 1, sizeof more, stdin));
    next = 0;
    if (std::ferror(stdin) != 0) finish();
  }
  if (next == text.size()) return false;

  line.assign(text, next, std::strcspn(text.c_str() + next, "\r\n"));
  next += line.size();
  if (line.size() > 4096) finish("a line is longer than 4096 bytes");
  if (text.c_str()[next] != 0) {
    next += text.compare(next, 2, "\r\n") == 0 ? 2U : 1U;
  } else if (text.find_first_not_of(blanks, next) == std::string::npos &&
             line.find("\xff\xfe") != 0) {
    next = text.size();
  } else {
    finish("a zero byte, as in UTF-16; save the input as ASCII or UTF-8");
  }

  while (line.compare(0, 3, "\xef\xbb\xbf") == 0) line.erase(0, 3);
  line.erase(line.find_last_not_of(blanks) + 1).erase(0, line.find_first_not_of(blanks));
  return true;
}
