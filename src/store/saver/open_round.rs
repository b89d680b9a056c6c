//! A round that this process has open, and how its changes are written to disk.

use std::io;

use jiff::Timestamp;

use crate::rounds::{Change, PlaySessionStart, Round, RoundRef};
use crate::store::Store;
use crate::store::folders::JOURNALS_FOLDER;
use crate::store::journal::{self, JournalFile};
use crate::store::locks::RoundLock;

/// A journal is replaced by a new one once it has more lines than this, and more than half the
/// game's move count. Starting a journal writes the whole game, so long games must do it less often
/// to keep the average cost of saving a move constant.
const JOURNAL_LINE_THRESHOLD: usize = 4096;

pub struct OpenRound {
    pub round: Round,
    /// False while `round.number` is provisional. The final number is chosen at the first save.
    pub has_assigned_number: bool,
    /// Whether the round has finished since it was last written to `rounds/`.
    pub just_finished: bool,
    /// Whether the round's file in `rounds/` is up to date.
    is_round_file_current: bool,
    journal: Option<JournalFile>,
    journal_line_count: usize,
    /// Journal lines that have yet to be written.
    unwritten_lines: Vec<u8>,
    _lock: Option<RoundLock>,
}

impl OpenRound {
    pub fn newly_started(round: Round, lock: Option<RoundLock>) -> Self {
        Self {
            just_finished: round.is_finished(),
            round,
            has_assigned_number: false,
            is_round_file_current: false,
            journal: None,
            journal_line_count: 0,
            unwritten_lines: Vec::new(),
            _lock: lock,
        }
    }

    pub fn resumed(round: Round, lock: RoundLock) -> Self {
        Self {
            has_assigned_number: true,
            just_finished: false,
            is_round_file_current: true,
            ..Self::newly_started(round, Some(lock))
        }
    }

    pub fn matches_ref(&self, wanted: &RoundRef) -> bool {
        self.round.version().equals_or_continues(&wanted.version)
    }

    pub fn apply(
        &mut self,
        session_start: Option<PlaySessionStart>,
        change: &Change,
        time: Timestamp,
    ) {
        if self.round.apply_with_session_start(session_start, change, time).is_some() {
            self.just_finished |= self.round.is_finished();
            self.is_round_file_current = false;
            self.journal_line_count += 1;
            self.unwritten_lines.extend(journal::encode_entry(
                &self.round,
                change,
                session_start,
                time,
            ));
        }
    }

    /// Writes the unsaved changes to the journal. If `durably` is true, writes the whole round to
    /// `rounds/` instead, and flushes it to disk so that it survives a power cut.
    pub fn save(&mut self, store: &Store, durably: bool) -> io::Result<()> {
        let unwritten = std::mem::take(&mut self.unwritten_lines);
        if self.is_round_file_current {
            return Ok(());
        }
        // After a failure `self.journal` stays `None`, so the next attempt starts a new journal.
        let mut journal = self.journal.take();
        let is_up_to_date = journal
            .as_mut()
            .is_some_and(|journal| unwritten.is_empty() || journal.append(&unwritten).is_ok());
        if durably {
            store.write_round_file(&self.round, true)?;
            self.is_round_file_current = true;
        } else if is_up_to_date
            && self.journal_line_count <= JOURNAL_LINE_THRESHOLD.max(self.round.game.steps() / 2)
        {
            self.journal = journal;
            return Ok(());
        } else {
            self.journal =
                Some(JournalFile::create(store.folders.data_path(JOURNALS_FOLDER), &self.round)?);
            self.journal_line_count = 0;
        }
        if let Some(outdated) = journal {
            outdated.remove();
        }
        Ok(())
    }
}
