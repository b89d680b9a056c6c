//! The `completions` and `man` commands, whose output is generated from the clap definitions.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use super::output::print_bytes;

pub fn print_completions(shell: Shell) -> Result<()> {
    // Generate into a buffer, because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    print_bytes(&script)
}

/// Prints a single manual page that covers every subcommand. By default, `clap_mangen` would refer
/// the reader to a separate page for each one.
pub fn print_man_page() -> Result<()> {
    let root = Cli::command();
    let (man, mut page) = (Man::new(root.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in root.get_subcommands() {
        let (man, mut section) = (Man::new(command.clone().disable_help_flag(true)), Vec::new());
        man.render_synopsis_section(&mut section)?;
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        let section = String::from_utf8(section)?;
        let heading = format!(".SH \"COMMAND: {}\"", command.get_name());
        let body = section.lines().map(|line| match line {
            ".SH SYNOPSIS" => &heading,
            _ if line.starts_with(".SH") => ".PP",
            _ => line,
        });
        page.extend(body.flat_map(|line| line.bytes().chain([b'\n'])));
    }
    let examples =
        super::EXAMPLES.replacen("Examples:", ".SH EXAMPLES\n.nf", 1).replace('-', "\\-");
    page.extend(format!("{}\n.fi\n", examples.replace('\'', "\\(aq")).bytes());
    print_bytes(&page)
}
