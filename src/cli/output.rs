//! Helpers for writing to standard output and standard error, either of which may be closed.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::UsageError;
use crate::coach::Variation;
use crate::game::{Board, Direction};
use crate::store::{Notice, Store};
use crate::text::{Language, strip_unprintable};

pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).context("standard output")
}

pub fn print(text: impl Display) -> Result<()> {
    print_bytes(format!("{text}\n").as_bytes())
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    print(serde_json::to_string(value)?)
}

/// Prints a JSON array one item at a time, so that a long list is never held in memory.
pub fn print_json_list(items: impl IntoIterator<Item = impl Serialize>) -> Result<()> {
    let write = || -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout().lock());
        serde_json::Serializer::new(&mut out).collect_seq(items)?;
        writeln!(out).and_then(|()| out.flush())
    };
    write().context("standard output")
}

/// Prints to standard error, to keep the text out of the command's output.
pub fn print_stderr(text: impl Display) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// Prints a warning. Unprintable characters are removed, because the message may quote a file.
pub fn warn(message: impl Display) {
    print_stderr(format_args!(
        "{}: {}",
        env!("CARGO_PKG_NAME"),
        strip_unprintable(&message.to_string())
    ));
}

/// Formats a notice like other command-line messages: in English, with a lower-case initial.
pub fn notice_message(notice: &Notice) -> String {
    let mut message = notice.message(&Language::ENGLISH.load_texts());
    let begins_with_a_name = matches!(notice, Notice::NewerFormat(_));
    if let Some(initial) = message.get_mut(..1).filter(|_| !begins_with_a_name) {
        initial.make_ascii_lowercase();
    }
    message
}

pub fn print_notices(store: &mut Store) {
    store.notices.drain(..).for_each(|notice| warn(notice_message(&notice)));
}

pub fn report_error(error: &anyhow::Error) -> ExitCode {
    // A broken pipe, as in `scores | head -1`, only means that the reader has finished.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    warn(format_args!("{error:#}"));
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

/// Rounds to four decimal places, to avoid output such as `0.8999999761581421`.
pub fn round_to_4_places(value: f32) -> f64 {
    (f64::from(value) * 10_000.0).round() / 10_000.0
}

/// Formats a count with its noun, such as `1 round` or `2 rounds`.
pub fn format_count_with_noun(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Converts cells to pairs of a row and a column, counted from 1.
pub fn cells_to_json(board: &Board, cells: &[usize]) -> Value {
    let columns = board.size().columns();
    BTreeSet::from_iter(cells)
        .into_iter()
        .map(|cell| json!([cell / columns + 1, cell % columns + 1]))
        .collect()
}

/// Converts an example sequence of moves to the `line` field in the JSON for a hint or a mistake.
pub fn variation_to_json(line: Option<&Variation>) -> Value {
    line.map_or(Value::Null, |line| {
        let spawns: Vec<_> = line.spawns().map(|spawn| (spawn.cell, spawn.tile)).collect();
        json!({"moves": Direction::moves_to_letters(&line.moves()), "spawns": spawns, "makes": line.tile_made()})
    })
}
