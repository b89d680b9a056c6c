//! The program. All of it is in the library.

fn main() -> std::process::ExitCode {
    tui_2048::run()
}
