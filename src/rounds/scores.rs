//! Queries over all rounds: best scores, ranks, the round to continue and the rows of each list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::daily::DailyAttempts;
use super::{
    PlayerName, Rename, Renames, RoundRef, RoundSummary, RoundVersion, ScoreListKind, SortOrder,
    daily,
};
use crate::game::{Size, Tile};

/// How many top rounds of each board size [`Scores::leaders`] keeps.
const TOP_ROUNDS_PER_SIZE: usize = 10;
/// How many unfinished rounds [`Scores::leaders`] keeps for each player. Several are needed because
/// some may be open in other running instances, and so cannot be continued here.
const UNFINISHED_ROUNDS_PER_PLAYER: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    /// Sorted by board size, then by [`ScoreListKind`], then by descending score.
    rounds: Vec<RoundSummary>,
    names: BTreeSet<PlayerName>,
    pub load_state: ScoresLoadState,
    /// The highest round number ever taken, even by a round whose file is lost.
    pub last_number: u64,
    /// The ids of the rounds that are open in another running instance of the game.
    pub open_elsewhere_ids: BTreeSet<u64>,
    /// The versions at which rounds were deleted, keyed by round id.
    pub deletions: BTreeMap<u64, Vec<RoundVersion>>,
    /// The player name changes already applied to `rounds`.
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
fn sort_key(round: &RoundSummary) -> (Size, ScoreListKind, Reverse<u64>, u64) {
    (round.size, round.score_list_kind(), Reverse(round.score), round.round)
}

impl Scores {
    pub fn new(mut rounds: Vec<RoundSummary>, last_number: u64, renames: Renames) -> Self {
        for round in &mut rounds {
            apply_renames(round, &renames);
        }
        daily::mark_repeated_attempts(&mut rounds);
        rounds.sort_unstable_by_key(sort_key);
        let last_number = rounds.iter().map(|round| round.round).fold(last_number, u64::max);
        Self { names: names_in(&rounds), rounds, last_number, renames, ..Self::default() }
    }

    /// Returns whether the history is still loading. Until it has loaded, ranks and totals are
    /// unknown and [`Self::score_list`] returns nothing.
    pub fn is_loading(&self) -> bool {
        self.load_state != ScoresLoadState::All
    }

    /// Returns whether the rounds came from an out-of-date startup cache, in which case the best
    /// score and the round to continue may be wrong.
    pub fn is_outdated(&self) -> bool {
        self.load_state == ScoresLoadState::OutdatedLeaders
    }

    pub fn rounds(&self) -> &[RoundSummary] {
        &self.rounds
    }

    pub fn into_rounds(self) -> Vec<RoundSummary> {
        self.rounds
    }

    /// Adds or updates a round's row, unless a later version (from another machine) is listed.
    pub fn insert_or_update(&mut self, mut round: RoundSummary) {
        apply_renames(&mut round, &self.renames);
        self.rounds.retain(|row| !round.equals_or_continues(row));
        if self.rounds.iter().any(|row| row.equals_or_continues(&round)) {
            return;
        }
        self.last_number = self.last_number.max(round.round);
        self.names.insert(round.name.clone());
        let place = self.rounds.partition_point(|other| sort_key(other) < sort_key(&round));
        self.rounds.insert(place, round);
    }

    pub fn row_of(&self, round: &RoundRef) -> Option<&RoundSummary> {
        self.rounds.iter().find(|row| round.matches(row))
    }

    pub fn is_open_in_another_window(&self, round: &RoundSummary) -> bool {
        self.open_elsewhere_ids.contains(&round.id())
    }

    /// Returns the round with this number. Use this only for numbers that the player has typed.
    pub fn find_by_number(&self, number: u64) -> Option<&RoundSummary> {
        self.rounds.iter().find(|round| round.round == number)
    }

    /// Removes `rounds` from the lists and records them as deleted.
    pub fn delete(&mut self, rounds: &[RoundSummary]) {
        let tips = BTreeSet::from_iter(
            rounds.iter().map(|round| round.internal.version.session_and_revision()),
        );
        let gone = self
            .rounds
            .extract_if(.., |row| tips.contains(&row.internal.version.session_and_revision()));
        for round in gone {
            self.deletions.entry(round.id()).or_default().push(round.internal.version);
        }
        self.names = names_in(&self.rounds);
    }

