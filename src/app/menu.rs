//! The main menu: the Y/N question, then the other entries.

use super::keymap::cycled;
use super::{Action, App, Effect, History, NewGame, Screen, SettingsForm};
use crate::game::Direction;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MenuItem {
    #[default]
    Yes,
    No,
    NewGame,
    Daily,
    HighScores,
    History,
    Statistics,
    Settings,
    Help,
}

impl MenuItem {
    pub const ALL: [Self; 9] = [
        Self::Yes,
        Self::No,
        Self::NewGame,
        Self::Daily,
        Self::HighScores,
        Self::History,
        Self::Statistics,
        Self::Settings,
        Self::Help,
    ];

    /// The two buttons share a row.
    fn neighbour(self, way: Direction) -> Self {
        match (self, way) {
            (Self::Yes | Self::No, Direction::Left) => Self::Yes,
            (Self::Yes | Self::No, Direction::Right) => Self::No,
            (_, Direction::Left | Direction::Right) => self,
            _ => {
                let rows: Vec<_> = Self::ALL.into_iter().filter(|&item| item != Self::No).collect();
                cycled(&rows, &self, way)
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct Menu {
    pub selected: MenuItem,
}

impl App {
    pub(super) fn on_menu(&mut self, action: Action) {
        let Screen::Menu(menu) = &mut self.screen else { return };
        let chosen = match action {
            Action::Select(way) => return menu.selected = menu.selected.neighbour(way),
            Action::Pick(nth) => {
                menu.selected = MenuItem::ALL.get(nth).copied().unwrap_or(menu.selected);
                menu.selected
            }
            Action::Confirm => menu.selected,
            Action::Yes => MenuItem::Yes,
            Action::No => MenuItem::No,
            Action::HighScores => MenuItem::HighScores,
            _ => return,
        };
        let setup = *self.session.round.game.setup();
        match chosen {
            MenuItem::Yes => self.continue_or_start(),
            MenuItem::No => self.effects.push(Effect::Quit),
            MenuItem::NewGame => self.open(Screen::NewGame(NewGame::like(&setup))),
            MenuItem::Daily => self.play_daily(),
            MenuItem::HighScores => self.open_scores(),
            MenuItem::History => self.open_list(Screen::History(History::default())),
            MenuItem::Statistics => self.open_list(Screen::Statistics(setup.size())),
            MenuItem::Settings => self.open(Screen::Settings(SettingsForm::default())),
            MenuItem::Help => self.act(Action::Help),
        }
    }
}
