//! Cover a 2^k × 2^k board, less one cell, with L-trominoes.

mod board;
mod check;
mod decode;
mod find;
mod format;
mod generate;
mod input;
mod picture;
mod protocol;
mod render;
mod solve;
mod text;
mod tiling;
mod verdict;
