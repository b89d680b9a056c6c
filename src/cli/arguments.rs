//! Parses the command line. clap's errors quote invalid arguments verbatim, so unprintable
//! characters in them are escaped here.

use clap::Parser;
use clap::builder::StyledStr;
use clap::error::ContextValue;

use super::Cli;
use crate::text::strip_unprintable;

/// Parses the arguments. Exits the process on a usage error, `--help` or `--version`.
pub fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| escape_error(error).exit())
}

fn escape_error(mut error: clap::Error) -> clap::Error {
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        let safe = match value {
            ContextValue::String(text) => ContextValue::String(escape_unprintable(&text)),
            ContextValue::Strings(texts) => {
                ContextValue::Strings(texts.iter().map(|text| escape_unprintable(text)).collect())
            }
            // clap's tips may quote the invalid argument and also contain colour codes. Convert
            // each tip to plain text first, so that the colour codes are not escaped too.
            ContextValue::StyledStrs(tips) => ContextValue::StyledStrs(
                tips.iter()
                    .map(|tip| StyledStr::from(escape_unprintable(&tip.to_string())))
                    .collect(),
            ),
            other => other,
        };
        error.insert(kind, safe);
    }
    error
}

/// Escapes unprintable characters rather than removing them, as they may be the error's cause.
fn escape_unprintable(text: &str) -> String {
    let is_safe = |c: char| !strip_unprintable(&c.to_string()).is_empty();
    let escape_char =
        |c: char| if is_safe(c) { c.to_string() } else { c.escape_default().to_string() };
    text.chars().map(escape_char).collect()
}
