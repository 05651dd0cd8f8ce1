// The peer for coordinates: a contestant's tuned solution, with block I/O and no checks of its
// input.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>

#include "knight/formula.hpp"

namespace {

constexpr std::ptrdiff_t block_size = 1 << 16;

std::array<char, block_size> input;
const char* next = input.data();
const char* end = input.data();

std::array<char, block_size + 32> output;
char* put = output.data();

inline int read_byte() {
  if (next == end) {
    next = input.data();
    end = next + std::fread(input.data(), 1, input.size(), stdin);
    if (next == end) return EOF;
  }
  return *next++;
}

inline bool read_number(long long& value) {
  int byte = read_byte();
  while (byte != EOF && byte <= ' ') byte = read_byte();
  if (byte == EOF) return false;
  const bool negative = byte == '-';
  if (negative) byte = read_byte();
  for (value = 0; byte >= '0'; byte = read_byte()) value = value * 10 + byte - '0';
  if (negative) value = -value;
  return true;
}

void flush() {
  std::fwrite(output.data(), 1, static_cast<std::size_t>(put - output.data()), stdout);
  put = output.data();
}

void write_line(long long number) {
  char* const start = put;
  do {
    *put++ = static_cast<char>('0' + number % 10);
    number /= 10;
  } while (number != 0);
  std::reverse(start, put);
  *put++ = '\n';
  if (put - output.data() >= block_size) flush();
}

}  // namespace

int main() {
  long long x1 = 0;
  long long y1 = 0;
  long long x2 = 0;
  long long y2 = 0;
  while (read_number(x1) && read_number(y1) && read_number(x2) && read_number(y2)) {
    write_line(knight::closed_form(x2 - x1, y2 - y1, false));
  }
  flush();
}
