//! A round on disk: a record as `export` prints it, with more fields.

use std::fs;
use std::io::{self, Read};

use serde::{Deserialize, Serialize};

use super::files::{FileError, STORED_FILE_LIMIT, open_plain, read_json, replace_file};
use super::{Store, journal};
use crate::game::{Direction, Record};
use crate::rounds::{Details, Round};
use crate::store::Notice;

#[derive(Serialize, Deserialize)]
struct RoundFile {
    #[serde(flatten)]
    record: Record,
    /// The moves that were undone and can be redone, the next one first.
    redo: String,
    #[serde(flatten)]
    details: Details,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_finish: Option<Box<RoundFile>>,
}

impl RoundFile {
    fn of(round: &Round) -> Self {
        let game = &round.game;
        Self {
            record: Record::new(game.setup(), game.moves()),
            redo: Direction::spell(&game.line()[game.steps()..]),
            details: round.details.clone(),
            best_finish: round.best_finish.as_deref().map(|finish| Box::new(Self::of(finish))),
        }
    }

    fn into_round(self, number: u64) -> Result<Round, FileError> {
        let mut game = self.record.play().map_err(FileError::damaged)?;
        let steps = game.steps();
        game.play_spelt(&self.redo).map_err(FileError::damaged)?;
        game.seek(steps);
        let best_finish = self.best_finish.map(|finish| finish.into_round(number)).transpose()?;
        Ok(Round { number, game, details: self.details, best_finish: best_finish.map(Box::new) })
    }
}

impl Store {
    /// The round with its journal applied. If there is none to be had, the notices say why.
    pub fn load_round(&mut self, number: u64) -> Option<Round> {
        let (path, journal_path) = (self.folders.round(number), self.folders.journal(number));
        // The journal first: if its window saves in between, the file is the newer of the two.
        let mut changes = Vec::new();
        let journal_read = open_plain(&journal_path)
            .and_then(|file| Ok(file.take(STORED_FILE_LIMIT).read_to_end(&mut changes)?));
        let file = read_json::<RoundFile>(&path, STORED_FILE_LIMIT);
        let mut round = match file.and_then(|file| file.into_round(number)) {
            Ok(round) => round,
            Err(FileError::Missing) => return None,
            Err(error) => {
                if self.report_fault(&path, &error) && journal_read.is_ok() {
                    self.report_fault(&journal_path, &error);
                }
                return None;
            }
        };
        let whole = journal::replay(&changes, &mut round);
        let fault = match journal_read {
            // Its own window will replace the journal, from memory.
            _ if self.is_open(number) => return Some(round),
            Ok(_) if whole => return Some(round),
            // What could be read of it is kept before it goes.
            Ok(_) if self.write_round(&round, true).is_err() => return Some(round),
            Ok(_) => FileError::damaged("a line is damaged"),
            Err(error) => error,
        };
        // While its journal stays in place unread, saving the round would destroy those moves.
        self.report_fault(&journal_path, &fault).then_some(round)
    }

    /// [`Self::load_round`], for a round that the player asked for by number.
    pub fn fetch_round(&mut self, number: u64) -> Option<Round> {
        let exists = self.folders.round(number).exists();
        if !exists {
            self.tell(Notice::NoSuchRound(number));
        }
        self.load_round(number)
    }

    pub fn write_round(&self, round: &Round, sync: bool) -> io::Result<()> {
        let bytes = serde_json::to_vec(&RoundFile::of(round))?;
        replace_file(&self.folders.round(round.number), &bytes, sync)
    }

    /// Moves the journal's changes into the round's file. The caller holds the round's lock.
    pub(super) fn fold_journal(&self, round: &Round) -> io::Result<()> {
        self.write_round(round, true)?;
        match fs::remove_file(self.folders.journal(round.number)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(()),
        }
    }
}
