//! Tests that start `tromino` or `verify`.

mod cli;
mod corpus;
mod formats;
mod generate;
mod grade;
mod package;
mod pictures;
mod protocols;
