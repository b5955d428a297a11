//! Puts one bug at a time into the textbook's program, and checks the feedback that its author
//! gets.

use crate::class::expect;
use crate::support::Folder;

const RIGHT: &str = r#"#include <stdio.h>
int board[64][64], tile;
void cover(int tr, int tc, int dr, int dc, int size) {
    if (size == 1) return;
    int t = ++tile, s = size / 2;
    if (dr < tr + s && dc < tc + s) cover(tr, tc, dr, dc, s);
    else { board[tr + s - 1][tc + s - 1] = t; cover(tr, tc, tr + s - 1, tc + s - 1, s); }
    if (dr < tr + s && dc >= tc + s) cover(tr, tc + s, dr, dc, s);
    else { board[tr + s - 1][tc + s] = t; cover(tr, tc + s, tr + s - 1, tc + s, s); }
    if (dr >= tr + s && dc < tc + s) cover(tr + s, tc, dr, dc, s);
    else { board[tr + s][tc + s - 1] = t; cover(tr + s, tc, tr + s, tc + s - 1, s); }
    if (dr >= tr + s && dc >= tc + s) cover(tr + s, tc + s, dr, dc, s);
    else { board[tr + s][tc + s] = t; cover(tr + s, tc + s, tr + s, tc + s, s); }
}
int main(void) {
    int cases, k, r, c;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d %d", &k, &r, &c);
        int n = 1 << k;
        tile = 0;
        board[r][c] = 0;
        cover(0, 0, r, c, n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) printf("%5d", board[i][j]);
            printf("\n");
        }
    }
}
"#;

#[test]
fn the_feedback_points_at_the_quadrant_the_size_or_the_mistake() {
    let bugs = [
        (
            "edge-of-a-quadrant.c",
            "dr < tr + s && dc >= tc + s",
            "dr < tr + s && dc > tc + s",
            "wrong-answer",
            "top right quadrant",
        ),
        (
            "edge-of-a-half.c",
            "dr < tr + s",
            "dr <= tr + s",
            "wrong-answer",
            "`<` or `<=`",
        ),
        (
            "no-offset-in-a-test.c",
            "dr >= tr + s && dc < tc + s",
            "dr >= tr + s && dc < s",
            "wrong-answer",
            "top right quadrant",
        ),
        (
            "offset-in-a-call.c",
            "cover(tr + s, tc, dr, dc, s)",
            "cover(tr, tc + s, dr, dc, s)",
            "wrong-answer",
            "bottom left quadrant",
        ),
        (
            "gap-in-a-call.c",
            "tc + s, tr + s - 1, tc + s, s)",
            "tc + s, dr, dc, s)",
            "wrong-answer",
            "top right quadrant",
        ),
        (
            "centre-cell.c",
            "board[tr + s][tc + s - 1] = t",
            "board[tr + s - 1][tc + s - 1] = t",
            "wrong-answer",
            "bottom left quadrant",
        ),
        (
            "call-left-out.c",
            " cover(tr + s, tc + s, tr + s, tc + s, s);",
            "",
            "wrong-answer",
            "bottom right quadrant",
        ),
        (
            "number-read-late.c",
            "= t;",
            "= tile;",
            "wrong-answer",
            "local variable",
        ),
        (
            "number-never-grows.c",
            "++tile",
            "tile + 1",
            "wrong-answer",
            "its own number",
        ),
        (
            "base-case.c",
            "size == 1",
            "size == 2",
            "wrong-answer",
            "a level too soon",
        ),
        (
            "counter-not-reset.c",
            "tile = 0;",
            "",
            "wrong-answer",
            "Reset the counter",
        ),
        (
            "hole-not-cleared.c",
            "board[r][c] = 0;",
            "",
            "wrong-answer",
            "reset between cases",
        ),
        (
            "side-is-twice-k.c",
            "1 << k",
            "2 * k",
            "unreadable",
            "the size that it reads",
        ),
        (
            "last-row-left-out.c",
            "i < n;",
            "i < n - 1;",
            "unreadable",
            "loop over rows",
        ),
        (
            "narrow-columns.c",
            "%5d",
            "%3d",
            "unreadable",
            "right up to k = 5",
        ),
    ];
    let class = bugs.map(|(name, right, wrong, verdict, words)| {
        assert!(RIGHT.contains(right), "{name}");
        (name, RIGHT.replace(right, wrong), verdict, words)
    });
    let class = [
        &class[..],
        &[("right.c", RIGHT.into(), "accepted", "from 0")],
    ]
    .concat();
    let folder = Folder::new();
    for (name, mark) in expect(&folder, "--detect-input", &class) {
        let blames_a_convention = ["row-column-swapped", "off-by-one", "rows-flipped"]
            .map(|kind| mark.to_string().contains(kind));
        assert_eq!(blames_a_convention, [false; 3], "{name}: {mark}");
    }
}
