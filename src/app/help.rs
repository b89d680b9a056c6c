//! The help: every key of the screen that asked for it, and the rules.

use super::{Action, App, Binding, Play, Screen};

/// From this width the help stands in two columns, and needs no scrolling at 24 rows.
const TWO_COLUMNS_FROM: u16 = 80;

/// Texts are given by name.
pub enum HelpRow {
    Heading(&'static str),
    Text(&'static str),
    Keys(Binding),
    Blank,
}

fn section(heading: &'static str, rows: impl IntoIterator<Item = HelpRow>) -> Vec<HelpRow> {
    [HelpRow::Heading(heading)].into_iter().chain(rows).chain([HelpRow::Blank]).collect()
}

impl App {
    pub fn help_columns(&self) -> Vec<Vec<HelpRow>> {
        let keys = |heading, screen| {
            section(heading, self.bindings_of(screen).into_iter().map(HelpRow::Keys))
        };
        let game = Screen::Game(Play::Manual);
        let left = match self.trail.last() {
            Some(menu @ Screen::Menu(_)) => [keys("help.game", &game), keys("help.menu", menu)],
            Some(Screen::Game(_)) | None => [keys("help.game", &game), Vec::new()],
            Some(screen) => [keys("help.this_screen", screen), Vec::new()],
        };
        let rules = ["help.slide", "help.merge", "help.goal", "help.saved"];
        let terms = match self.trail.last() {
            Some(Screen::Review(_)) => {
                ["help.accuracy", "help.accuracy_more", "help.cost", "help.cost_more"]
            }
            _ => ["help.hint", "help.assists", "help.practice", "help.practice_more"],
        };
        let right = [
            section("help.rules", rules.map(HelpRow::Text)),
            section("help.terms", terms.map(HelpRow::Text)),
            section("help.everywhere", self.global_bindings().map(HelpRow::Keys)),
        ];
        let mut columns: Vec<Vec<_>> = vec![left.into_iter().flatten().collect(), Vec::new()];
        let last = usize::from(self.window.columns >= TWO_COLUMNS_FROM);
        columns[last].extend(right.into_iter().flatten());
        columns.retain_mut(|column| column.pop().is_some());
        columns
    }

    /// How many rows of the help do not fit.
    pub fn help_overflow(&self) -> usize {
        let longest = self.help_columns().iter().map(Vec::len).max().unwrap_or(0);
        longest.saturating_sub(self.window.page_rows().into())
    }

    pub(super) fn on_help(&mut self, action: Action) {
        let (overflow, page) = (self.help_overflow(), self.window.page_rows().into());
        if let Screen::Help { scroll } = &mut self.screen {
            *scroll = action.scrolled(overflow.min(*scroll), overflow + 1, page);
        }
    }
}
