/* Right. Prompts for the side and the hole from 0, and numbers its tiles from 0. */
#include <stdio.h>
#include <stdlib.h>

int board[64][64], next_tile;

void cover(int top, int left, int side, int row, int column) {
    int half = side / 2, tile, quadrant;
    if (side == 1) return;
    tile = next_tile++;
    for (quadrant = 0; quadrant < 4; quadrant++) {
        int t = top + quadrant / 2 * half, l = left + quadrant % 2 * half;
        if (row >= t && row < t + half && column >= l && column < l + half) {
            cover(t, l, half, row, column);
        } else {
            int r = top + half - 1 + quadrant / 2, c = left + half - 1 + quadrant % 2;
            board[r][c] = tile;
            cover(t, l, half, r, c);
        }
    }
}

int main(void) {
    int side, row, column;
    printf("Side: ");
    scanf("%d", &side);
    printf("Hole: ");
    scanf("%d %d", &row, &column);
    cover(0, 0, side, row, column);
    for (row = 0; row < side; row++) {
        for (column = 0; column < side; column++) printf("%5d", board[row][column]);
        printf("\n");
    }
    system("pause");
    return 0;
}
