//! Tells which form a text from outside has, and hands it to that form's reader.

use super::board_error::BoardTextError;
use super::boards::read_board;
use super::cells::Notation;
use super::fence::unfenced;
use super::listed::TimedGame;
use super::record::{Record, RecordError};
use super::verse::{self, VerseError};
use crate::game::Board;

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Board(#[from] BoardTextError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Verse(#[from] VerseError),
}

/// A record, or a 2048verse replay.
pub fn read_game(text: &str) -> Result<TimedGame, ReadError> {
    // A record may quote a fence in a field of its own.
    let text = if text.trim_start().starts_with('{') { text } else { unfenced(text) };
    match verse::read(text.trim()) {
        Some(replay) => Ok(replay?),
        None => Ok(TimedGame { game: Record::parse(text)?.play()?, played_ms: 0 }),
    }
}

pub enum Found {
    Board(Board),
    Game(Box<TimedGame>),
}

/// For a paste or an import, which may be either.
pub fn read_board_or_game(text: &str, notation: Notation) -> Result<Found, ReadError> {
    let inside = unfenced(text).trim();
    let is_record = inside.starts_with('{') && inside.contains('"') && !inside.contains("\"grid\"");
    if is_record || verse::has_header(inside) {
        return read_game(text).map(|game| Found::Game(Box::new(game)));
    }
    Ok(Found::Board(read_board(text, notation)?))
}
