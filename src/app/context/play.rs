//! Changes to the current round. Each one also reaches the store and the scores.

use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{Clock, CurrentRound, Notice, Outbox, Records, Standing};
use crate::app::{CoachJob, Outcome};
use crate::game::{Game, Setup, Size, Step, Tile};
use crate::rounds::{Change, ChangeOutcome, Round, RoundKind, RoundSummary, Scores};
use crate::settings::Animation;
use crate::store::Request;

/// The current round, borrowed together with the owners that must hear of its changes.
pub struct Play<'a> {
    pub(super) current: &'a mut CurrentRound,
    pub(super) records: &'a mut Records,
    pub(super) outbox: &'a mut Outbox,
    pub(super) clock: &'a Clock,
    pub(super) rng: &'a mut Xoshiro256PlusPlus,
}

/// The result of a successful move.
pub struct MoveResult {
    pub step: Step,
    /// Whether the player should now be shown the win.
    pub should_show_win: bool,
}

impl Play<'_> {
    /// Makes or redoes a move. Returns `None` if that is not possible.
    pub fn apply_move(&mut self, change: Change, animation: Animation) -> Option<MoveResult> {
        let ChangeOutcome::Step(step) = self.apply_change(change)? else { return None };
        self.current.on_step_applied(step, animation, self.clock.uptime());
        Some(MoveResult { step, should_show_win: self.current.take_unseen_win() })
    }

    /// Undoes the last step. Returns `false` if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.apply_change(Change::Undo).is_some()
    }

    /// Undoes the winning move, so that the win screen is shown again on the next win.
    pub fn undo_win(&mut self) {
        self.undo();
        self.current.reset_win_seen();
    }

    /// Counts a move that the tutor has held back.
    pub fn record_stop(&mut self) {
        self.apply_change(Change::Stop);
    }

    pub fn end_round(&mut self) {
        self.apply_change(Change::End);
    }

    /// Records a hint for the current board and requests it from the coach.
    pub fn ask_for_hint(&mut self) {
        if self.current.record_hint_if_new() {
            self.apply_change(Change::Hint);
        }
        self.outbox.ask_coach(CoachJob::hint(self.current.game()));
    }

    /// Starts counting play time.
    pub fn on_board_shown(&mut self) {
        self.current.mark_board_visible(self.clock.wall());
    }

    /// Records the play time so far and stops counting it.
    pub fn on_board_hidden(&mut self) {
        self.apply_change(Change::Leave);
        self.current.mark_board_hidden();
    }

    pub fn start_round(&mut self, game: Game, kind: RoundKind) -> Outcome {
        self.install_new_round(Round::new(0, game, kind, self.clock.wall()));
        Outcome::ShowCurrentRound
    }

    pub fn start_round_with_setup(&mut self, setup: Setup) -> Outcome {
        self.start_round(Game::new(setup), RoundKind::for_new_round(&setup, || self.clock.today()))
    }

    /// Starts a round that has the tutor, whatever the setting says.
    pub fn start_with_tutor(&mut self, size: Size, target: Tile) -> Outcome {
        let game = Game::new(Setup::with_random_start(size, target, self.rng.next_u64()));
        let mut round = Round::new(0, game, RoundKind::Standard, self.clock.wall());
        round.metadata.always_tutored = true;
        self.install_new_round(round);
        Outcome::ShowCurrentRound
    }

    /// Starts a round with the current size, target and tutor, and a new seed.
    pub fn start_next_round(&mut self) -> Outcome {
        let (size, target) = (self.current.setup().size(), self.current.setup().target());
        if self.current.round().metadata.always_tutored {
            return self.start_with_tutor(size, target);
        }
        let next = Setup::with_random_start(size, target, self.rng.next_u64());
        match self.current.kind() {
            RoundKind::Sprint => self.start_round(Game::new(next), RoundKind::Sprint),
            _ => self.start_round_with_setup(next),
        }
    }

    /// Starts a new practice round from the current position of `game`.
    pub fn start_practice_from(&mut self, game: &Game) -> Outcome {
        let seed = self.rng.next_u64();
        let outcome =
            self.start_round(game.with_reseeded_future_spawns(seed), RoundKind::Practice(None));
        self.current.has_way_back = true;
        outcome
    }

    /// Turns the current round into a practice round, which cannot enter the high scores. If it
    /// already has points, it is ended so that they still count, and play continues in a copy.
    pub fn continue_as_practice(&mut self) {
        if self.current.round().state_for_score_lists().score() == 0 {
            self.apply_change(Change::Practice);
            return;
        }
        self.apply_change(Change::End);
        let seed = self.rng.next_u64();
        let original = self.current.round();
        let game = original.game.with_reseeded_future_spawns(seed);
        let mut copy = Round::new(0, game, RoundKind::Practice(None), self.clock.wall());
        copy.metadata.won = original.metadata.won;
        copy.metadata.played_ms = original.metadata.played_ms;
        copy.metadata.tile_times.clone_from(&original.metadata.tile_times);
        self.install_new_round(copy);
    }

    /// Makes a stored round current. `listed_number` is its number in the list that it came from.
    pub fn resume(&mut self, round: Round, listed_number: u64) {
        if round.number != listed_number {
            let notice = Notice::Renumbered { old_number: listed_number, number: round.number };
            self.outbox.notify(notice, self.clock.uptime());
            self.outbox.ask_store(Request::ListRounds);
        }
        self.update_score_entry();
        *self.current = CurrentRound::resumed(round, self.rng.next_u64());
    }

    pub fn delete_rounds(&mut self, rounds: &[RoundSummary]) {
        if rounds.iter().any(|row| self.current.is_same_round(row)) {
            self.start_next_round();
        }
        self.records.delete_rounds(rounds, self.outbox);
    }

    /// Updates the current round's entry in the scores. That is too slow to do at every move,
    /// so the app does it when the screen changes.
    pub fn update_score_entry(&mut self) {
        if self.current.is_stored() {
            self.records.update_row(self.current.round().summary());
        }
    }

    pub fn on_scores_loaded(&mut self, scores: Scores) {
        // The current round may have been renumbered because another round had the same number.
        // Renumbering only raises a number, so a lower one in `scores` is outdated and is ignored.
        let old_number = self.current.round().number;
        let listed =
            scores.rounds().iter().find(|row| self.current.is_same_round(row)).map(|row| row.round);
        if let Some(number) = listed.filter(|&number| number > old_number) {
            self.current.set_number(number);
            self.outbox.ask_store(Request::Renumber { id: self.current.round().id(), number });
            self.outbox.notify(Notice::Renumbered { old_number, number }, self.clock.uptime());
        }
        self.records.on_scores_loaded(scores, self.outbox);
        self.mark_practice_if_daily_repeat();
        self.mark_assisted_if_seed_known();
        self.update_score_entry();
        if !self.current.is_stored() {
            self.current.set_number(self.records.scores().last_number + 1);
        }
    }

    pub fn on_round_number_assigned(&mut self, id: u64, number: u64) {
        let round = self.current.round();
        if round.id() == id && round.number != number {
            self.current.set_number(number);
            self.update_score_entry();
            self.outbox.ask_store(Request::ListRounds);
        }
    }

    /// Applies a change to the current round and the store's copy. Returns `None` if not possible.
    fn apply_change(&mut self, change: Change) -> Option<ChangeOutcome> {
        let last_play_order =
            || self.records.scores().last_played().map_or(0, |last| last.internal.order);
        let (applied, request) = self.current.apply(change, self.clock.now(), last_play_order)?;
        let should_store = self.current.kind().should_be_saved(self.current.round().metadata.won);
        if self.current.is_stored() {
            self.outbox.ask_store(request);
        } else if matches!(applied, ChangeOutcome::Step(_)) && should_store {
            let player = self.records.player_for_storing(self.outbox);
            let request = self.current.begin_storing(player, self.clock.wall());
            self.outbox.ask_store(request);
            // Another running instance may also have started this daily challenge. Only the attempt
            // with the earliest first move counts, so reload the scores to find it.
            if self.current.kind().daily_date().is_some() {
                self.outbox.ask_store(Request::ListRounds);
            }
        }
        Some(applied)
    }

    fn install_new_round(&mut self, round: Round) {
        if self.current.is_stored() {
            self.outbox.ask_store(Request::CloseRound);
        }
        if round.kind() == RoundKind::Sprint {
            self.records.on_sprint_started(round.game.setup());
        }
        self.update_score_entry();
        *self.current = CurrentRound::new_unstored(round, self.rng.next_u64());
        self.current.set_number(self.records.scores().last_number + 1);
        self.mark_practice_if_daily_repeat();
        self.mark_assisted_if_seed_known();
    }

    /// Marks the round as assisted if the player has played its seed before, and so knows which
    /// tiles will appear. A resumed round is left unchanged.
    fn mark_assisted_if_seed_known(&mut self) {
        let (summary, details) = (self.current.round().summary(), &self.current.round().metadata);
        let was_played = self.records.results().rounds().any(|other| {
            other.internal.seed == summary.internal.seed
                && other.size == summary.size
                && (!self.current.is_stored() || other.internal.begun < details.begun)
        });
        if summary.internal.seed.is_some()
            && !details.known_seed
            && self.current.is_newly_started()
            && was_played
        {
            self.apply_change(Change::KnownSeed);
        }
    }

    /// Marks the current round as practice if it is a daily challenge that the player has already
    /// attempted, since only the first attempt counts.
    fn mark_practice_if_daily_repeat(&mut self) {
        let mut summary = self.current.round().summary();
        if !self.current.is_stored() {
            // The round has no moves yet, so make its summary sort after every other attempt.
            summary.practice = true;
            summary.internal.begun = i64::MAX;
        }
        let standing = Standing { current: self.current, records: self.records };
        let dailies = standing.results().daily_attempts();
        if !self.current.kind().is_practice() && dailies.is_repeat(&summary) {
            // `apply_change` rejects a finished round, so also set the flag in memory. It need not
            // be saved, because the score lists detect repeated attempts themselves.
            self.apply_change(Change::Practice);
            self.current.make_practice();
        }
    }
}
