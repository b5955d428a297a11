// Accepts, with exit code 42, only an input that is laid out exactly as the statement says.
#include <cstdio>
#include <cstdlib>

enum Count { COUNT_AUTO, COUNT_LINE, COUNT_NONE, COUNT_UNTILZERO };

// The format and the limits.
constexpr Count COUNT = COUNT_{{ self::enumerator(format.count) }};
constexpr bool SIZE_ALONE = {{ format.case_lines == crate::CaseLines::Two }};  // on a line of its own
constexpr bool SIZE_IS_SIDE = {{ format.size == crate::Size::Side }};
constexpr int BASE = {{ format.column_number(0) }};
constexpr int SMALLEST_K = {{ problem.sizes.start() }};
constexpr int LARGEST_K = {{ problem.sizes.end() }};
constexpr long MOST_CASES = {{ problem.limits.cases }};
constexpr long MOST_CELLS = {{ problem.limits.cells }};  // of all the boards of one file

static void require(bool holds, const char *rule) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", rule);
  std::exit(43);
}

static long number(long lowest, long highest, char ending) {
  long value = 0;
  int digits = 0, next;
  for (; (next = std::getchar()) >= '0' && next <= '9'; digits++) {
    require(digits == 0 || value > 0, "a number has no leading zero");
    value = value * 10 + next - '0';
    require(value <= highest, "a number is within its limits");
  }
  require(digits > 0 && value >= lowest, "a number is within its limits");
  require(next == ending, "each number is followed by the one space or line feed that the statement gives it");
  return value;
}

static bool comes_next(int wanted) { return std::ungetc(std::getchar(), stdin) == wanted; }

int main() {
  constexpr bool COUNTED = COUNT == COUNT_AUTO || COUNT == COUNT_LINE;
  constexpr char AFTER_SIZE = SIZE_ALONE ? '\n' : ' ';
  long cases = COUNTED ? number(1, MOST_CASES, '\n') : MOST_CASES, cells = 0;
  do {
    long side = SIZE_IS_SIDE ? number(1L << SMALLEST_K, 1L << LARGEST_K, AFTER_SIZE) : 1L << number(SMALLEST_K, LARGEST_K, AFTER_SIZE);
    require((side & (side - 1)) == 0, "a side is a power of two");
    number(BASE, side - 1 + BASE, ' ');
    number(BASE, side - 1 + BASE, '\n');
    require((cells += side * side) <= MOST_CELLS, "the boards together are within their limit");
  } while (--cases > 0 && (COUNTED || !comes_next(COUNT == COUNT_NONE ? EOF : '0')));
  if (COUNT == COUNT_UNTILZERO) number(0, 0, '\n');
  require(comes_next(EOF), "nothing follows the last case");
  return 42;
}

