//! Queries over all rounds: best scores, ranks, the round to continue and the rows of each list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::daily::Dailies;
use super::{Name, Order, Rename, Renames, RoundRef, ScoreListKind, Summary, Version, daily};
use crate::game::{Size, Tile};

/// How many top rounds of each board size [`Scores::leaders`] keeps.
const TOP_ROUNDS_PER_SIZE: usize = 10;
/// How many unfinished rounds [`Scores::leaders`] keeps for each player. Several are needed because
/// some may be open in other windows.
const UNFINISHED_ROUNDS_PER_PLAYER: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    /// Sorted by board size, then by [`ScoreListKind`], then by descending score.
    rounds: Vec<Summary>,
    names: BTreeSet<Name>,
    pub loaded: ScoresLoadState,
    /// The highest round number ever taken, even by a round whose file is lost.
    pub last_number: u64,
    /// The ids of the rounds that another window is playing.
    pub busy: BTreeSet<u64>,
    /// The versions at which rounds were deleted, keyed by round id.
    pub deletions: BTreeMap<u64, Vec<Version>>,
    /// The renames that have already been applied to `rounds`.
    renames: Renames,
}

/// How much of the history is loaded. To start quickly, the game first reads only the *leaders*:
/// the few rounds that the menu needs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ScoresLoadState {
    OutdatedLeaders,
    Leaders,
    #[default]
    All,
}

/// Returns the sort key for `Scores::rounds`. Equal scores are ordered by round number.
fn sort_key(round: &Summary) -> (Size, ScoreListKind, Reverse<u64>, u64) {
    (round.size, round.ranking(), Reverse(round.score), round.round)
}

impl Scores {
    pub fn new(mut rounds: Vec<Summary>, last_number: u64, renames: Renames) -> Self {
        for round in &mut rounds {
            apply_renames(round, &renames);
        }
        daily::mark_repeated_attempts(&mut rounds);
        rounds.sort_unstable_by_key(sort_key);
        let last_number = rounds.iter().map(|round| round.round).fold(last_number, u64::max);
        Self { names: names_in(&rounds), rounds, last_number, renames, ..Self::default() }
    }

    /// Returns whether the history is still loading. Until it has loaded, ranks and totals are
    /// unknown and [`Self::rows`] returns nothing.
    pub fn is_loading(&self) -> bool {
        self.loaded != ScoresLoadState::All
    }

    /// Returns whether the leaders are stale, so the best score and round to continue may be wrong.
    pub fn is_outdated(&self) -> bool {
        self.loaded == ScoresLoadState::OutdatedLeaders
    }

    pub fn rounds(&self) -> &[Summary] {
        &self.rounds
    }

    pub fn into_rounds(self) -> Vec<Summary> {
        self.rounds
    }

    /// Adds or updates a round's row, unless a later version (from another machine) is listed.
    pub fn enter(&mut self, mut round: Summary) {
        apply_renames(&mut round, &self.renames);
        self.rounds.retain(|row| !round.covers(row));
        if self.rounds.iter().any(|row| row.covers(&round)) {
            return;
        }
        self.last_number = self.last_number.max(round.round);
        self.names.insert(round.name.clone());
        let place = self.rounds.partition_point(|other| sort_key(other) < sort_key(&round));
        self.rounds.insert(place, round);
    }

    pub fn row_of(&self, round: &RoundRef) -> Option<&Summary> {
        self.rounds.iter().find(|row| round.matches(row))
    }

    pub fn is_open_in_another_window(&self, round: &Summary) -> bool {
        self.busy.contains(&round.id())
    }

    /// Returns the round with this number. Use this only for numbers that the player has typed.
    pub fn find(&self, number: u64) -> Option<&Summary> {
        self.rounds.iter().find(|round| round.round == number)
    }

