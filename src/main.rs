//! The `uno` program.

fn main() -> std::process::ExitCode {
    uno::main()
}
