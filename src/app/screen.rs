//! The states of the state machine.

use super::{History, Menu, NewGame, Play, Reviewing, ScoreTable, SettingsForm, Viewer};
use crate::game::Size;

#[derive(Debug)]
pub enum Screen {
    Menu(Menu),
    NewGame(NewGame),
    Game(Play),
    Question(Question),
    Win { was_autoplaying: bool },
    GameOver,
    Scores(ScoreTable),
    History(History),
    Statistics(Size),
    Replay(Box<Viewer>),
    Review(Box<Reviewing>),
    Settings(SettingsForm),
    Help { scroll: usize },
}

impl Screen {
    /// Whether letters are text here, and not commands.
    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Settings(SettingsForm { name_draft: Some(_), .. }))
    }
}

/// Asked below the board, and answered with Y or N.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    NewRound,
    Autoplay,
}

/// The terminal's size in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}

impl Window {
    pub const SMALLEST: Self = Self { columns: 40, rows: 12 };

    /// A row for each row of tiles, and five columns for each tile and its gap.
    pub fn smallest_for(size: Size) -> Self {
        let side = size.side() as u16;
        Self {
            columns: Self::SMALLEST.columns.max(5 * side + 1),
            rows: Self::SMALLEST.rows.max(side + 5),
        }
    }

    pub fn holds(self, needed: Self) -> bool {
        self.columns >= needed.columns && self.rows >= needed.rows
    }

    /// The rows between a page's title and its footer. A very tall page would be hard to read.
    pub fn page_rows(self) -> u16 {
        self.rows.saturating_sub(if self.is_roomy() { 5 } else { 3 }).min(32)
    }

    pub fn is_roomy(self) -> bool {
        self.rows >= 20
    }
}
