//! The `offhand` program.

fn main() -> std::process::ExitCode {
    offhand::run()
}
