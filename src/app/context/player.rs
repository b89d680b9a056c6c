//! The current player and their results. Names are not shown while there is only one player.

use super::Context;
use crate::game::Tile;
use crate::players::Rename;
use crate::rounds::{
    Naming, Player, PlayerName, PlayerResults, Round, RoundSummary, ScoreListKind,
    smallest_milestone_tile,
};
use crate::store::Request;
use crate::text::tr;

impl Context {
    /// Returns the current player's results.
    pub fn results(&self) -> PlayerResults<'_> {
        self.scores.results_of(self.player.name())
    }

    pub fn login_name(&self) -> &PlayerName {
        self.player.login()
    }

    /// Returns the name of every listed player, and that of the current one, who may be new.
    pub fn player_names(&self) -> Vec<&PlayerName> {
        let known = self.scores.player_names();
        known.iter().chain(Some(self.player.name()).filter(|name| !known.contains(name))).collect()
    }

    /// Plans to rename the current player. All rounds and drills must be loaded.
    pub fn plan_rename(&mut self, new: &PlayerName) -> Rename {
        let player = self.player_for_storing();
        Rename::plan([&player.name, new], &player, &self.scores, &self.learning_updates)
    }

    /// Switches to the player with this name, who may be new.
    pub fn switch_player(&mut self, name: PlayerName) {
        let random = self.random_number();
        if let Some(naming) = self.player.switch_to(name, &self.scores, random) {
            self.save_naming(naming);
        }
        self.send_store_request(Request::SaveCurrentPlayer(self.player.clone()));
        self.recompute_learning();
    }

    pub fn save_naming(&mut self, naming: Naming) {
        self.scores.add_namings(&[naming.clone()].into());
        self.send_store_request(Request::SaveNaming(naming));
        self.follow_player();
    }

    pub(super) fn follow_player(&mut self) {
        if self.player.update_from(&self.scores) {
            self.send_store_request(Request::SaveCurrentPlayer(self.player.clone()));
        }
        self.recompute_learning();
    }

    pub(super) fn player_for_storing(&mut self) -> Player {
        let (before, random) = (self.player.clone(), self.player_id_seed);
        let player = self.player.get_or_create(random);
        if self.player != before {
            self.send_store_request(Request::SaveCurrentPlayer(self.player.clone()));
        }
        player
    }

    pub fn has_multiple_players(&self) -> bool {
        self.player_names().len() > 1
    }

    /// Returns the results of the current round's player. A resumed round may be another player's.
    pub fn round_results(&self) -> PlayerResults<'_> {
        if !self.current.is_stored() {
            return self.results();
        }
        let round = self.current.round();
        let name = self.scores.namings().name_of(round.player().id);
        self.scores.results_of(name.unwrap_or(&round.metadata.name))
    }

    /// Returns the round owner's best score on this board size, including the current round.
    pub fn best_score(&self) -> u64 {
        let current_round = Some(self.current.round().state_for_score_lists())
            .filter(|own| own.kind().score_list_kind() == ScoreListKind::HighScores);
        self.score_to_beat().max(current_round.map(Round::score)).unwrap_or(0)
    }

    /// Returns the round owner's best score on this board size, excluding the current round.
    pub fn score_to_beat(&self) -> Option<u64> {
        let mut rounds = self.round_results().high_scores(self.current.setup().size());
        rounds.find(|other| !self.current.is_same_round(other)).map(|other| other.score)
    }

    /// Returns the current round's largest tile if it is a personal record for the round's player
    /// on this board size. Tiles too small to be worth announcing are ignored.
    pub fn new_record_tile(&self) -> Option<Tile> {
        let (size, tile) = (self.current.setup().size(), self.current.board().max_tile());
        if tile < smallest_milestone_tile(size)
            || self.current.kind().is_practice()
            || self.scores.is_loading()
        {
            return None;
        }

        let reached_tile = |row: &RoundSummary| {
            row.max_tile >= tile
                && row.size == size
                && !row.kind().is_practice()
                && !self.current.is_same_round(row)
        };
        (!self.round_results().rounds().any(reached_tile)).then_some(tile)
    }

    /// Formats the player's daily challenge streak, such as `Streak 4`, if there is one.
    pub fn streak_label(&self, results: PlayerResults) -> Option<String> {
        let days = Some(results.daily_attempts())
            .filter(|tries| !tries.is_empty())?
            .current_streak(self.today());
        (days > 0).then(|| tr!(self.texts, "daily-streak", days = days))
    }
}
