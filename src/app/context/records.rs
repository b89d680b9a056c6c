//! What is known about the players: their scores, their reviews and drills, and who is playing.

use jiff::Timestamp;

use super::Outbox;
use crate::game::{Board, Setup, Size, Tile};
use crate::learning::{LearningProgress, LearningUpdate};
use crate::players::{CurrentPlayer, Rename};
use crate::rounds::{
    Naming, Player, PlayerName, PlayerResults, RoundKind, RoundSummary, Scores, sprint,
};
use crate::store::{Deletion, LoadState, Request};

pub struct Records {
    scores: Scores,
    load_state: LoadState,
    player: CurrentPlayer,
    /// The random number from which the current player gets an id, if they turn out to be new.
    random_for_new_player: u64,
    /// Everyone's reviews and drill answers. Empty until a screen has them loaded.
    learning_updates: Vec<LearningUpdate>,
    /// The current player's part of `learning_updates`.
    learning: LearningProgress,
    /// The board size and target tile of the last sprint started by this process.
    last_sprint: Option<(Size, Tile)>,
}

impl Records {
    pub fn new(
        (scores, load_state): (Scores, LoadState),
        player: CurrentPlayer,
        random: u64,
        outbox: &mut Outbox,
    ) -> Self {
        let mut records = Self {
            scores,
            load_state,
            player,
            random_for_new_player: random,
            learning_updates: Vec::new(),
            learning: LearningProgress::default(),
            last_sprint: None,
        };
        records.follow_player(outbox);
        records
    }

    /// Returns the scores as far as they are loaded. Just after start-up, that is only what the
    /// menu needs: the best rounds, those to continue, and the recent dailies.
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Returns the scores once every round is loaded, as ranks and totals require.
    pub fn all_scores(&self) -> Option<&Scores> {
        (self.load_state == LoadState::All).then_some(&self.scores)
    }

    /// Returns whether even the best score and the round to continue may be wrong.
    pub fn is_outdated(&self) -> bool {
        self.load_state == LoadState::OutdatedLeaders
    }

    /// Returns the current player's view of [`Self::scores`], which lacks most rounds until
    /// `Outcome::after_all_scores` has loaded them.
    pub fn results(&self) -> PlayerResults<'_> {
        self.scores.results_of(self.player.name())
    }

    pub fn learning(&self) -> &LearningProgress {
        &self.learning
    }

    pub fn login_name(&self) -> &PlayerName {
        self.player.login()
    }

    /// Returns the name of every listed player, and that of the current one, who may be new.
    pub fn player_names(&self) -> Vec<&PlayerName> {
        let known = self.scores.player_names();
        known.iter().chain(Some(self.player.name()).filter(|name| !known.contains(name))).collect()
    }

    /// Returns whether names are worth showing.
    pub fn has_multiple_players(&self) -> bool {
        self.player_names().len() > 1
    }

    /// Returns a setup with the board size and target tile of the last sprint. Only won sprints are
    /// saved, so one started since launch takes priority over the saved ones.
    pub fn next_sprint_setup(&self, seed: u64) -> Setup {
        let sprints = self.results().rounds().filter(|round| round.kind() == RoundKind::Sprint);
        let last_won = sprints.max_by_key(|round| round.last_played_sort_key());
        let last = self.last_sprint.or(last_won.map(|won| (won.size, won.target)));
        let (size, target) = last.unwrap_or((Size::CLASSIC, sprint::default_target(Size::CLASSIC)));
        Setup::with_random_start(size, target, seed)
    }

    /// Plans to rename the current player. All rounds and drills must be loaded.
    pub fn plan_rename(&mut self, new: &PlayerName, outbox: &mut Outbox) -> Rename {
        let player = self.player_for_storing(outbox);
        Rename::plan([&player.name, new], &player, &self.scores, &self.learning_updates)
    }

    pub fn save_naming(&mut self, naming: Naming, outbox: &mut Outbox) {
        self.scores.add_namings(&[naming.clone()].into());
        outbox.ask_store(Request::SaveNaming(naming));
        self.follow_player(outbox);
    }

    /// Switches to the player with this name. If they are new, `random` gives them an id.
    pub fn switch_player(&mut self, name: PlayerName, random: u64, outbox: &mut Outbox) {
        if let Some(naming) = self.player.switch_to(name, &self.scores, random) {
            self.save_naming(naming, outbox);
        }
        outbox.ask_store(Request::SaveCurrentPlayer(self.player.clone()));
        self.recompute_learning();
    }

    pub fn save_learning_update(&mut self, update: LearningUpdate, outbox: &mut Outbox) {
        self.learning_updates.push(update.clone());
        self.recompute_learning();
        outbox.ask_store(Request::SaveLearningUpdate(update));
    }

    pub fn save_drill_answer(
        &mut self,
        board: Board,
        solved: bool,
        at: Timestamp,
        outbox: &mut Outbox,
    ) {
        let player = self.player_for_storing(outbox);
        self.save_learning_update(
            self.learning.update_for_answer(player, board, solved, at),
            outbox,
        );
    }

    pub fn on_learning_loaded(&mut self, updates: Vec<LearningUpdate>) {
        self.learning_updates = updates;
        self.recompute_learning();
    }

    pub(super) fn on_scores_loaded(&mut self, mut scores: Scores, outbox: &mut Outbox) {
        // The loaded scores may predate rounds and namings made by this process, so keep the
        // highest round number and the namings that are already in memory.
        scores.last_number = scores.last_number.max(self.scores.last_number);
        scores.add_namings(self.scores.namings().records());
        (self.scores, self.load_state) = (scores, LoadState::All);
        self.follow_player(outbox);
    }

    pub(super) fn update_row(&mut self, row: RoundSummary) {
        self.scores.insert_or_update(row);
    }

    /// Removes rounds from the score lists at once, and asks the store to delete them.
    pub(super) fn delete_rounds(&mut self, rounds: &[RoundSummary], outbox: &mut Outbox) {
        outbox
            .ask_store(Request::DeleteRounds(rounds.iter().map(Deletion::from_summary).collect()));
        self.scores.delete(rounds);
        self.recompute_learning();
    }

    pub(super) fn on_sprint_started(&mut self, setup: &Setup) {
        self.last_sprint = Some((setup.size(), setup.target()));
    }

    pub(super) fn player_for_storing(&mut self, outbox: &mut Outbox) -> Player {
        let before = self.player.clone();
        let player = self.player.get_or_create(self.random_for_new_player);
        if self.player != before {
            outbox.ask_store(Request::SaveCurrentPlayer(self.player.clone()));
        }
        player
    }

    fn follow_player(&mut self, outbox: &mut Outbox) {
        if self.player.update_from(&self.scores) {
            outbox.ask_store(Request::SaveCurrentPlayer(self.player.clone()));
        }
        self.recompute_learning();
    }

    fn recompute_learning(&mut self) {
        self.learning =
            LearningProgress::for_player(self.player.name(), &self.learning_updates, &self.scores);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rounds::testing::lost_round;

    #[test]
    fn all_scores_are_withheld_until_they_are_loaded() {
        let scores = Scores::new(vec![lost_round(1, 1).summary()], 0, Default::default());
        let player = CurrentPlayer::from_settings(&Default::default(), "ada".into());
        let outbox = &mut Outbox::default();
        let mut records = Records::new((scores.clone(), LoadState::Leaders), player, 0, outbox);
        assert_eq!((records.results().rounds().count(), records.all_scores()), (1, None));
        records.on_scores_loaded(scores.clone(), outbox);
        assert_eq!(records.all_scores(), Some(&scores));
    }
}
