//! How the current round compares with the stored ones.

use super::{CurrentRound, Records};
use crate::game::Tile;
use crate::rounds::{PlayerResults, Round, RoundSummary, ScoreListKind, smallest_milestone_tile};

#[derive(Clone, Copy)]
pub struct Standing<'a> {
    pub(super) current: &'a CurrentRound,
    pub(super) records: &'a Records,
}

impl<'a> Standing<'a> {
    /// Returns the results of the round's player. A resumed round may be another player's.
    pub fn results(self) -> PlayerResults<'a> {
        if !self.current.is_stored() {
            return self.records.results();
        }
        let (round, scores) = (self.current.round(), self.records.scores());
        scores
            .results_of(scores.namings().name_of(round.player().id).unwrap_or(&round.metadata.name))
    }

    /// Returns the player's best score on this board size, including the current round.
    pub fn best_score(self) -> u64 {
        let current_round = Some(self.current.round().state_for_score_lists())
            .filter(|own| own.kind().score_list_kind() == ScoreListKind::HighScores);
        self.score_to_beat().max(current_round.map(Round::score)).unwrap_or(0)
    }

    /// Returns the player's best score on this board size, excluding the current round.
    pub fn score_to_beat(self) -> Option<u64> {
        let mut rounds = self.results().high_scores(self.current.setup().size());
        rounds.find(|other| !self.current.is_same_round(other)).map(|other| other.score)
    }

    /// Returns the round's largest tile if its player has never made it before on this board size.
    /// Tiles too small to be worth announcing are ignored.
    pub fn new_record_tile(self) -> Option<Tile> {
        let (size, tile) = (self.current.setup().size(), self.current.board().max_tile());
        if tile < smallest_milestone_tile(size) || self.current.kind().is_practice() {
            return None;
        }
        let reached_tile = |row: &RoundSummary| {
            row.max_tile >= tile
                && row.size == size
                && !row.kind().is_practice()
                && !self.current.is_same_round(row)
        };
        let results = self.records.all_scores()?.results_of(self.results().name);
        (!results.rounds().any(reached_tile)).then_some(tile)
    }

    /// Returns the ranking that the round competes in, best first, or `None` for practice and while
    /// the scores load. A sprint appears in it only once it is won.
    pub fn leaderboard(self) -> Option<Vec<&'a RoundSummary>> {
        let (setup, kind) =
            (self.current.setup(), self.current.round().state_for_score_lists().kind());
        let scores = self.records.all_scores().filter(|_| !kind.is_practice())?;
        Some(scores.score_list(setup.size(), kind.score_list_kind(), setup.target()))
    }
}
