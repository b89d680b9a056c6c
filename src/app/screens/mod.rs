//! The app's screens, each in its own module, and the helpers that they share.

mod confirmation;
mod custom_game;
mod daily;
mod deleting;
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
mod share;
mod variation;

pub use confirmation::{Confirmation, Question};
pub use custom_game::CustomGameScreen;
pub use daily::DailyCalendar;
pub use deleting::DeleteRounds;
#[cfg(test)]
pub use editor::BoardEditor;
pub use help::Help;
#[cfg(test)]
pub use keys::ResetKeys;
#[cfg(test)]
pub use learn::{AttemptStage, DrillAttempt, LessonEndScreen};
pub use learn::{DrillsScreen, LearnMenu, LessonScreen, ProgressScreen};
pub use lists::{ListTab, ListView, ListsScreen};
pub use menu::Menu;
pub use players::PlayersScreen;
pub use rename::RenamePlayerScreen;
#[cfg(test)]
pub use replay::Puzzles;
pub use replay::Replay;
pub use round::*;
pub use settings::SettingsScreen;
pub use share::ShareScreen;
pub use variation::VariationScreen;

use ratatui::Frame;

use super::Preferences;
use crate::widgets::PageLayout;

/// Draws the title with this text id. Returns the layout of the page below it, whose body has at
/// most `width` by `height` cells.
fn titled_page(
    frame: &mut Frame,
    title: &str,
    width: u16,
    height: u16,
    prefs: &Preferences,
) -> PageLayout {
    let (texts, palette) = prefs.look();
    PageLayout::new(frame.area(), width, height).render_title(frame, texts.get(title), palette)
}
