//! The `pokerodds` command.

fn main() -> std::process::ExitCode {
    pokerodds::cli::main()
}
