//! The high scores, the history and the statistics: three tabs of one screen.

mod statistics;
mod table;
mod view;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

pub use view::{Tab, View};

use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::Direction::{Left, Right};
use crate::store::Request;
use crate::widgets::{
    ClickableOptionRow, FooterRows, Overlay, TabRow, centered, centered_rows,
    render_centered_lines, wrapped_lines,
};
use table::Selection;

/// The maximum height of the screen in rows, however tall the window is.
const MAX_HEIGHT: u16 = 40;
const STATISTICS_WIDTH: u16 = 84;

#[derive(Debug)]
pub struct Lists {
    pub view: View,
    pub selection: Selection,
}

impl Lists {
    /// Creates the screen with the current round selected.
    pub fn new(tab: Tab, cx: &Context) -> Self {
        Self::showing(View::for_current_round(tab, cx), cx)
    }

    pub fn showing(view: View, cx: &Context) -> Self {
        Self { view, selection: Selection::of(cx.current.reference()) }
    }
}

impl Screen for Lists {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.view.tab {
            Tab::HighScores | Tab::History => self.selection.bindings(&self.view, cx),
            Tab::Statistics => Vec::new(),
        };
        // Tab goes near the front, because a narrow footer drops the later bindings.
        bindings.insert(
            bindings.len().min(1),
            Binding::new("key-browse", Action::NextTab, &[Key::Tab]),
        );
        let after_review = bindings.len().min(3);
        bindings.splice(after_review..after_review, self.view.bindings(cx));
        bindings.push(Binding::escape("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.view.tab) {
            (
                Action::NextTab
                | Action::PickTab(_)
                | Action::Select(Left | Right)
                | Action::NextOrder
                | Action::NextPlayer
                | Action::FilterAssisted,
                _,
            ) => {
                self.view.update(action, cx);
                self.selection.on_new_view();
                Outcome::Stay
            }
            (_, Tab::HighScores | Tab::History) => self.selection.update(action, &self.view, cx),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (Context { texts, palette, .. }, view, window) = (cx, &self.view, frame.area());
        let width = window.width.saturating_sub(10).clamp(78, 116);
        let [gap, wide_gap] = [20, 28].map(|least| u16::from(window.height >= least));
        let body_rows = window.height.min(MAX_HEIGHT).saturating_sub(4 + gap + 2 * wide_gap);
        let [_, tabs, _, switches, _, body, notice, keys] =
            centered_rows(window, [wide_gap, 1, wide_gap, 1, gap, body_rows, 1, 1]);
        let titles = Tab::ALL.map(|tab| texts.get(tab.title())).into();
        frame.render_stateful_widget(
            TabRow { titles, selected: view.tab as usize, palette },
            tabs,
            overlay,
        );
        frame.render_stateful_widget(ClickableOptionRow(view.switches(cx)), switches, overlay);
        let body = centered(body, width, u16::MAX);
        match view.tab {
            Tab::HighScores | Tab::History => {
                table::render(frame, body, view, &self.selection, cx, overlay)
            }
            Tab::Statistics => {
                let width = (width - 4).min(STATISTICS_WIDTH);
                statistics::render(frame, centered(body, width, u16::MAX), view, cx, overlay);
            }
        }
        FooterRows { notice, long_notice: notice, keys }
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.send_store_request(Request::List);
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let lines = match self.view.tab {
            Tab::HighScores | Tab::History => table::narrate(&self.view, cx),
            Tab::Statistics => statistics::narrate(&self.view, cx),
        };
        [vec![self.view.in_words(self.view.tab.title(), cx)], lines].concat()
    }

    fn help(&self, cx: &Context) -> HelpPage {
        let terms = match self.view.tab {
            Tab::HighScores | Tab::History => Vec::new(),
            Tab::Statistics => vec!["help-given-up"],
        };
        HelpPage::new(self.bindings(cx), terms)
    }
}

/// Draws the placeholder for an empty page: why it is empty and how to fill it, or a loading
/// message.
pub fn render_empty(frame: &mut Frame, area: Rect, [reason, remedy]: [String; 2], cx: &Context) {
    let lines = match cx.scores.is_loading() {
        false => [
            wrapped_lines(&reason, area.width, Style::new()),
            wrapped_lines(&remedy, area.width, cx.palette.quiet()),
        ]
        .concat(),
        true => vec![Line::styled(cx.texts.get("list-loading"), cx.palette.quiet())],
    };
    render_centered_lines(frame, area, lines);
}
