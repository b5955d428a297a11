//! The `tromino` binary solves boards. Its subcommands draw, generate, test, grade and package.

fn main() -> std::process::ExitCode {
    tromino::internal::tromino_main()
}
