//! The files that hold rounds, and what is in each. Only a new or changed file is read.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::files::FileError;
use super::folders::{DELETED, Entry, OPEN, ROUNDS, leading_number, list};
use super::journal::{Journal, Replayed};
use super::old_formats::{self, SPARES};
use super::{Store, round_file};
use crate::rounds::{Round, Summary, Version};

/// One file, which holds one state of one round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    /// From the data folder, such as `rounds/000012-….json`.
    pub path: String,
    /// How the file looked when it was read.
    pub stamp: u64,
    /// Whether it is a journal that goes on past a damaged line.
    pub is_damaged: bool,
    pub played_ms: u64,
    pub renumbered: u64,
    pub summary: Summary,
}

/// From the least to the most settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A spare or a conflict copy of an old format, whose number may be another round's.
    Stray,
    Old,
    /// A journal, or a conflict copy.
    Unfiled,
    Filed,
}

impl Stored {
    pub fn version(&self) -> &Version {
        &self.summary.internal.version
    }

    pub fn kind(&self) -> Kind {
        let (folder, name) = self.path.split_once('/').unwrap_or_default();
        let after_number = name.split_once('-').unwrap_or_default().1;
        let ending = after_number.trim_start_matches(|c: char| c.is_ascii_hexdigit());
        match (folder, after_number.len() - ending.len(), ending) {
            (ROUNDS, 16, ".json") => Kind::Filed,
            (_, 16, _) => Kind::Unfiled,
            _ if old_formats::is_numbered(name) => Kind::Old,
            _ => Kind::Stray,
        }
    }
}

/// It lasts between listings.
#[derive(Default)]
pub(super) struct Catalog {
    pub files: Vec<Stored>,
    /// The highest number in any file's name, even that of a file which cannot be read.
    pub last_named: u64,
    /// Whether the cache lacks something that is known here.
    pub is_unwritten: bool,
}

impl Store {
    /// The journals come first: one that is filed in between is then found among the rounds.
    pub(super) fn round_files(&self) -> Vec<(&'static str, Entry)> {
        let (open, rounds) = (list(&self.folders.data(OPEN)), list(&self.folders.data(ROUNDS)));
        let spares = old_formats::spares(&self.folders, &rounds).0;
        let folders = [(OPEN, open), (ROUNDS, rounds), (SPARES, spares)].into_iter();
        folders
            .flat_map(|(folder, files)| files.into_iter().map(move |file| (folder, file)))
            .collect()
    }

    pub(super) fn last_named(&self, round_files: &[(&str, Entry)]) -> u64 {
        let deletions = list(&self.folders.data(DELETED));
        let files = round_files.iter().map(|file| &file.1).chain(&deletions);
        files.filter_map(|file| leading_number(&file.name)).max().unwrap_or(0)
    }

    /// Brings the catalog up to date. With `may_repair`, a damaged file is set aside.
    pub(super) fn read_changed_files(&mut self, may_repair: bool) {
        // A journal in play changes its name with every move, so it may be gone before it is read.
        for _ in 0..5 {
            if self.try_to_read_changed_files(may_repair) {
                break;
            }
        }
    }

    /// Returns false if a file went missing meanwhile.
    fn try_to_read_changed_files(&mut self, may_repair: bool) -> bool {
        let files = self.round_files();
        self.catalog.last_named = self.last_named(&files);
        let known = std::mem::take(&mut self.catalog.files);
        let places: HashMap<&str, usize> =
            known.iter().map(|stored| stored.path.as_str()).zip(0..).collect();
        let mut is_unchanged = vec![false; known.len()];
        let (mut fresh, mut is_whole) = (Vec::new(), true);
        for (folder, file) in files.into_iter().filter(|file| holds_a_round(&file.1)) {
            // Taken before the read, so that a change in between makes the row stale and not wrong.
            let (path, stamp) = (format!("{folder}/{}", file.name), file.stamp());
            match places.get(path.as_str()) {
                Some(&nth) if known[nth].stamp == stamp => is_unchanged[nth] = true,
                _ => match self.read_stored(path) {
                    Ok((stored, _)) => fresh.push(Stored { stamp, ..stored }),
                    Err(FileError::Missing) => is_whole &= stamp != 0 && file.path().exists(),
                    Err(fault) => self.report(&file.path(), &fault, may_repair),
                },
            }
        }
        let catalog = &mut self.catalog;
        let gone = known
            .iter()
            .zip(&is_unchanged)
            .filter(|(_, is_unchanged)| !**is_unchanged)
            .map(|gone| gone.0);
        // A round in play changes with every move, and is not worth writing the cache for.
        catalog.is_unwritten |= gone.chain(&fresh).any(|stored| stored.kind() == Kind::Filed);
        catalog.files = known;
        let mut is_unchanged = is_unchanged.into_iter();
        catalog.files.retain(|_| is_unchanged.next() == Some(true));
        catalog.files.append(&mut fresh);
        is_whole
    }

    pub(super) fn read_stored(&self, path: String) -> Result<(Stored, Round), FileError> {
        let file = self.folders.data(&path);
        let named = path.split_once('/').and_then(|(_, name)| leading_number(name)).unwrap_or(0);
        let Replayed { round, is_damaged } = if path.ends_with(".journal") {
            let filed = self.folders.data(ROUNDS).join(format!("{named:06}.json"));
            Journal::read(&file)?.replay(named, || round_file::read(&filed, named).ok())?
        } else {
            Replayed { round: round_file::read(&file, named)?, is_damaged: false }
        };
        let (played_ms, renumbered) = (round.details.played_ms, round.details.renumbered);
        Ok((
            Stored { path, stamp: 0, is_damaged, played_ms, renumbered, summary: round.summary() },
            round,
        ))
    }
}

pub fn holds_a_round(file: &Entry) -> bool {
    file.name.ends_with(".json") || file.name.ends_with(".journal")
}
