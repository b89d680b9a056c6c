//! What a screen can do to the round in play. Each change also goes to the store and the scores.

use super::current::CurrentRound;
use super::tutor::Tutor;
use crate::app::{Context, Effect, Job, Notice, Outcome};
use crate::game::{Game, Step};
use crate::rounds::{Applied, Change, RoundRef, Scores, Summary};
use crate::settings::Animation;
use crate::store::{Deletion, Request};

/// A move that was made.
pub struct Moved {
    pub step: Step,
    /// Whether the player should now be shown the win.
    pub wins: bool,
}

impl Context {
    /// Makes a move, or redoes one. `None` if it is not possible.
    pub fn step(&mut self, change: Change, animation: Animation) -> Option<Moved> {
        let Applied::Step(step) = self.perform(change)? else { return None };
        self.current.note_step(step, animation, self.now.uptime);
        let wins = self.current.take_win();
        if self.settings.bell && (wins || self.current.round().is_finished()) {
            self.effects.push(Effect::Bell);
        }
        Some(Moved { step, wins })
    }

    /// Returns false if there is nothing to undo.
    pub fn undo(&mut self) -> bool {
        self.perform(Change::Undo).is_some()
    }

    /// Takes back the winning move, so that the win is shown again when it is made.
    pub fn undo_win(&mut self) {
        self.undo();
        self.current.forget_win();
    }

    pub fn end_round(&mut self) {
        self.perform(Change::End);
    }

    /// Counts a hint on the board in play, and asks the coach for it.
    pub fn ask_for_hint(&mut self) {
        if self.current.note_hint() {
            self.perform(Change::Hint);
        }
        self.effects.push(Effect::Coach(Job::hint(self.current.game())));
    }

    /// Asks for a hint in a replay. On the board where an unfinished round stands, that is help
    /// with the round, which is therefore opened to count it.
    pub fn ask_for_hint_in_replay(&mut self, round: Option<RoundRef>, game: &Game) -> Outcome {
        let (job, figures) = (Job::hint(game), (game.score(), game.steps() as u64));
        self.with_all_scores(move |cx| {
            let row = round.and_then(|round| cx.scores.row_of(&round));
            match row.filter(|row| row.resumable && row.internal.version.figures == figures) {
                Some(row) => cx.with_resumed(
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

    /// The board has come into view, so its clock runs.
    pub fn show_board(&mut self) {
        self.current.arrive(self.now.wall);
    }

    /// The board goes out of view, and the time spent looking at it is kept.
    pub fn leave_board(&mut self) {
        self.perform(Change::Leave);
        self.current.leave();
    }

    /// The list that the round in play competes in, best first. A sprint is in it once it is won.
    pub fn standings(&self) -> Vec<&Summary> {
        let (setup, kind) = (self.current.setup(), self.current.round().listed().kind());
        if kind.is_practice() {
            return Vec::new();
        }
        self.scores.rows(setup.size(), kind.ranking(), setup.target())
    }

    /// Takes rounds out of the lists at once, and has the store delete them.
    pub fn delete(&mut self, rounds: &[Summary]) {
        if rounds.iter().any(|row| self.current.is(row)) {
            self.deal_next();
        }
        self.ask_store(Request::Delete(rounds.iter().map(Deletion::of).collect()));
        self.scores.delete(rounds);
        self.update_learning();
    }

    /// Enters the round in play in the scores. The app does this whenever the screen changes.
    pub fn update_scores(&mut self) {
        if self.current.is_stored() {
            self.scores.enter(self.current.round().summary());
        }
    }

    pub fn on_scores(&mut self, mut scores: Scores) {
        // An answer may be older than the rounds and renames that this window has made since.
        scores.last_number = scores.last_number.max(self.scores.last_number);
        scores.add_renames(self.scores.renames().notes());
        // Numbers only ever rise, so a lower one is from a listing that is out of date.
        let former = self.current.round().number;
        let listed = scores.rounds().iter().find(|row| self.current.is(row)).map(|row| row.round);
        if let Some(number) = listed.filter(|&number| number > former) {
            self.current.set_number(number);
            self.ask_store(Request::Renumber { id: self.current.round().id(), number });
            self.notices.add(Notice::Renumbered { former, number }, self.now.uptime);
        }
        self.scores = scores;
        self.update_learning();
        self.mark_repeat();
        self.mark_known_seed();
        self.update_scores();
        if !self.current.is_stored() {
            self.current.set_number(self.scores.last_number + 1);
        }
    }

    pub(super) fn on_numbered(&mut self, id: u64, number: u64) {
        let round = self.current.round();
        if round.id() == id && round.number != number {
            self.current.set_number(number);
            self.update_scores();
            self.ask_store(Request::List);
        }
    }

    /// Applies a change here and in the store's copy. `None` if it was not possible.
    pub(super) fn perform(&mut self, change: Change) -> Option<Applied> {
        let last_order = || self.scores.last_played().map_or(0, |last| last.internal.order);
        let (applied, request) = self.current.apply(change, self.now, last_order)?;
        let is_worth_keeping = self.current.kind().is_stored(self.current.round().details.won);
        if self.current.is_stored() {
            self.ask_store(request);
        } else if matches!(applied, Applied::Step(_)) && is_worth_keeping {
            let player = self.scores.renames().player_called(self.player_name());
            let request = self.current.begin_storing(player, self.now.wall);
            self.ask_store(request);
            // Two windows may both have dealt the challenge. The first to move has the real one.
            if self.current.kind().daily().is_some() {
                self.ask_store(Request::List);
            }
        }
        Some(applied)
    }

    /// The only way in which another round becomes the one in play.
    pub(super) fn replace_round(&mut self, next: CurrentRound) {
        self.update_scores();
        self.current = next;
        self.tutor = Tutor::default();
    }
}
