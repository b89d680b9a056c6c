//! High scores, history and statistics: three views of the ledger.

use std::cmp::Reverse;

use super::keymap::cycled;
use super::{Action, App, Effect, Screen};
use crate::game::Direction::{Left, Right};
use crate::game::Size;
use crate::player::{Ledger, Summary};
use crate::store::Request;

/// The selection is a round's number, so it stays put when a fuller ledger arrives.
#[derive(Debug)]
pub struct ScoreTable {
    pub size: Size,
    pub hide_assisted: bool,
    pub selected: Option<u64>,
}

impl ScoreTable {
    pub fn rows<'a>(&self, ledger: &'a Ledger) -> Vec<&'a Summary> {
        let table = ledger.table(self.size).iter();
        table.filter(|round| !self.hide_assisted || round.is_unassisted()).collect()
    }
}

#[derive(Debug, Default)]
pub struct History {
    pub selected: Option<u64>,
}

impl History {
    pub fn rows(ledger: &Ledger) -> Vec<&Summary> {
        let mut rows: Vec<_> = ledger.rounds().iter().collect();
        rows.sort_unstable_by_key(|round| Reverse(round.round));
        rows
    }
}

/// The row of the selected round, or the first.
pub fn selected_row(rows: &[&Summary], selected: Option<u64>) -> usize {
    rows.iter().position(|round| Some(round.round) == selected).unwrap_or(0)
}

/// Moves the selection. Returns a round if the action opens one: Enter, or a second click.
fn browse<'a>(
    rows: &[&'a Summary],
    selected: &mut Option<u64>,
    action: Action,
    page: u16,
) -> Option<&'a Summary> {
    let from = selected_row(rows, *selected);
    let to = match action {
        Action::Pick(row) => row,
        _ => action.scrolled(from, rows.len(), usize::from(page.saturating_sub(3))),
    };
    let round = *rows.get(to)?;
    *selected = Some(round.round);
    (action == Action::Confirm || action == Action::Pick(from)).then_some(round)
}

/// The size that an action on the row of sizes leads to.
fn chosen_size(size: Size, action: Action) -> Option<Size> {
    match action {
        Action::Select(way @ (Left | Right)) => Some(cycled(&Size::ALL, &size, way)),
        Action::PickSize(size) => Some(size),
        _ => None,
    }
}

impl App {
    /// Shows what is known at once, and asks the store for the rest.
    pub(super) fn open_list(&mut self, screen: Screen) {
        self.enter_session_in_ledger();
        self.effects.push(Effect::Store(Request::List));
        self.open(screen);
    }

    pub(super) fn open_scores(&mut self) {
        let size = self.session.round.game.setup().size();
        let selected = self.session.is_stored.then_some(self.session.round.number);
        self.open_list(Screen::Scores(ScoreTable { size, hide_assisted: false, selected }));
    }

    pub(super) fn on_scores(&mut self, action: Action) {
        let Screen::Scores(table) = &mut self.screen else { return };
        if let Some(size) = chosen_size(table.size, action) {
            table.size = size;
        } else if action == Action::FilterAssisted {
            table.hide_assisted = !table.hide_assisted;
        } else if let Some(round) =
            browse(&table.rows(&self.ledger), &mut table.selected, action, self.window.page_rows())
        {
            self.replay_or_resume(round.round);
        }
    }

    pub(super) fn on_history(&mut self, action: Action) {
        let Screen::History(history) = &mut self.screen else { return };
        let rows = History::rows(&self.ledger);
        if let Some(round) = browse(&rows, &mut history.selected, action, self.window.page_rows()) {
            self.replay_or_resume(round.round);
        }
    }

    pub(super) fn on_statistics(&mut self, action: Action) {
        if let Screen::Statistics(size) = &mut self.screen {
            *size = chosen_size(*size, action).unwrap_or(*size);
        }
    }

    /// Whether Enter would resume the selected round and not replay it. `None` if there is none.
    pub(super) fn would_resume(&self, screen: &Screen) -> Option<bool> {
        let pick = |rows: Vec<_>, selected| rows.get(selected_row(&rows, selected)).copied();
        match screen {
            // The table shows a reopened round's best finish, so that is what it opens.
            Screen::Scores(table) => {
                Some(!pick(table.rows(&self.ledger), table.selected)?.finished)
            }
            Screen::History(history) => {
                Some(pick(History::rows(&self.ledger), history.selected)?.resumable)
            }
            _ => None,
        }
    }

    fn replay_or_resume(&mut self, number: u64) {
        match self.would_resume(&self.screen) {
            Some(true) => self.resume(number, |_| {}),
            _ => self.fetch_replay(number),
        }
    }
}
