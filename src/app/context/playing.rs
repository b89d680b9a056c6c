//! Operations on the current round. Each change is also sent to the store and the scores.

use super::current::CurrentRound;
use super::tutor::Tutor;
use crate::app::{CoachJob, Context, Effect, Notice, Outcome};
use crate::game::{Game, Step};
use crate::rounds::{Change, ChangeOutcome, RoundRef, Scores, Summary};
use crate::settings::Animation;
use crate::store::{Deletion, Request};

/// The result of a successful move.
pub struct MoveResult {
    pub step: Step,
    /// Whether the player should now be shown the win.
    pub wins: bool,
}

impl Context {
    /// Makes or redoes a move. Returns `None` if that is not possible.
    pub fn step(&mut self, change: Change, animation: Animation) -> Option<MoveResult> {
        let ChangeOutcome::Step(step) = self.perform(change)? else { return None };
        self.current.note_step(step, animation, self.now.uptime);
        let wins = self.current.take_unseen_win();
        if self.settings.bell && (wins || self.current.round().is_finished()) {
            self.effects.push(Effect::Bell);
        }
        Some(MoveResult { step, wins })
    }

    /// Undoes the last step. Returns `false` if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.perform(Change::Undo).is_some()
    }

    /// Undoes the winning move, so that the win screen is shown again on the next win.
    pub fn undo_win(&mut self) {
        self.undo();
        self.current.reset_win_seen();
    }

    pub fn end_round(&mut self) {
        self.perform(Change::End);
    }

    /// Records a hint for the current board and requests it from the coach.
    pub fn ask_for_hint(&mut self) {
        if self.current.record_hint_if_new() {
            self.perform(Change::Hint);
        }
        self.effects.push(Effect::Coach(CoachJob::hint(self.current.game())));
    }

    /// Requests a hint in a replay. A hint for the latest board of an unfinished round helps with
    /// that round, so the round is resumed and the hint is recorded in it.
    pub fn ask_for_hint_in_replay(&mut self, round: Option<RoundRef>, game: &Game) -> Outcome {
        let (job, figures) = (CoachJob::hint(game), (game.score(), game.steps() as u64));
        self.load_all_scores_then(move |cx| {
            let row = round.and_then(|round| cx.scores.row_of(&round));
            match row.filter(|row| row.resumable && row.internal.version.figures == figures) {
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
    pub fn show_board(&mut self) {
        self.current.mark_board_visible(self.now.wall);
    }

    /// Records the time spent viewing the board and stops counting. Call this when it is hidden.
    pub fn leave_board(&mut self) {
        self.perform(Change::Leave);
        self.current.mark_board_hidden();
    }

    /// Returns the ranking that the current round competes in, best first. A sprint appears in it
    /// only once it is won.
    pub fn current_leaderboard(&self) -> Vec<&Summary> {
        let (setup, kind) = (self.current.setup(), self.current.round().listed().kind());
        if kind.is_practice() {
            return Vec::new();
        }
        self.scores.rows(setup.size(), kind.ranking(), setup.target())
    }

    /// Removes rounds from the score lists immediately, and asks the store to delete them.
    pub fn delete(&mut self, rounds: &[Summary]) {
        if rounds.iter().any(|row| self.current.is(row)) {
            self.start_next_round();
        }
        self.send_store_request(Request::Delete(rounds.iter().map(Deletion::of).collect()));
        self.scores.delete(rounds);
        self.update_learning();
    }

    /// Updates the current round's entry in the scores. The app calls this on every screen change.
    pub fn update_scores(&mut self) {
        if self.current.is_stored() {
            self.scores.enter(self.current.round().summary());
        }
    }

    pub fn on_scores(&mut self, mut scores: Scores) {
        // The store's reply may predate rounds and renames made by this process, so keep those.
        scores.last_number = scores.last_number.max(self.scores.last_number);
        scores.add_renames(self.scores.renames().notes());
        // A round's number only increases, so a lower number comes from an outdated listing.
        let former = self.current.round().number;
        let listed = scores.rounds().iter().find(|row| self.current.is(row)).map(|row| row.round);
        if let Some(number) = listed.filter(|&number| number > former) {
            self.current.set_number(number);
            self.send_store_request(Request::Renumber { id: self.current.round().id(), number });
            self.notices.add(Notice::Renumbered { former, number }, self.now.uptime);
        }
        self.scores = scores;
        self.update_learning();
        self.mark_practice_if_repeat();
        self.mark_practice_if_seed_known();
        self.update_scores();
        if !self.current.is_stored() {
            self.current.set_number(self.scores.last_number + 1);
        }
    }

    pub(super) fn on_round_number_assigned(&mut self, id: u64, number: u64) {
        let round = self.current.round();
        if round.id() == id && round.number != number {
            self.current.set_number(number);
            self.update_scores();
            self.send_store_request(Request::List);
        }
    }

    /// Applies a change to the current round and the store's copy. Returns `None` if not possible.
    pub(super) fn perform(&mut self, change: Change) -> Option<ChangeOutcome> {
        let last_order = || self.scores.last_played().map_or(0, |last| last.internal.order);
        let (applied, request) = self.current.apply(change, self.now, last_order)?;
        let is_worth_keeping = self.current.kind().is_stored(self.current.round().details.won);
        if self.current.is_stored() {
            self.send_store_request(request);
        } else if matches!(applied, ChangeOutcome::Step(_)) && is_worth_keeping {
            let player = self.scores.renames().player_called(self.player_name());
            let request = self.current.begin_storing(player, self.now.wall);
            self.send_store_request(request);
            // Two processes may both have started the daily challenge. The first to move counts, so
            // reload the scores to find out which that was.
            if self.current.kind().daily().is_some() {
                self.send_store_request(Request::List);
            }
        }
        Some(applied)
    }

    /// Makes `next` the current round. Every change of round goes through this method.
    pub(super) fn replace_round(&mut self, next: CurrentRound) {
        self.update_scores();
        self.current = next;
        self.tutor = Tutor::default();
    }
}
