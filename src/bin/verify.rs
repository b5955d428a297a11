//! The `verify` binary gives an output its verdict, for a person or for a judge system.

fn main() -> std::process::ExitCode {
    tromino::internal::verify_main()
}
