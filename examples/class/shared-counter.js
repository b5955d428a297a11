// Wrong: the tile's number is read from the counter after the calls have moved it on.
const [k, holeRow, holeColumn] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const board = Array.from({ length: 2 ** k }, () => Array(2 ** k).fill(0));
let tile = 0;

function cover(top, left, side, row, column) {
  if (side === 1) return;
  const half = side / 2;
  tile++;
  for (const [down, right] of [[0, 0], [0, 1], [1, 0], [1, 1]]) {
    let [r, c] = [top + half - 1 + down, left + half - 1 + right];
    if (Math.floor((row - top) / half) === down && Math.floor((column - left) / half) === right) [r, c] = [row, column];
    else board[r][c] = tile;
    cover(top + down * half, left + right * half, half, r, c);
  }
}

cover(0, 0, 2 ** k, holeRow - 1, holeColumn - 1);
console.log(board.map((row) => row.join("\t")).join("\n"));