    /// Removes `rounds` from the lists and records them as deleted.
    pub fn delete(&mut self, rounds: &[Summary]) {
        let tips = BTreeSet::from_iter(rounds.iter().map(|round| round.internal.version.tip()));
        let gone = self.rounds.extract_if(.., |row| tips.contains(&row.internal.version.tip()));
        for round in gone {
            self.deletions.entry(round.id()).or_default().push(round.internal.version);
        }
        self.names = names_in(&self.rounds);
    }

    pub fn renames(&self) -> &Renames {
        &self.renames
    }

    /// Applies any renames in `notes` that have not been applied yet.
    pub fn add_renames(&mut self, notes: &BTreeSet<Rename>) {
        if !notes.is_subset(self.renames.notes()) {
            let renames = (self.renames.notes() | notes).into();
            let renamed = Self::new(std::mem::take(&mut self.rounds), self.last_number, renames);
            (self.rounds, self.names, self.renames) =
                (renamed.rounds, renamed.names, renamed.renames);
        }
    }

    /// Returns the only name in the history, unless `chosen` names someone else. That player is
    /// assumed to be playing even if the login name differs, as it may on a new machine.
    pub fn sole_player(&self, chosen: Option<&Name>) -> Option<&Name> {
        let only = self.names.first().filter(|_| self.names.len() == 1)?;
        chosen.is_none_or(|name| self.renames.follow(name) == only).then_some(only)
    }

    /// Returns the name of the player with the lowest-numbered round.
    pub fn first_player(&self) -> Option<&Name> {
        self.rounds.iter().min_by_key(|round| round.round).map(|round| &round.name)
    }

    pub fn names(&self) -> &BTreeSet<Name> {
        &self.names
    }

    pub fn dailies(&self, name: &Name) -> Dailies<'_> {
        Dailies::of(name, &self.rounds)
    }

    /// Returns the board sizes that have been played, smallest first.
    pub fn sizes(&self) -> impl Iterator<Item = Size> {
        let after =
            |size: Size| self.rounds.get(self.rounds.partition_point(|round| round.size <= size));
        std::iter::successors(self.rounds.first(), move |round| after(round.size))
            .map(|round| round.size)
    }

    fn of(&self, size: Size, ranking: ScoreListKind) -> &[Summary] {
        let list = |round: &Summary| (round.size, round.ranking());
        let from =
            &self.rounds[self.rounds.partition_point(|round| list(round) < (size, ranking))..];
        &from[..from.partition_point(|round| list(round) == (size, ranking))]
    }

    /// Returns the high scores for `size`, best first. The top ten are available while loading.
    pub fn table(&self, size: Size) -> &[Summary] {
        self.of(size, ScoreListKind::HighScores)
    }

    /// Returns a complete score list, best first. `target` is used only to filter sprints.
    pub fn rows(&self, size: Size, ranking: ScoreListKind, target: Tile) -> Vec<&Summary> {
        let mut rows = Vec::from_iter(self.of(size, ranking).iter().filter(|_| !self.is_loading()));
        if ranking == ScoreListKind::Sprints {
            rows.retain(|race| race.target == target);
            Order::Time.sort(&mut rows);
        }
        rows
    }

    /// Returns the target tiles of the sprints played on this board size.
    pub fn sprint_targets(&self, size: Size) -> BTreeSet<Tile> {
        self.of(size, ScoreListKind::Sprints).iter().map(|race| race.target).collect()
    }

    /// Returns the top rounds of each size for the `scores` command, including barely begun rounds.
    pub fn top_rounds_of_each_size(&self) -> impl Iterator<Item = &Summary> {
        self.sizes().flat_map(|size| {
            let lists = [ScoreListKind::HighScores, ScoreListKind::BarelyBegun]
                .map(|list| self.of(size, list));
            let mut best =
                Vec::from_iter(lists.iter().flat_map(|list| list.iter().take(TOP_ROUNDS_PER_SIZE)));
            Order::Score.sort(&mut best);
            best.into_iter().take(TOP_ROUNDS_PER_SIZE)
        })
    }

    pub fn last_played(&self) -> Option<&Summary> {
        latest(self.rounds.iter())
    }

    /// Returns this player's most recent round, ignoring practice and sprints.
    pub fn last_ranked_round(&self, name: &Name) -> Option<&Summary> {
        latest(self.rounds.iter().filter(|round| round.name == *name && round.is_ranked()))
    }

    /// Returns the round that the menu offers this player to continue.
    pub fn round_to_continue(&self, name: &Name) -> Option<&Summary> {
        self.continuation_candidates(name)
            .find(|round| round.resumable && !self.is_open_in_another_window(round))
    }

    /// Returns the rounds that this player might continue, in order of preference. A barely begun
    /// round is included only if it is their latest ranked round, and practice only if it is their
    /// latest of all.
    fn continuation_candidates(&self, name: &Name) -> impl Iterator<Item = &Summary> + use<'_> {
        let own = || self.rounds.iter().filter(|round| round.name == *name);
        let is_in_progress = |r: &&Summary| r.resumable && r.ranking() == ScoreListKind::HighScores;
        let mut unfinished = Vec::from_iter(own().filter(is_in_progress));
        unfinished.sort_by_key(|round| Reverse(round.last_played_sort_key()));
        unfinished.truncate(UNFINISHED_ROUNDS_PER_PLAYER);
        unfinished.into_iter().chain(self.last_ranked_round(name)).chain(latest(own()))
    }

    /// Returns the few rounds that the menu needs: the top scores, and each player's best rounds,
    /// rounds to continue and recent daily challenges.
    pub fn leaders(&self) -> Vec<Summary> {
        let mut kept = Vec::from_iter(self.top_rounds_of_each_size());
        for name in &self.names {
            let best = |size| self.table(size).iter().find(|round| round.name == *name);
            kept.extend(self.sizes().filter_map(best));
            kept.extend(self.continuation_candidates(name));
            kept.extend(self.dailies(name).recent_attempts());
        }
        kept.sort_by_key(|round| sort_key(round));
        kept.dedup_by(|a, b| a.is_same_round_branch(b));
        kept.into_iter().cloned().collect()
    }
}

