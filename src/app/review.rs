//! The review screen: waiting for the coach, then going through its findings.

use super::keymap::cycled;
use super::{Action, App, Effect, Job, Screen};
use crate::coach::{Mistake, Review};
use crate::game::Game;

#[derive(Debug)]
pub struct Reviewing {
    job: u64,
    pub game: Game,
    pub round: Option<u64>,
    pub percent: u16,
    /// `None` until the coach has finished.
    pub review: Option<Review>,
    pub selected: usize,
}

impl Reviewing {
    pub fn mistake(&self) -> Option<&Mistake> {
        self.review.as_ref()?.mistakes.get(self.selected)
    }

    fn steps_before_mistake(&self) -> Option<usize> {
        Some(self.mistake()?.step - 1)
    }
}

impl App {
    pub(super) fn open_review(&mut self, game: Game, round: Option<u64>) {
        // Going to and fro between a review and its replay should not pile them up.
        if matches!(self.trail.last(), Some(Screen::Review(_))) {
            return self.go_back();
        }
        let job = self.new_ticket();
        let reviewing =
            Reviewing { job, game: game.clone(), round, percent: 0, review: None, selected: 0 };
        self.open(Screen::Review(Box::new(reviewing)));
        self.effects.push(Effect::Coach(Job::Review { job, game: Box::new(game) }));
    }

    /// The review may be waiting under the help.
    pub(super) fn with_review(&mut self, job: u64, change: impl FnOnce(&mut Reviewing)) {
        let waiting =
            self.trail.iter_mut().chain([&mut self.screen]).find_map(|screen| match screen {
                Screen::Review(reviewing) if reviewing.job == job => Some(&mut **reviewing),
                _ => None,
            });
        waiting.map(change);
    }

    pub(super) fn on_review(&mut self, action: Action) {
        let Screen::Review(reviewing) = &mut self.screen else { return };
        let Some(review) = &reviewing.review else { return };
        match (action, reviewing.steps_before_mistake()) {
            (Action::Select(way), _) => {
                let places = Vec::from_iter(0..review.mistakes.len());
                reviewing.selected = cycled(&places, &reviewing.selected, way);
            }
            (Action::Pick(nth), _) if nth < review.mistakes.len() => reviewing.selected = nth,
            (Action::Confirm, Some(steps)) => {
                let mut game = reviewing.game.clone();
                game.seek(steps);
                self.take_over(game);
            }
            (Action::PlayPause, steps) => {
                let (game, round) = (reviewing.game.clone(), reviewing.round);
                self.watch(game, round, steps.unwrap_or(0));
            }
            _ => {}
        }
    }
}
