//! One player's view of the scores: their best rounds, their dailies and the round to continue.

use std::cmp::Reverse;

use super::daily::DailyAttempts;
use super::{PlayerName, RoundSummary, ScoreListKind, Scores};
use crate::game::{Setup, Size, Tile};

/// How many unfinished rounds [`PlayerResults::leaders`] keeps. Several are needed because some may
/// be open in other running instances, and so cannot be continued here.
const UNFINISHED_ROUNDS_PER_PLAYER: usize = 3;

#[derive(Clone, Copy)]
pub struct PlayerResults<'a> {
    pub name: &'a PlayerName,
    pub(super) scores: &'a Scores,
}

impl<'a> PlayerResults<'a> {
    pub fn owns(self, round: &RoundSummary) -> bool {
        round.name == *self.name
    }

    pub fn rounds(self) -> impl Iterator<Item = &'a RoundSummary> {
        self.scores.rounds().iter().filter(move |round| self.owns(round))
    }

    /// Returns the player's high scores on a board size, best first.
    pub fn high_scores(self, size: Size) -> impl Iterator<Item = &'a RoundSummary> {
        self.scores.high_scores(size).iter().filter(move |round| self.owns(round))
    }

    pub fn best_sprint(self, size: Size, target: Tile) -> Option<&'a RoundSummary> {
        let sprints = self.scores.score_list(size, ScoreListKind::Sprints, target);
        sprints.into_iter().find(|sprint| self.owns(sprint))
    }

    pub fn daily_attempts(self) -> DailyAttempts<'a> {
        DailyAttempts::from_rounds(self.rounds())
    }

    /// Returns the most recent round, ignoring practice and sprints.
    pub fn last_ranked_round(self) -> Option<&'a RoundSummary> {
        let ranked = self.rounds().filter(|round| round.is_ranked());
        ranked.max_by_key(|round| round.last_played_sort_key())
    }

    /// Returns a setup with the board size and target tile of [`Self::last_ranked_round`].
    pub fn next_setup(self, seed: u64) -> Setup {
        let like = |last: &RoundSummary| Setup::with_random_start(last.size, last.target, seed);
        self.last_ranked_round().map_or(Setup::classic(seed), like)
    }

    pub fn last_played(self) -> Option<&'a RoundSummary> {
        self.rounds().max_by_key(|round| round.last_played_sort_key())
    }

    /// Returns the round that the menu offers to continue.
    pub fn round_to_continue(self) -> Option<&'a RoundSummary> {
        self.continuation_candidates()
            .find(|round| round.resumable && !self.scores.is_open_in_another_window(round))
    }

    /// Returns the rounds that the player might continue, in order of preference: the one last played,
    /// their latest unfinished rounds that are long enough for the high scores, and their latest
    /// ranked round of any length.
    fn continuation_candidates(self) -> impl Iterator<Item = &'a RoundSummary> {
        let is_in_progress =
            |r: &&RoundSummary| r.resumable && r.score_list_kind() == ScoreListKind::HighScores;
        let mut unfinished = Vec::from_iter(self.rounds().filter(is_in_progress));
        unfinished.sort_by_key(|round| Reverse(round.last_played_sort_key()));
        unfinished.truncate(UNFINISHED_ROUNDS_PER_PLAYER);
        self.last_played().into_iter().chain(unfinished).chain(self.last_ranked_round())
    }

    /// Returns the player's rounds that the menu needs.
    pub(super) fn leaders(self) -> impl Iterator<Item = &'a RoundSummary> {
        let best = self.scores.played_sizes().filter_map(move |size| self.high_scores(size).next());
        best.chain(self.continuation_candidates()).chain(self.daily_attempts().recent_attempts())
    }
}