    pub fn renames(&self) -> &Renames {
        &self.renames
    }

    /// Applies the player name changes in `records` that have not been applied yet.
    pub fn add_renames(&mut self, records: &BTreeSet<Rename>) {
        if !records.is_subset(self.renames.records()) {
            let renames = (self.renames.records() | records).into();
            let renamed = Self::new(std::mem::take(&mut self.rounds), self.last_number, renames);
            (self.rounds, self.names, self.renames) =
                (renamed.rounds, renamed.names, renamed.renames);
        }
    }

    /// If all rounds belong to one player, returns that player's name, unless `chosen` (the name in
    /// the settings) is someone else's. This lets the game recognise its only player on a new
    /// machine, where the login name may differ.
    pub fn sole_player(&self, chosen: Option<&PlayerName>) -> Option<&PlayerName> {
        let only = self.names.first().filter(|_| self.names.len() == 1)?;
        chosen.is_none_or(|name| self.renames.resolve_current_name(name) == only).then_some(only)
    }

    /// Returns the name of the player with the lowest-numbered round.
    pub fn first_player(&self) -> Option<&PlayerName> {
        self.rounds.iter().min_by_key(|round| round.round).map(|round| &round.name)
    }

    pub fn player_names(&self) -> &BTreeSet<PlayerName> {
        &self.names
    }

    pub fn daily_attempts(&self, name: &PlayerName) -> DailyAttempts<'_> {
        DailyAttempts::for_player(name, &self.rounds)
    }

    /// Returns the board sizes that have been played, smallest first.
    pub fn played_sizes(&self) -> impl Iterator<Item = Size> {
        let after =
            |size: Size| self.rounds.get(self.rounds.partition_point(|round| round.size <= size));
        std::iter::successors(self.rounds.first(), move |round| after(round.size))
            .map(|round| round.size)
    }

    fn list_slice(&self, size: Size, list_kind: ScoreListKind) -> &[RoundSummary] {
        let list = |round: &RoundSummary| (round.size, round.score_list_kind());
        let from =
            &self.rounds[self.rounds.partition_point(|round| list(round) < (size, list_kind))..];
        &from[..from.partition_point(|round| list(round) == (size, list_kind))]
    }

    /// Returns the high scores for `size`, best first. The top ten are available while loading.
    pub fn high_scores(&self, size: Size) -> &[RoundSummary] {
        self.list_slice(size, ScoreListKind::HighScores)
    }

    /// Returns a complete score list, best first. `target` is used only to filter sprints.
    pub fn score_list(
        &self,
        size: Size,
        list_kind: ScoreListKind,
        target: Tile,
    ) -> Vec<&RoundSummary> {
        let mut rows =
            Vec::from_iter(self.list_slice(size, list_kind).iter().filter(|_| !self.is_loading()));
        if list_kind == ScoreListKind::Sprints {
            rows.retain(|sprint| sprint.target == target);
            SortOrder::Time.sort(&mut rows);
        }
        rows
    }

    /// Returns the target tiles of the sprints played on this board size.
    pub fn sprint_targets(&self, size: Size) -> BTreeSet<Tile> {
        self.list_slice(size, ScoreListKind::Sprints).iter().map(|sprint| sprint.target).collect()
    }

    /// Returns the top rounds of each size for the `scores` command, even short unfinished ones.
    pub fn top_rounds_of_each_size(&self) -> impl Iterator<Item = &RoundSummary> {
        self.played_sizes().flat_map(|size| {
            let lists = [ScoreListKind::HighScores, ScoreListKind::ShortUnfinished]
                .map(|list| self.list_slice(size, list));
            let mut best =
                Vec::from_iter(lists.iter().flat_map(|list| list.iter().take(TOP_ROUNDS_PER_SIZE)));
            SortOrder::Score.sort(&mut best);
            best.into_iter().take(TOP_ROUNDS_PER_SIZE)
        })
    }

    pub fn last_played(&self) -> Option<&RoundSummary> {
        most_recently_played(self.rounds.iter())
    }

    /// Returns this player's most recent round, ignoring practice and sprints.
    pub fn last_ranked_round(&self, name: &PlayerName) -> Option<&RoundSummary> {
        most_recently_played(
            self.rounds.iter().filter(|round| round.name == *name && round.is_ranked()),
        )
    }

    /// Returns the round that the menu offers this player to continue.
    pub fn round_to_continue(&self, name: &PlayerName) -> Option<&RoundSummary> {
        self.continuation_candidates(name)
            .find(|round| round.resumable && !self.is_open_in_another_window(round))
    }

    /// Returns the rounds that this player might continue, in order of preference: their latest
    /// unfinished rounds that are long enough for the high scores, then their latest ranked round
    /// of any length, then their latest round of any kind.
    fn continuation_candidates(
        &self,
        name: &PlayerName,
    ) -> impl Iterator<Item = &RoundSummary> + use<'_> {
        let own = || self.rounds.iter().filter(|round| round.name == *name);
        let is_in_progress =
            |r: &&RoundSummary| r.resumable && r.score_list_kind() == ScoreListKind::HighScores;
        let mut unfinished = Vec::from_iter(own().filter(is_in_progress));
        unfinished.sort_by_key(|round| Reverse(round.last_played_sort_key()));
        unfinished.truncate(UNFINISHED_ROUNDS_PER_PLAYER);
        unfinished
            .into_iter()
            .chain(self.last_ranked_round(name))
            .chain(most_recently_played(own()))
    }

    /// Returns the few rounds that the menu needs: the top scores, and each player's best rounds,
    /// rounds to continue and recent daily challenges.
    pub fn leaders(&self) -> Vec<RoundSummary> {
        let mut kept = Vec::from_iter(self.top_rounds_of_each_size());
        for name in &self.names {
            let best = |size| self.high_scores(size).iter().find(|round| round.name == *name);
            kept.extend(self.played_sizes().filter_map(best));
            kept.extend(self.continuation_candidates(name));
            kept.extend(self.daily_attempts(name).recent_attempts());
        }
        kept.sort_by_key(|round| sort_key(round));
        kept.dedup_by(|a, b| a.is_same_round_branch(b));
        kept.into_iter().cloned().collect()
    }
}

