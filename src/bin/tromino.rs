//! Solves boards, and has the commands around that.

fn main() -> std::process::ExitCode {
    tromino::internal::tromino_main()
}
