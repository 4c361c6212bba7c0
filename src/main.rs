//! The `gadgetry` command.

mod cli;
mod quoting;

fn main() -> std::process::ExitCode {
    cli::run()
}
