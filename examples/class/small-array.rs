// Wrong: its array holds boards only up to k = 4.
fn cover(board: &mut [[u32; 16]; 16], tiles: &mut u32, (top, left): (usize, usize), side: usize, gap: (usize, usize)) {
    let half = side / 2;
    if half == 0 {
        return;
    }
    *tiles += 1;
    let tile = *tiles;
    for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let mut inner = (top + half - 1 + down, left + half - 1 + right);
        if ((gap.0 - top) / half, (gap.1 - left) / half) == (down, right) {
            inner = gap;
        } else {
            board[inner.0][inner.1] = tile;
        }
        cover(board, tiles, (top + down * half, left + right * half), half, inner);
    }
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (side, mut board) = (1 << numbers[0], [[0; 16]; 16]);
    cover(&mut board, &mut 0, (0, 0), side, (numbers[1], numbers[2]));
    board[..side].iter().for_each(|row| println!("{:?}", &row[..side]));
}