fn apply_renames(round: &mut RoundSummary, renames: &Renames) {
    let current_name = renames.current_name_of_player(&round.name, round.internal.name_generation);
    if *current_name != round.name {
        let player = renames.player_named(current_name);
        (round.name, round.internal.name_generation) = (player.name, player.generation);
    }
}

fn names_in(rounds: &[RoundSummary]) -> BTreeSet<PlayerName> {
    let mut names = BTreeSet::new();
    names.extend(rounds.iter().map(|round| &round.name));
    names.into_iter().cloned().collect()
}

fn most_recently_played<'a>(
    rounds: impl Iterator<Item = &'a RoundSummary>,
) -> Option<&'a RoundSummary> {
    rounds.max_by_key(|round| round.last_played_sort_key())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::fresh_round;

    fn summary_with_score(round: u64, score: u64) -> RoundSummary {
        RoundSummary { score, finished: true, resumable: false, ..fresh_round(round, 0).summary() }
    }

    #[test]
    fn a_table_is_best_first_with_ties_to_the_earlier_round_and_no_practice() {
        let practice = RoundSummary { practice: true, ..summary_with_score(4, 999) };
        let small = RoundSummary { size: Size::THREE_BY_THREE, ..summary_with_score(5, 500) };
        let mut scores = Scores::new(
            vec![summary_with_score(3, 20), practice, small, summary_with_score(1, 8)],
            0,
            Default::default(),
        );
        scores.insert_or_update(summary_with_score(2, 20));
        scores.insert_or_update(summary_with_score(1, 12));
        let table: Vec<_> =
            scores.high_scores(Size::CLASSIC).iter().map(|r| (r.round, r.score)).collect();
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
