// Right. Reads a count, then `k row column` from 1, and prints a letter for each shape.
#include <iostream>
#include <string>
#include <vector>

std::vector<std::string> board;

void cover(int top, int left, int side, int row, int column) {
    if (side == 1) return;
    int half = side / 2;
    bool south = row >= top + half, east = column >= left + half;
    char letter = south ? (east ? 'a' : 'b') : (east ? 'c' : 'd');
    for (int down = 0; down < 2; down++)
        for (int right = 0; right < 2; right++) {
            int r = top + half - 1 + down, c = left + half - 1 + right;
            bool has_the_gap = down == south && right == east;
            if (!has_the_gap) board[r][c] = letter;
            cover(top + down * half, left + right * half, half, has_the_gap ? row : r, has_the_gap ? column : c);
        }
}

int main() {
    int cases, k, row, column;
    std::cin >> cases;
    while (cases-- && std::cin >> k >> row >> column) {
        board.assign(1 << k, std::string(1 << k, '*'));
        cover(0, 0, 1 << k, row - 1, column - 1);
        for (const std::string &line : board) std::cout << line << '\n';
    }
}
