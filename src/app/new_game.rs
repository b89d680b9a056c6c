//! Choosing a board size and a target.

use super::keymap::cycled;
use super::{Action, App, Screen};
use crate::game::{Direction, Game, Setup, Size, Tile};

/// The form offers 32 to about a million. The command line takes any target within reach.
const OFFERED_RANKS: std::ops::RangeInclusive<u8> = 5..=20;

#[derive(Debug)]
pub struct NewGame {
    pub size: Size,
    pub target: Tile,
    /// 0 is the size, 1 the target.
    pub row: usize,
}

impl NewGame {
    pub(super) fn like(setup: &Setup) -> Self {
        let plain = Setup::dealt(setup.size(), setup.target(), 0);
        Self { size: plain.size(), target: plain.target(), row: 0 }
    }

    fn change(&mut self, way: Direction) {
        if self.row == 0 {
            let was_default = self.target == Setup::default_target(self.size);
            self.size = cycled(&Size::ALL, &self.size, way);
            if was_default || self.target > Setup::largest_tile(self.size) {
                self.target = Setup::default_target(self.size);
            }
        } else {
            let offered = OFFERED_RANKS.map(Tile::of_rank);
            let targets: Vec<_> =
                offered.filter(|&t| t <= Setup::largest_tile(self.size)).collect();
            self.target = cycled(&targets, &self.target, way);
        }
    }
}

impl App {
    pub(super) fn on_new_game(&mut self, action: Action) {
        let Screen::NewGame(form) = &mut self.screen else { return };
        match action {
            Action::Select(Direction::Up | Direction::Down) => form.row = 1 - form.row,
            Action::Select(way) => form.change(way),
            Action::Pick(row) => form.row = row.min(1),
            Action::Confirm => {
                let (size, target) = (form.size, form.target);
                let seed = self.fresh_seed();
                self.deal(Game::new(Setup::dealt(size, target, seed)));
            }
            _ => {}
        }
    }
}
