//! Loads a game from a stored round, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::Options;
use super::output::notice_message;
use crate::game::Game;
use crate::notation::{MAX_RECORD_BYTES, read_file, read_game};
use crate::rounds::RoundRef;
use crate::store::Store;
use crate::text::decoding::read_bytes;

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Round(u64),
    File(PathBuf),
    StandardInput,
}

impl From<OsString> for Source {
    fn from(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            Some(digits) if let Ok(number) = digits.parse() => Self::Round(number),
            _ => Self::File(argument.into()),
        }
    }
}

impl Source {
    /// Loads the game, with a reference to its round if the source is a stored round.
    pub fn load(&self, options: &Options) -> Result<(Game, Option<RoundRef>)> {
        let play =
            |path| -> Result<_> { Ok((read_file(&read_input(path)?, read_game)?.game, None)) };
        match self {
            Self::Round(number) => {
                stored_game(&mut options.store()?, *number).map(|(game, round)| (game, Some(round)))
            }
            Self::StandardInput => play(None).context("standard input"),
            Self::File(path) => play(Some(path)).with_context(|| path.display().to_string()),
        }
    }
}

/// Reads the file at `path`, or standard input if `path` is `None`.
pub fn read_input(path: Option<&Path>) -> io::Result<Vec<u8>> {
    match path {
        Some(path) => read_bytes(File::open(path)?, MAX_RECORD_BYTES),
        None => read_bytes(io::stdin(), MAX_RECORD_BYTES),
    }
}

/// Loads the game that the score lists show for a round. If an undo reopened the round, this is its
/// best finished game, unless later play has passed that.
pub fn stored_game(store: &mut Store, number: u64) -> Result<(Game, RoundRef)> {
    let round = store.fetch_round(number).map_err(|reason| anyhow!(notice_message(&reason)))?;
    Ok((round.listed().game.clone(), round.reference()))
}
