"""Wrong: every row of the board is the same list."""
from itertools import count

numbers = count(1)


def cover(top: int, left: int, side: int, gap: tuple[int, int]) -> None:
    half = side // 2
    if half == 0:
        return
    tile = next(numbers)
    for down, right in ((0, 0), (0, 1), (1, 0), (1, 1)):
        inner = (top + half - 1 + down, left + half - 1 + right)
        if (gap[0] >= top + half, gap[1] >= left + half) == (down, right):
            inner = gap
        else:
            board[inner[0]][inner[1]] = tile
        cover(top + down * half, left + right * half, half, inner)


size = 2 ** int(input("k = "))
x, y = map(int, input("x y = ").split())
board = [[-1] * size] * size
cover(0, 0, size, (y - 1, x - 1))
print(board)