fn apply_renames(round: &mut Summary, renames: &Renames) {
    let present = renames.name_of(&round.name, round.internal.name_generation);
    if *present != round.name {
        let player = renames.player_called(present);
        (round.name, round.internal.name_generation) = (player.name, player.generation);
    }
}

fn names_in(rounds: &[Summary]) -> BTreeSet<Name> {
    let mut names = BTreeSet::new();
    names.extend(rounds.iter().map(|round| &round.name));
    names.into_iter().cloned().collect()
}

fn latest<'a>(rounds: impl Iterator<Item = &'a Summary>) -> Option<&'a Summary> {
    rounds.max_by_key(|round| round.last_played_sort_key())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::fresh_round;

    fn summary_with_score(round: u64, score: u64) -> Summary {
        Summary { score, finished: true, resumable: false, ..fresh_round(round, 0).summary() }
    }

    #[test]
    fn a_table_is_best_first_with_ties_to_the_earlier_round_and_no_practice() {
        let practice = Summary { practice: true, ..summary_with_score(4, 999) };
        let small = Summary { size: Size::SMALL, ..summary_with_score(5, 500) };
        let mut scores = Scores::new(
            vec![summary_with_score(3, 20), practice, small, summary_with_score(1, 8)],
            0,
            Default::default(),
        );
        scores.enter(summary_with_score(2, 20));
        scores.enter(summary_with_score(1, 12));
        let table: Vec<_> =
            scores.table(Size::CLASSIC).iter().map(|r| (r.round, r.score)).collect();
        assert_eq!(table, [(2, 20), (3, 20), (1, 12)]);
    }

    #[test]
    fn the_leaders_keep_the_best_and_the_last_played() {
        let leaders = Scores::new(
            (1..=100).map(|n| summary_with_score(n, 1000 - n)).collect(),
            0,
            Default::default(),
        )
        .leaders();
        let kept: Vec<_> = leaders.iter().map(|round| round.round).collect();
        assert_eq!(kept, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 100]);
    }
}
