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
pub use custom_game::CustomGameScreen;
pub use daily::DailyCalendar;
#[cfg(test)]
pub use editor::BoardEditor;
pub use help::Help;
#[cfg(test)]
pub use learn::{AttemptStage, DrillAttempt, LessonEndScreen};
pub use learn::{DrillsScreen, LearnMenu, LessonScreen, ProgressScreen};
pub use lists::{ListTab, ListView, ListsScreen};
pub use menu::Menu;
pub use players::PlayersScreen;
pub use rename::RenamePlayerScreen;
pub use replay::Replay;
pub use round::*;
pub use settings::SettingsScreen;
pub use variation::VariationScreen;
