//! The high scores, the history and the statistics: three tabs of one screen.

mod statistics;
mod table;
mod view;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

pub use view::{ListTab, ListView};

use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::Direction::{Left, Right};
use crate::store::Request;
use crate::widgets::{
    ClickableOptionRow, FooterAreas, Overlay, TabRow, centered_rect, centered_rows,
    render_centered_lines, wrapped_lines,
};
use table::RoundSelection;

/// The maximum height of the screen in rows, however tall the window is.
const MAX_HEIGHT: u16 = 40;
const STATISTICS_WIDTH: u16 = 84;

#[derive(Debug)]
pub struct ListsScreen {
    pub view: ListView,
    pub selection: RoundSelection,
}

impl ListsScreen {
    /// Creates the screen with the current round selected.
    pub fn new(tab: ListTab, cx: &Context) -> Self {
        Self::with_view(ListView::for_current_round(tab, cx), cx)
    }

    pub fn with_view(view: ListView, cx: &Context) -> Self {
        Self { view, selection: RoundSelection::new(cx.current.stored_round_ref()) }
    }
}

impl Screen for ListsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.view.tab {
            ListTab::HighScores | ListTab::History => self.selection.bindings(&self.view, cx),
            ListTab::Statistics => Vec::new(),
        };
        // List the Tab key near the front, because a narrow footer drops the later bindings.
        bindings.insert(
            bindings.len().min(1),
            Binding::new("key-browse", Action::NextTab, &[Key::Tab]),
        );
        let after_share = bindings.len().min(4);
        bindings.splice(after_share..after_share, self.view.bindings(cx));
        bindings.push(Binding::escape_to_go_back("key-back"));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.view.tab) {
            (
                Action::NextTab
                | Action::ClickTab(_)
                | Action::Select(Left | Right)
                | Action::NextSortOrder
                | Action::NextPlayer
                | Action::FilterAssisted,
                _,
            ) => {
                self.view.update(action, cx);
                self.selection.reset_fallback_row();
                Outcome::Stay
            }
            (_, ListTab::HighScores | ListTab::History) => {
                self.selection.update(action, &self.view, cx)
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let ((texts, palette), view, window) = (cx.prefs.look(), &self.view, frame.area());
        let width = window.width.saturating_sub(10).clamp(78, 116);
        let [gap, wide_gap] = [20, 28].map(|least| u16::from(window.height >= least));
        let body_rows = window.height.min(MAX_HEIGHT).saturating_sub(4 + gap + 2 * wide_gap);
        let [_, tabs, _, options, _, body, notice, keys] =
            centered_rows(window, [wide_gap, 1, wide_gap, 1, gap, body_rows, 1, 1]);
        let titles = ListTab::ALL.map(|tab| texts.get(tab.title_id())).into();
        frame.render_stateful_widget(
            TabRow { titles, selected: view.tab as usize, palette },
            tabs,
            overlay,
        );
        frame.render_stateful_widget(
            ClickableOptionRow(view.clickable_options(cx)),
            options,
            overlay,
        );
        let body = centered_rect(body, width, u16::MAX);
        match view.tab {
            ListTab::HighScores | ListTab::History => {
                table::render(frame, body, view, &self.selection, cx, overlay)
            }
            ListTab::Statistics => {
                let width = (width - 4).min(STATISTICS_WIDTH);
                statistics::render(frame, centered_rect(body, width, u16::MAX), view, cx, overlay);
            }
        }
        FooterAreas { notice, long_notice: notice, keys }
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.outbox.ask_store(Request::ListRounds);
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        let lines = match self.view.tab {
            ListTab::HighScores | ListTab::History => table::line_mode_text(&self.view, cx),
            ListTab::Statistics => statistics::line_mode_text(&self.view, cx),
        };
        [vec![self.view.line_mode_heading(self.view.tab.title_id(), cx)], lines].concat()
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        let terms = match self.view.tab {
            ListTab::HighScores | ListTab::History => Vec::new(),
            ListTab::Statistics => vec!["help-given-up"],
        };
        HelpPage::new(self.bindings(cx), terms)
    }
}

/// Draws the placeholder for an empty page: why it is empty and how to fill it, or a loading
/// message.
pub fn render_empty_placeholder(
    frame: &mut Frame,
    area: Rect,
    [reason, remedy]: [String; 2],
    cx: &Context,
) {
    let lines = match cx.records.all_scores() {
        Some(_) => [
            wrapped_lines(&reason, area.width, Style::new()),
            wrapped_lines(&remedy, area.width, cx.prefs.palette().muted_style()),
        ]
        .concat(),
        None => vec![Line::styled(
            cx.prefs.texts().get("list-loading"),
            cx.prefs.palette().muted_style(),
        )],
    };
    render_centered_lines(frame, area, lines);
}
