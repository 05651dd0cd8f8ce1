#pragma once

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <string>

#include "finish.hpp"

inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == 26; }  // 26 is Ctrl-Z.

// Reads a line up to LF, CRLF or CR, less a byte-order mark and the blanks around it. Returns
// false at the end. fgets would neither stop at CR nor show a zero byte, and getchar is too slow.
inline bool read_line(std::string& line) {
  static std::string text;
  static std::size_t next = 0;
  if (text.size() - next < 4096 + 2 && std::feof(stdin) == 0) {  // A longest line and its CRLF.
    char more[32768];
    text.erase(0, next).append(more, std::fread(more, 1, sizeof more, stdin));
    next = 0;
    if (std::ferror(stdin) != 0) finish();
  }
  if (next == text.size()) return false;

  const char* start = text.c_str() + next;
  const std::size_t size = std::strcspn(start, "\r\n");
  const char* end = start + size;
  if (size > 4096) finish("a line is longer than 4096 bytes");
  if (end[0] != 0) {
    next += size + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
  } else if (text.find_first_not_of("\0\r\n \t\x1a", next + size, 6) == std::string::npos &&
             std::strncmp(start, "\xff\xfe", 2) != 0) {
    next = text.size();  // Zero bytes may close a file.
  } else {
    finish("a zero byte, as in UTF-16; save the input as ASCII or UTF-8");
  }

  while (std::strncmp(start, "\xef\xbb\xbf", 3) == 0) start += 3;
  while (is_blank(*start)) ++start;
  while (end > start && is_blank(end[-1])) --end;
  line.assign(start, static_cast<std::size_t>(end - start));
  return true;
}
