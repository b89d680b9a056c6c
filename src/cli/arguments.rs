//! Parses the command line. clap quotes a wrong argument as it came, so that is made safe here.

use clap::Parser;
use clap::builder::StyledStr;
use clap::error::ContextValue;

use super::Cli;
use crate::text::printable;

/// Exits after a usage error, the help or the version.
pub fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| made_safe(error).exit())
}

fn made_safe(mut error: clap::Error) -> clap::Error {
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        let safe = match value {
            ContextValue::String(text) => ContextValue::String(spelt_out(&text)),
            ContextValue::Strings(texts) => {
                ContextValue::Strings(texts.iter().map(|text| spelt_out(text)).collect())
            }
            // A tip may quote the argument among its own colour codes, so it loses both.
            ContextValue::StyledStrs(tips) => ContextValue::StyledStrs(
                tips.iter().map(|tip| StyledStr::from(spelt_out(&tip.to_string()))).collect(),
            ),
            other => other,
        };
        error.insert(kind, safe);
    }
    error
}

/// Shows such a character by its code, since it may be the very thing that is wrong.
fn spelt_out(text: &str) -> String {
    let is_safe = |c: char| !printable(&c.to_string()).is_empty();
    let shown = |c: char| if is_safe(c) { c.to_string() } else { c.escape_default().to_string() };
    text.chars().map(shown).collect()
}
