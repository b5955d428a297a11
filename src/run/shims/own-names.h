// The C library declares `y1` and `index` here, and not on Windows. The program's own get other names.
#include <math.h>
#include <string.h>
#include <strings.h>
#include <stdlib.h>
#define y0 own_y0
#define y1 own_y1
#define yn own_yn
#define j0 own_j0
#define j1 own_j1
#define index own_index
#define random own_random
