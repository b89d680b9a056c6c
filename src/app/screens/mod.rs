//! One file for each screen.

mod custom_game;
mod daily_result;
mod editor;
mod help;
mod hint;
mod keys;
mod learn;
mod lists;
mod menu;
mod other_games;
mod replay;
mod replay_notes;
mod review;
mod round;
mod settings;
mod statistics;

pub use custom_game::CustomGame;
pub use daily_result::DailyResult;
#[cfg(test)]
pub use editor::Editor;
pub use help::Help;
pub use learn::{Drills, Learn, Progress};
pub use lists::HighScores;
pub use menu::Menu;
pub use other_games::OtherGames;
pub use replay::Replay;
pub use review::ReviewScreen;
pub use round::*;
pub use settings::SettingsScreen;
pub use statistics::StatisticsScreen;
