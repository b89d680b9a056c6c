//! Loads a game from a stored round, a file or standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::GlobalOptions;
use super::output::{notice_message, print_notices};
use crate::game::Game;
use crate::notation::{MAX_RECORD_BYTES, parse_file_bytes, read_game};
use crate::rounds::{Round, RoundRef};
use crate::store::Store;
use crate::text::decoding::read_bytes_limited;

#[derive(Clone, Debug, PartialEq)]
pub enum GameSource {
    Round(u64),
    File(PathBuf),
    StandardInput,
}

impl From<OsString> for GameSource {
    fn from(argument: OsString) -> Self {
        match argument.to_str() {
            Some("-") => Self::StandardInput,
            Some(digits) if let Ok(number) = digits.parse() => Self::Round(number),
            _ => Self::File(argument.into()),
        }
    }
}

impl GameSource {
    /// Loads the game, with a reference to its round if the source is a stored round.
    pub fn load(&self, options: &GlobalOptions) -> Result<(Game, Option<RoundRef>)> {
        let load_from_input = |path| -> Result<_> {
            Ok((parse_file_bytes(&read_file_or_stdin(path)?, read_game)?.game, None))
        };
        match self {
            Self::Round(number) => load_stored_game(&mut options.open_store()?, *number)
                .map(|(game, round)| (game, Some(round))),
            Self::StandardInput => load_from_input(None).context("standard input"),
            Self::File(path) => {
                load_from_input(Some(path)).with_context(|| path.display().to_string())
            }
        }
    }
}

/// Reads the file at `path`, or standard input if `path` is `None`.
pub fn read_file_or_stdin(path: Option<&Path>) -> io::Result<Vec<u8>> {
    match path {
        Some(path) => read_bytes_limited(File::open(path)?, MAX_RECORD_BYTES),
        None => read_bytes_limited(io::stdin(), MAX_RECORD_BYTES),
    }
}

/// Loads the game of round `number`, as the score lists show it. If the player finished the round
/// and then undid moves to play on, this is the best finished game, unless the new one beats it.
fn load_stored_game(store: &mut Store, number: u64) -> Result<(Game, RoundRef)> {
    let round = load_round(store, number)?;
    Ok((round.state_for_score_lists().game.clone(), round.reference()))
}

/// Prints the store's notices, and loads a command's round. `None` means that none has been played.
pub fn load_chosen_round(store: &mut Store, number: Option<u64>) -> Result<Round> {
    print_notices(store);
    load_round(store, number.context("no round has been played yet")?)
}

fn load_round(store: &mut Store, number: u64) -> Result<Round> {
    store.load_round_by_number(number).map_err(|reason| anyhow!(notice_message(&reason)))
}
