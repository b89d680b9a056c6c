//! The game, its two questions, the win and the game over.

use super::{Action, App, Effect, Motion, Play, Question, Screen};
use crate::game::{Game, Position, Step};
use crate::player::{Animation, Deed};

impl App {
    pub(super) fn on_game(&mut self, action: Action) {
        match action {
            Action::Move(direction) => self.step_by_hand(Deed::Move(direction)),
            Action::Redo => self.step_by_hand(Deed::Redo),
            Action::Undo => self.undo(),
            Action::NewRound => self.ask(Question::NewRound),
            Action::Hint => self.give_hint(),
            Action::Autoplay => self.toggle_autoplay(),
            Action::Faster | Action::Slower => self.change_autoplay_speed(action),
            _ => {}
        }
    }

    pub(super) fn on_question(&mut self, question: Question, action: Action) {
        match (action, question) {
            (Action::Yes, Question::NewRound) => {
                self.perform(Deed::End);
                self.deal_next();
            }
            (Action::Yes, Question::Autoplay) => {
                self.perform(Deed::Autoplay);
                self.start_autoplay();
            }
            (Action::No, _) => self.show_round(),
            _ => {}
        }
    }

    pub(super) fn on_win(&mut self, was_autoplaying: bool, action: Action) {
        match action {
            Action::Yes if was_autoplaying => self.start_autoplay(),
            Action::Yes => self.show_round(),
            Action::No => {
                self.perform(Deed::End);
                self.show_round();
            }
            _ => {}
        }
    }

    pub(super) fn on_game_over(&mut self, action: Action) {
        match action {
            Action::Yes => self.deal_next(),
            Action::Undo => self.undo(),
            Action::HighScores => self.open_scores(),
            Action::Review => {
                let round = &self.session.round;
                self.open_review(round.game.clone(), Some(round.number));
            }
            _ => {}
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.stop_assisting();
        self.show(Screen::Question(question));
    }

    fn undo(&mut self) {
        if self.perform(Deed::Undo) {
            self.stop_assisting();
            self.motion = None;
            self.show_round();
        }
    }

    fn step_by_hand(&mut self, deed: Deed) {
        // Even a blocked move takes over from autoplay, but it leaves a hint in view.
        let is_possible = next_step(&self.session.round.game, &deed).is_some();
        if is_possible || matches!(&self.screen, Screen::Game(play) if play.is_autoplay()) {
            self.stop_assisting();
        }
        self.step(deed, self.look.settings.animation);
    }

    /// Makes a move, and goes to whichever screen it leads to.
    pub(super) fn step(&mut self, deed: Deed, animation: Animation) {
        let had_won = self.session.round.facts.won;
        let Some(step) = next_step(&self.session.round.game, &deed) else { return };
        if !self.perform(deed) {
            return;
        }
        self.motion = Some(Motion::new(step, animation, self.now.uptime));
        if self.session.round.is_finished() {
            self.show_round();
        } else if self.session.round.facts.won && !had_won {
            let was_autoplaying = matches!(self.screen, Screen::Game(Play::Auto { .. }));
            self.show(Screen::Win { was_autoplaying });
        } else {
            return;
        }
        self.effects.extend(self.look.settings.bell.then_some(Effect::Bell));
    }
}

/// What a move or a redo would do.
fn next_step(game: &Game, deed: &Deed) -> Option<Step> {
    let direction = match deed {
        Deed::Move(direction) => direction,
        _ => game.line().get(game.steps())?,
    };
    Position::clone(game.position()).apply(*direction)
}
