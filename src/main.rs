//! The entry point. All of the program's logic is in the library.

fn main() -> std::process::ExitCode {
    tui_2048::run()
}
