//! Parses replays from the 2048verse website. After the header `ROWSxCOLUMNS-MODE_`, each entry is
//! three base-128 digits. The first two entries are the opening tiles, and the rest are moves.

use super::imported::{self, ImportedGame, MoveListError};
use crate::game::{Direction, MAX_MOVE_MS, SetupError, Size, Spawn};

pub const OLD_REPLAY_PREFIX: &str = "replay_";
const DIRECTIONS_BY_CODE: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
/// A move's duration is `base + unit * count` ms. The replay picks one of these `(base, unit)`s.
const TIME_SCALES: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266_734, 3072),
    (1_053_166, 12288),
];

#[derive(Debug, thiserror::Error)]
pub enum VerseReplayError {
    #[error("{0:?} is not a character of a 2048verse replay, so the text may have been re-encoded")]
    BadCharacter(char),
    #[error("the replay is cut short: it ends in the middle of a move, or before its first tiles")]
    Truncated,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    MoveList(#[from] MoveListError),
}

fn split_header(text: &str) -> Option<(&str, &str)> {
    let (header, body) = text.split_once('_')?;
    let (shape, mode) = header.split_once('-')?;
    let is_number = |digits: &str| digits.parse::<u8>().is_ok();
    let is_shape =
        shape.split_once('x').is_some_and(|(rows, columns)| is_number(rows) && is_number(columns));
    (is_shape && mode.chars().all(char::is_alphanumeric)).then_some((shape, body))
}

/// Decodes a 2048verse replay file, in the old or new format, from Latin-1 (a byte per character).
/// Returns `None` for any other file, and for a replay that is already valid UTF-8.
pub fn decode_replay_file(bytes: &[u8]) -> Option<String> {
    let text: String = bytes.iter().copied().map(char::from).collect();
    let is_replay =
        split_header(text.trim_start()).is_some() || text.starts_with(OLD_REPLAY_PREFIX);
    (is_replay && str::from_utf8(bytes).is_err()).then_some(text)
}

/// Parses a replay. Returns `None` if the text does not start with a 2048verse header.
pub fn parse_replay(text: &str) -> Option<Result<ImportedGame, VerseReplayError>> {
    split_header(text).map(|(shape, body)| decode_and_play(shape.parse()?, body))
}

fn decode_and_play(size: Size, body: &str) -> Result<ImportedGame, VerseReplayError> {
    let digits: Vec<u8> = body
        .chars()
        .filter(|c| !c.is_ascii_whitespace())
        .map(decode_digit)
        .collect::<Result<_, _>>()?;
    let (entries, []) = digits.as_chunks::<3>() else { return Err(VerseReplayError::Truncated) };
    let entries: Vec<_> = entries.iter().map(|digits| PackedMove::from_digits(*digits)).collect();
    let [first, second, moves @ ..] = &entries[..] else { return Err(VerseReplayError::Truncated) };
    let opening = [first, second].map(|entry| entry.spawn(size));
    let steps =
        moves.iter().map(|entry| (DIRECTIONS_BY_CODE[entry.bit_field(0, 2)], entry.spawn(size)));
    let game = imported::game_from_moves(size, &opening, steps)?;
    let played_ms = moves.iter().map(PackedMove::milliseconds).map(|ms| ms.min(MAX_MOVE_MS)).sum();
    Ok(ImportedGame { game, played_ms, date: None })
}

fn decode_digit(c: char) -> Result<u8, VerseReplayError> {
    let from = |first: char, value: u8| Ok((c as u32 - first as u32) as u8 + value);
    match c {
        '0'..='9' => from('0', 0),
        'a'..='z' => from('a', 10),
        'A'..='Z' => from('A', 36),
        '\u{c0}'..='\u{ff}' => from('\u{c0}', 62),
        '\u{a4}' => Ok(126),
        '\u{be}' => Ok(127),
        _ => Err(VerseReplayError::BadCharacter(c)),
    }
}

/// A move's bit fields, lowest first: direction, the new tile's value, column and row, and time.
struct PackedMove(u32);

impl PackedMove {
    fn from_digits(digits: [u8; 3]) -> Self {
        Self(digits.into_iter().fold(0, |bits, digit| bits << 7 | u32::from(digit)))
    }

    fn bit_field(&self, from: u32, bits: u32) -> usize {
        (self.0 >> from & ((1 << bits) - 1)) as usize
    }

    fn spawn(&self, size: Size) -> Spawn {
        imported::spawn_at(
            size,
            self.bit_field(4, 3),
            self.bit_field(7, 3),
            1 + self.bit_field(2, 2) as u8,
        )
    }

    fn milliseconds(&self) -> u64 {
        let (base, unit) = TIME_SCALES[self.bit_field(10, 3)];
        base + unit * self.bit_field(13, 8) as u64
    }
}
