//! The app's screens, each in its own module, and the helpers that they share.

mod confirmation;
mod custom_game;
mod daily;
mod editor;
mod help;
mod hint;
mod keys;
mod large_board;
mod learn;
mod lists;
mod menu;
mod name_field;
mod panel;
mod players;
mod rename;
mod replay;
mod round;
mod settings;
mod variation;

pub use confirmation::Confirmation;
pub use custom_game::CustomGame;
pub use daily::Daily;
#[cfg(test)]
pub use editor::Editor;
pub use help::Help;
#[cfg(test)]
pub use learn::{Attempt, LessonEnd, Stage};
pub use learn::{Drills, Learn, LessonScreen, Progress};
pub use lists::{Lists, Tab, View};
pub use menu::Menu;
pub use players::Players;
pub use rename::Rename;
pub use replay::Replay;
pub use round::*;
pub use settings::SettingsScreen;
pub use variation::VariationScreen;
