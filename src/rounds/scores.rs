//! Queries over all rounds: their players, their ranks and the rows of each list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{
    Naming, Namings, Player, PlayerId, PlayerName, PlayerResults, RoundRef, RoundSummary,
    RoundVersion, ScoreListKind, SortOrder, daily,
};
use crate::game::{Size, Tile};

/// How many top rounds of each board size [`Scores::leaders`] keeps.
const TOP_ROUNDS_PER_SIZE: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    /// Sorted by board size, then by [`ScoreListKind`], then by descending score.
    rounds: Vec<RoundSummary>,
    names: BTreeSet<PlayerName>,

    /// The highest round number ever taken, even by a round whose file is lost.
    pub last_number: u64,
    /// The ids of the rounds that are open in another running instance of the game.
    pub open_elsewhere_ids: BTreeSet<u64>,
    /// The versions at which rounds were deleted, keyed by round id.
    pub deletions: BTreeMap<u64, Vec<RoundVersion>>,
    /// The namings already applied to `rounds`.
    namings: Namings,
}

/// Returns the sort key for `Scores::rounds`. Equal scores are ordered by round number.
fn sort_key(round: &RoundSummary) -> (Size, ScoreListKind, Reverse<u64>, u64) {
    (round.size, round.score_list_kind(), Reverse(round.score), round.round)
}

impl Scores {
    pub fn new(mut rounds: Vec<RoundSummary>, last_number: u64, namings: Namings) -> Self {
        for round in &mut rounds {
            apply_namings(round, &namings);
        }
        daily::mark_repeated_attempts(&mut rounds);
        rounds.sort_unstable_by_key(sort_key);
        let last_number = rounds.iter().map(|round| round.round).fold(last_number, u64::max);
        Self { names: names_in(&rounds, &namings), rounds, last_number, namings, ..Self::default() }
    }

    pub fn rounds(&self) -> &[RoundSummary] {
        &self.rounds
    }

    pub fn into_rounds(self) -> Vec<RoundSummary> {
        self.rounds
    }

    /// Adds or updates a round's row, unless a later version (from another machine) is listed.
    pub fn insert_or_update(&mut self, mut round: RoundSummary) {
        apply_namings(&mut round, &self.namings);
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
        self.names = names_in(&self.rounds, &self.namings);
    }

    pub fn namings(&self) -> &Namings {
        &self.namings
    }

    /// Applies those of `records` that have not been applied yet.
    pub fn add_namings(&mut self, records: &BTreeSet<Naming>) {
        if !records.is_subset(self.namings.records()) {
            let namings = (self.namings.records() | records).into();
            let renamed = Self::new(std::mem::take(&mut self.rounds), self.last_number, namings);
            (self.rounds, self.names, self.namings) =
                (renamed.rounds, renamed.names, renamed.namings);
        }
    }

    /// Returns the player who is listed under `name`. Of several ids, this takes the one that
    /// played first, which other machines are the most likely to know.
    pub fn find_player(&self, name: &PlayerName) -> Option<Player> {
        let name = self.names.get(name)?.clone();
        let first = self.results_of(&name).rounds().min_by_key(|round| round.internal.begun);
        let id = first.map(RoundSummary::player_id).or_else(|| self.ids_named(&name).next())?;
        Some(Player { id, name })
    }

    /// Returns the ids that are listed under `name`, some of them more than once.
    pub fn ids_named(&self, name: &PlayerName) -> impl Iterator<Item = PlayerId> {
        let played = self.rounds.iter().map(|round| (round.player_id(), &round.name));
        let all = played.chain(self.namings.named_ids());
        all.filter(move |(_, own)| *own == name).map(|(id, _)| id)
    }

    /// Returns the name of the player with the lowest-numbered round.
    pub fn first_player(&self) -> Option<&PlayerName> {
        self.rounds.iter().min_by_key(|round| round.round).map(|round| &round.name)
    }

    /// Returns the name of everyone who has played, or has been added or renamed.
    pub fn player_names(&self) -> &BTreeSet<PlayerName> {
        &self.names
    }

    pub fn results_of<'a>(&'a self, name: &'a PlayerName) -> PlayerResults<'a> {
        PlayerResults { name, scores: self }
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

    /// Returns the high scores for `size`, best first.
    pub fn high_scores(&self, size: Size) -> &[RoundSummary] {
        self.list_slice(size, ScoreListKind::HighScores)
    }

    /// Returns a score list, best first. `target` is used only to filter sprints.
    pub fn score_list(
        &self,
        size: Size,
        list_kind: ScoreListKind,
        target: Tile,
    ) -> Vec<&RoundSummary> {
        let mut rows = Vec::from_iter(self.list_slice(size, list_kind));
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
        self.rounds.iter().max_by_key(|round| round.last_played_sort_key())
    }

    /// Returns the few rounds that the menu needs: the top scores, and each player's best rounds,
    /// rounds to continue and recent daily challenges.
    pub fn leaders(&self) -> Vec<RoundSummary> {
        let mut kept = Vec::from_iter(self.top_rounds_of_each_size());
        kept.extend(self.names.iter().flat_map(|name| self.results_of(name).leaders()));
        kept.sort_by_key(|round| sort_key(round));
        kept.dedup_by(|a, b| a.is_same_round_branch(b));
        kept.into_iter().cloned().collect()
    }
}

fn apply_namings(round: &mut RoundSummary, namings: &Namings) {
    if let Some(name) = namings.name_of(round.player_id()) {
        round.name.clone_from(name);
    }
}

fn names_in(rounds: &[RoundSummary], namings: &Namings) -> BTreeSet<PlayerName> {
    // Unlike `collect`, `extend` does not first sort a list of all the rounds.
    let mut names = BTreeSet::new();
    names.extend(namings.named_ids().map(|(_, name)| name));
    names.extend(rounds.iter().map(|round| &round.name));
    names.into_iter().cloned().collect()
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
