//! The current player and their results. Names are not shown while there is only one player.

use std::collections::BTreeSet;

use super::Context;
use crate::game::{Size, Tile};
use crate::rounds::daily::DailyAttempts;
use crate::rounds::{PlayerName, Round, RoundSummary, ScoreListKind, smallest_milestone_tile};
use crate::settings::Setting;
use crate::store::Request;
use crate::text::tr;

impl Context {
    pub fn player_name(&self) -> &PlayerName {
        self.scores.renames().resolve_current_name(
            self.settings.chosen_name().unwrap_or(&self.environment.login_name),
        )
    }

    /// Returns the name of every player with a saved round, plus the name chosen in the settings if
    /// that player has no rounds yet.
    pub fn player_names(&self) -> Vec<&PlayerName> {
        let known = self.scores.player_names();
        let chosen = self.settings.chosen_name().map(|_| self.player_name());
        known.iter().chain(chosen.filter(|name| !known.contains(name))).collect()
    }

    pub(super) fn sole_player(&self) -> Option<&PlayerName> {
        self.scores.sole_player(self.settings.chosen_name())
    }

    /// Renames the current player. If another player has that name, the two are merged.
    pub fn rename_player(&mut self, name: PlayerName) {
        let old_names = [Some(self.player_name()), self.sole_player()].into_iter().flatten();
        for old in BTreeSet::from_iter(old_names.cloned()) {
            self.record_player_rename(&old, &name);
        }
        self.save_setting(Setting::Name(name));
    }

    /// Switches to the player with this name, who may be new.
    pub fn switch_player(&mut self, name: PlayerName) {
        if *self.scores.renames().resolve_current_name(&name) != name {
            // This name belonged to a player who was since renamed, so it resolves to that player's
            // new name. Renaming it to itself frees it for a new player.
            self.record_player_rename(&name, &name);
        }
        self.save_setting(Setting::Name(name));
    }

    fn record_player_rename(&mut self, old: &PlayerName, new: &PlayerName) {
        let rename = self.scores.renames().new_record(old, new);
        self.scores.add_renames(&[rename.clone()].into());
        self.send_store_request(Request::RenamePlayer(rename));
    }

    pub fn has_multiple_players(&self) -> bool {
        self.player_names().len() > 1
    }

    /// Returns the owner of the current round. A resumed round may belong to another player.
    pub fn round_owner(&self) -> &PlayerName {
        if !self.current.is_stored() {
            return self.player_name();
        }
        let details = &self.current.round().metadata;
        self.scores.renames().current_name_of_player(&details.name, details.name_generation)
    }

    /// Returns the round owner's best score on this board size, including the current round.
    pub fn best_score(&self) -> u64 {
        let current_round = Some(self.current.round().state_for_score_lists())
            .filter(|own| own.kind().score_list_kind() == ScoreListKind::HighScores);
        self.score_to_beat().max(current_round.map(Round::score)).unwrap_or(0)
    }

    /// Returns the round owner's best score on this board size, excluding the current round.
    pub fn score_to_beat(&self) -> Option<u64> {
        let mut rounds = self.high_scores_of(self.round_owner(), self.current.setup().size());
        rounds.find(|other| !self.current.is_same_round(other)).map(|other| other.score)
    }

    /// Returns a player's high scores on a board size, best first.
    pub fn high_scores_of(
        &self,
        name: &PlayerName,
        size: Size,
    ) -> impl Iterator<Item = &RoundSummary> {
        let table = self.scores.high_scores(size);
        let has_multiple_players = self.has_multiple_players();
        table.iter().filter(move |round| !has_multiple_players || round.name == *name)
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
        let (owner, has_multiple_players) = (self.round_owner(), self.has_multiple_players());
        let reached_tile = |row: &RoundSummary| {
            row.max_tile >= tile
                && row.size == size
                && !row.kind().is_practice()
                && (!has_multiple_players || row.name == *owner)
                && !self.current.is_same_round(row)
        };
        (!self.scores.rounds().iter().any(reached_tile)).then_some(tile)
    }

    pub fn daily_attempts(&self) -> DailyAttempts<'_> {
        self.scores.daily_attempts(self.player_name())
    }

    /// Formats the player's daily challenge streak, such as `Streak 4`, if there is one.
    pub fn streak_label(&self, name: &PlayerName) -> Option<String> {
        let days = Some(self.scores.daily_attempts(name))
            .filter(|tries| !tries.is_empty())?
            .current_streak(self.today());
        (days > 0).then(|| tr!(self.texts, "daily-streak", days = days))
    }
}
