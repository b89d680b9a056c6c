//! Operations on the current round. Each change is also sent to the store and the scores.

use super::current::CurrentRound;
use super::tutor::Tutor;
use crate::app::{CoachJob, Context, Effect, Notice, Outcome};
use crate::game::{Game, Step};
use crate::rounds::{Change, ChangeOutcome, RoundRef, RoundSummary, Scores};
use crate::settings::Animation;
use crate::store::{Deletion, Request};

/// The result of a successful move.
pub struct MoveResult {
    pub step: Step,
    /// Whether the player should now be shown the win.
    pub should_show_win: bool,
}

impl Context {
    /// Makes or redoes a move. Returns `None` if that is not possible.
    pub fn apply_move(&mut self, change: Change, animation: Animation) -> Option<MoveResult> {
        let ChangeOutcome::Step(step) = self.apply_change(change)? else { return None };
        self.current.on_step_applied(step, animation, self.now.uptime);
        let should_show_win = self.current.take_unseen_win();
        if self.settings.bell && (should_show_win || self.current.round().is_finished()) {
            self.effects.push(Effect::Bell);
        }
        Some(MoveResult { step, should_show_win })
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

    pub fn end_round(&mut self) {
        self.apply_change(Change::End);
    }

    /// Records a hint for the current board and requests it from the coach.
    pub fn ask_for_hint(&mut self) {
        if self.current.record_hint_if_new() {
            self.apply_change(Change::Hint);
        }
        self.effects.push(Effect::Coach(CoachJob::hint(self.current.game())));
    }

    /// Requests a hint for the board shown in a replay. If that is the latest board of one of
    /// the player's own unfinished rounds, the hint could help in that round, so the round is
    /// resumed and the hint is counted against it.
    pub fn ask_for_hint_in_replay(&mut self, round: Option<RoundRef>, game: &Game) -> Outcome {
        let (job, score_and_steps) = (CoachJob::hint(game), (game.score(), game.steps() as u64));
        self.load_all_scores_then(move |cx| {
            let row = round
                .and_then(|round| cx.scores.row_of(&round))
                .filter(|row| cx.results().owns(row));
            match row.filter(|row| row.resumable && row.internal.version.figures == score_and_steps)
            {
                Some(row) => cx.resume_round_then(
                    row.clone(),
                    |_| Outcome::Stay,
                    |cx| {
                        cx.ask_for_hint();
                        Outcome::Stay
                    },
                ),
                None => {
                    cx.effects.push(Effect::Coach(job));
                    Outcome::Stay
                }
            }
        })
    }

    /// Starts counting play time. Call this when the board becomes visible.
    pub fn on_board_shown(&mut self) {
        self.current.mark_board_visible(self.now.wall_clock);
    }

    /// Records the play time so far and stops counting it. Call this when the board is hidden.
    pub fn on_board_hidden(&mut self) {
        self.apply_change(Change::Leave);
        self.current.mark_board_hidden();
    }

    /// Returns the ranking that the current round competes in, best first. A sprint appears in it
    /// only once it is won.
    pub fn current_leaderboard(&self) -> Vec<&RoundSummary> {
        let (setup, kind) =
            (self.current.setup(), self.current.round().state_for_score_lists().kind());
        if kind.is_practice() {
            return Vec::new();
        }
        self.scores.score_list(setup.size(), kind.score_list_kind(), setup.target())
    }

    /// Removes rounds from the score lists immediately, and asks the store to delete them.
    pub fn delete_rounds(&mut self, rounds: &[RoundSummary]) {
        if rounds.iter().any(|row| self.current.is_same_round(row)) {
            self.start_next_round();
        }
        self.send_store_request(Request::DeleteRounds(
            rounds.iter().map(Deletion::from_summary).collect(),
        ));
        self.scores.delete(rounds);
        self.recompute_learning();
    }

    /// Updates the current round's entry in the scores. The app calls this on every screen change.
    pub fn update_current_score_entry(&mut self) {
        if self.current.is_stored() {
            self.scores.insert_or_update(self.current.round().summary());
        }
    }

    pub fn on_scores_loaded(&mut self, mut scores: Scores) {
        // The loaded scores may predate rounds and namings made by this process, so keep the
        // highest round number and the namings that are already in memory.
        scores.last_number = scores.last_number.max(self.scores.last_number);
        scores.add_namings(self.scores.namings().records());
        // The current round may have been renumbered because another round had the same number.
        // Renumbering only raises a number, so a lower one in `scores` is outdated and is ignored.
        let old_number = self.current.round().number;
        let listed =
            scores.rounds().iter().find(|row| self.current.is_same_round(row)).map(|row| row.round);
        if let Some(number) = listed.filter(|&number| number > old_number) {
            self.current.set_number(number);
            self.send_store_request(Request::Renumber { id: self.current.round().id(), number });
            self.notices.add(Notice::Renumbered { old_number, number }, self.now.uptime);
        }
        self.scores = scores;
        self.follow_player();
        self.mark_practice_if_daily_repeat();
        self.mark_assisted_if_seed_known();
        self.update_current_score_entry();
        if !self.current.is_stored() {
            self.current.set_number(self.scores.last_number + 1);
        }
    }

    pub(super) fn on_round_number_assigned(&mut self, id: u64, number: u64) {
        let round = self.current.round();
        if round.id() == id && round.number != number {
            self.current.set_number(number);
            self.update_current_score_entry();
            self.send_store_request(Request::ListRounds);
        }
    }

    /// Applies a change to the current round and the store's copy. Returns `None` if not possible.
    pub(super) fn apply_change(&mut self, change: Change) -> Option<ChangeOutcome> {
        let last_play_order = || self.scores.last_played().map_or(0, |last| last.internal.order);
        let (applied, request) = self.current.apply(change, self.now, last_play_order)?;
        let should_store = self.current.kind().should_be_saved(self.current.round().metadata.won);
        if self.current.is_stored() {
            self.send_store_request(request);
        } else if matches!(applied, ChangeOutcome::Step(_)) && should_store {
            let player = self.player_for_storing();
            let request = self.current.begin_storing(player, self.now.wall_clock);
            self.send_store_request(request);
            // Another running instance may also have started this daily challenge. Only the attempt
            // with the earliest first move counts, so reload the scores to find it.
            if self.current.kind().daily_date().is_some() {
                self.send_store_request(Request::ListRounds);
            }
        }
        Some(applied)
    }

    /// Makes `next` the current round. Every switch to another round goes through this method.
    pub(super) fn replace_round(&mut self, next: CurrentRound) {
        self.update_current_score_entry();
        self.current = next;
        self.tutor = Tutor::default();
    }
}
