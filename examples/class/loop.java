// Right. Reads `row column side` from 1 until the input ends.
package homework;

import java.util.Arrays;
import java.util.Scanner;

public class Chessboard {
    static int[][] board;
    static int tiles;

    static void cover(int top, int left, int side, int row, int column) {
        if (side == 1) return;
        int half = side / 2, tile = ++tiles;
        for (int down = 0; down < 2; down++) {
            for (int right = 0; right < 2; right++) {
                boolean hasGap = (row - top) / half == down && (column - left) / half == right;
                int r = hasGap ? row : top + half - 1 + down, c = hasGap ? column : left + half - 1 + right;
                if (!hasGap) board[r][c] = tile;
                cover(top + down * half, left + right * half, half, r, c);
            }
        }
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            int row = input.nextInt(), column = input.nextInt(), side = input.nextInt();
            board = new int[side][side];
            tiles = 0;
            cover(0, 0, side, row - 1, column - 1);
            for (int[] line : board) System.out.println(Arrays.toString(line));
        }
    }
}
