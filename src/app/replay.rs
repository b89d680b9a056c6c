//! The replay viewer.

use std::time::Duration;

use super::{Action, App, Motion, Screen, Speed};
use crate::game::{Direction, Game};
use crate::player::Animation;

/// Faster than this, a replay takes several steps in each frame.
const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
/// Flat out, any game takes about this many frames, or fewer.
const FLAT_OUT_FRAMES: usize = 250;
/// Page Up and Page Down cross a game in this many presses.
const PAGES: usize = 20;

#[derive(Debug)]
pub struct Viewer {
    /// Its line is the whole game, and its cursor is the step on show.
    pub game: Game,
    /// `None` for a record from a file.
    pub round: Option<u64>,
    pub speed: Speed,
    /// `None` while paused.
    pub next_step: Option<Duration>,
}

impl Viewer {
    pub fn length(&self) -> usize {
        self.game.line().len()
    }

    fn stride(&self) -> usize {
        match self.speed.steps_a_second() {
            Some(_) => SHORTEST_PAUSE.div_duration_f32(self.speed.pause()).ceil() as usize,
            None => (self.length() / FLAT_OUT_FRAMES).max(10),
        }
    }
}

impl App {
    /// Opens the viewer, paused after `steps` of the moves that `game` has played.
    pub(super) fn watch(&mut self, mut game: Game, round: Option<u64>, steps: usize) {
        game.forget_redo();
        game.seek(steps);
        let viewer = Viewer { game, round, speed: Speed::default(), next_step: None };
        self.open(Screen::Replay(Box::new(viewer)));
    }

    pub(super) fn on_replay(&mut self, action: Action) {
        let Screen::Replay(viewer) = &mut self.screen else { return };
        let (steps, length) = (viewer.game.steps(), viewer.length());
        match action {
            Action::PlayPause if viewer.next_step.is_some() => viewer.next_step = None,
            Action::PlayPause => {
                viewer.game.seek(if steps == length { 0 } else { steps });
                viewer.next_step = Some(self.now.uptime);
                self.replay_if_due();
            }
            Action::Faster | Action::Slower => viewer.speed.adjust(action),
            Action::Select(Direction::Right) => {
                viewer.next_step = None;
                let animation = self.look.settings.animation;
                self.motion =
                    viewer.game.redo().map(|step| Motion::new(step, animation, self.now.uptime));
            }
            Action::Select(_) | Action::Page(_) | Action::Jump(_) | Action::Pick(_) => {
                let page = length.div_ceil(PAGES);
                let to = if let Action::Pick(to) = action {
                    to
                } else {
                    action.scrolled(steps, length + 1, page)
                };
                viewer.game.seek(to);
                (viewer.next_step, self.motion) = (None, None);
            }
            Action::Confirm => {
                let mut game = viewer.game.clone();
                // A lost board has no move to take over, so go back to the last that had one.
                game.seek(steps.saturating_sub(game.is_over().into()));
                self.take_over(game);
            }
            Action::Review => {
                let (mut game, round) = (viewer.game.clone(), viewer.round);
                game.seek(length);
                self.open_review(game, round);
            }
            _ => {}
        }
    }

    pub(super) fn replay_if_due(&mut self) {
        let Screen::Replay(viewer) = &mut self.screen else { return };
        let now = self.now.uptime;
        if viewer.next_step.is_none_or(|due| now < due) {
            return;
        }
        let animation =
            if viewer.speed.is_watchable() { self.look.settings.animation } else { Animation::Off };
        viewer
            .game
            .seek((viewer.game.steps() + viewer.stride()).min(viewer.length()).saturating_sub(1));
        self.motion = viewer.game.redo().map(|step| Motion::new(step, animation, now));
        let has_more = viewer.game.steps() < viewer.length();
        viewer.next_step = has_more.then(|| now + viewer.speed.pause().max(SHORTEST_PAUSE));
    }
}
