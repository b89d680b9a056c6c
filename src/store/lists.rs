//! The two caches of the rounds' summaries: `history.json` has them all, and `scores.json` only the
//! leaders, for a quick start. Each row notes how its file looked, so a stale row is always known.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{
    DATA_FORMAT, FileError, STORED_FILE_LIMIT, check_format, read_plain, replace_file, stamp,
};
use crate::rounds::{Leaders, Summary};

/// Up to this many files, reading them all is quicker than a player could notice.
const FEW_ROUNDS: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct ListFile<'a> {
    format: u64,
    pub last_round: u64,
    /// How the folder of rounds looked when the list was made.
    #[serde(default)]
    pub folder_stamp: u64,
    pub rounds: Cow<'a, [Summary]>,
}

pub(super) fn read_list(path: &Path) -> Result<ListFile<'static>, FileError> {
    let text = read_plain(path, STORED_FILE_LIMIT)?;
    check_format(&text, DATA_FORMAT)?;
    // A row of format 1 has no stamp, so it serves for the first frame and is then made afresh.
    let list: ListFile = serde_json::from_str(&text).map_err(FileError::damaged)?;
    let highest = list.rounds.iter().map(|round| round.round).fold(list.last_round, u64::max);
    match u32::try_from(highest) {
        Ok(_) => Ok(list),
        Err(_) => Err(FileError::damaged("a round number is out of range")),
    }
}

pub(super) fn write_list(
    path: &Path,
    rounds: &[Summary],
    last_round: u64,
    folder_stamp: u64,
) -> io::Result<()> {
    let list = ListFile { format: DATA_FORMAT, last_round, folder_stamp, rounds: rounds.into() };
    replace_file(path, &serde_json::to_vec(&list)?, true)
}

impl Store {
    /// The leading rounds, at a cost that does not grow with the history, and whether they seem up
    /// to date. Only [`Self::ledger`] can be sure.
    pub fn leaders(&mut self) -> (Leaders, bool) {
        let count =
            |folder| std::fs::read_dir(folder).into_iter().flatten().take(FEW_ROUNDS).count();
        let list = read_list(&self.folders.scores()).unwrap_or_default();
        let is_current = list.format == DATA_FORMAT
            && list.folder_stamp == stamp(&self.folders.rounds())
            && count(self.folders.open_rounds()) == 0;
        if !is_current && count(self.folders.rounds()) < FEW_ROUNDS {
            return (self.ledger().leaders(), true);
        }
        (Leaders::among(&list.rounds, list.last_round, Vec::new()), is_current)
    }

    pub(super) fn last_listed_number(&self) -> u64 {
        read_list(&self.folders.scores()).map_or(0, |list| list.last_round)
    }
}
