//! Hints and autoplay: asking the coach, and what to do with its answers.

use std::time::Duration;

use super::{Action, App, Effect, Job, Question, Screen};
use crate::coach::Advice;
use crate::game::{Board, Direction};
use crate::player::{Animation, Deed};

/// Who is choosing the moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Manual,
    AwaitingHint,
    Hinted(Advice),
    /// `next` is played once it is known and `due` has come.
    Auto {
        due: Duration,
        next: Option<Direction>,
    },
}

impl Play {
    pub fn is_autoplay(&self) -> bool {
        matches!(self, Self::Auto { .. })
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        match *self {
            Self::Auto { due, next: Some(_) } => Some(due),
            _ => None,
        }
    }
}

impl App {
    pub(super) fn give_hint(&mut self) {
        let board = *self.session.round.game.board();
        if self.session.last_hinted.replace(board) != Some(board) {
            self.perform(Deed::Hint);
        }
        if matches!(self.screen, Screen::Game(Play::Manual)) {
            self.consult(Play::AwaitingHint);
        }
    }

    pub(super) fn toggle_autoplay(&mut self) {
        if matches!(&self.screen, Screen::Game(play) if play.is_autoplay()) {
            self.stop_assisting();
        } else if self.session.round.facts.practice {
            self.start_autoplay();
        } else {
            self.ask(Question::Autoplay);
        }
    }

    pub(super) fn start_autoplay(&mut self) {
        self.consult(Play::Auto { due: self.now.uptime, next: None });
    }

    pub(super) fn change_autoplay_speed(&mut self, action: Action) {
        self.autoplay_speed.adjust(action);
        if let Screen::Game(Play::Auto { due, .. }) = &mut self.screen {
            *due = Duration::min(*due, self.now.uptime + self.autoplay_speed.pause());
        }
    }

    pub(super) fn stop_assisting(&mut self) {
        if let Screen::Game(play) = &mut self.screen
            && std::mem::replace(play, Play::Manual) != Play::Manual
        {
            self.effects.push(Effect::CancelCoach);
        }
    }

    fn consult(&mut self, play: Play) {
        self.show(Screen::Game(play));
        self.effects.push(Effect::Coach(Job::Advise(*self.session.round.game.board())));
    }

    pub(super) fn on_advice(&mut self, board: &Board, advice: Advice) {
        if board != self.session.round.game.board() {
            return;
        }
        match &mut self.screen {
            Screen::Game(play @ Play::AwaitingHint) => *play = Play::Hinted(advice),
            Screen::Game(Play::Auto { next, .. }) => *next = advice.best(),
            _ => {}
        }
        self.autoplay_if_due();
    }

    pub(super) fn autoplay_if_due(&mut self) {
        let Screen::Game(Play::Auto { due, next: Some(direction) }) = self.screen else { return };
        if self.now.uptime < due {
            return;
        }
        let speed = self.autoplay_speed;
        let animation =
            if speed.is_watchable() { self.look.settings.animation } else { Animation::Off };
        self.step(Deed::Move(direction), animation);
        if matches!(self.screen, Screen::Game(_)) {
            self.consult(Play::Auto { due: self.now.uptime + speed.pause(), next: None });
        }
    }
}
