//! The high scores, the history, the statistics and the progress: four tabs of one screen.

mod progress;
mod statistics;
mod table;
mod view;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

pub use view::{Tab, View};

use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::Direction::{Left, Right};
use crate::store::Request;
use crate::widgets::{
    FooterRows, Overlay, Page, SwitchRow, TabRow, centered, centered_lines, wrapped_lines,
};
use table::Selection;

#[derive(Debug)]
pub struct Lists {
    pub view: View,
    pub selection: Selection,
}

impl Lists {
    /// Opens on the round in play.
    pub fn new(tab: Tab, cx: &Context) -> Self {
        Self::showing(View::of_round_in_play(tab, cx), cx)
    }

    pub fn showing(view: View, cx: &Context) -> Self {
        Self { view, selection: Selection::of(cx.current.reference()) }
    }
}

impl Screen for Lists {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let mut bindings = match self.view.tab {
            Tab::HighScores | Tab::History => self.selection.bindings(&self.view, cx),
            Tab::Statistics => {
                vec![Binding::new("key-progress", Action::NextTab, &[Key::Enter]).help_only()]
            }
            Tab::Progress => progress::bindings(&self.view, cx),
        };
        // Early, so that a narrow footer keeps it.
        bindings.insert(
            bindings.len().min(1),
            Binding::new("key-browse", Action::NextTab, &[Key::Tab]),
        );
        bindings.extend(self.view.bindings(cx));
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
            (Action::Confirm, Tab::Progress) => progress::practise(&self.view, cx),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (Context { texts, palette, .. }, view, window) = (cx, &self.view, frame.area());
        let width = (window.width * 3 / 4).clamp(78, 110);
        let page = Page::new(window, width, (window.height * 3 / 4).max(24));
        let titles = Tab::ALL.map(|tab| texts.get(tab.title())).into();
        frame.render_stateful_widget(
            TabRow { titles, selected: view.tab as usize, palette },
            page.title,
            overlay,
        );
        let [switches, body] =
            page.body.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(page.spacing));
        frame.render_stateful_widget(SwitchRow(view.switches(cx)), switches, overlay);
        let charts = centered(body, width - 10, u16::MAX);
        match view.tab {
            Tab::HighScores | Tab::History => {
                table::render(frame, body, view, &self.selection, cx, overlay)
            }
            Tab::Statistics => statistics::render(frame, charts, view, cx),
            Tab::Progress => {
                progress::render(frame, centered(body, width - 2, u16::MAX), view, cx, overlay)
            }
        }
        page.footer
    }

    fn on_show(&mut self, cx: &mut Context) {
        cx.ask_store(Request::List);
        cx.ask_store(Request::ReadLearning);
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let lines = match self.view.tab {
            Tab::HighScores | Tab::History => table::narrate(&self.view, cx),
            Tab::Statistics => statistics::narrate(&self.view, cx),
            Tab::Progress => progress::narrate(&self.view, cx),
        };
        [vec![self.view.in_words(cx)], lines].concat()
    }

    fn help(&self, cx: &Context) -> HelpPage {
        let terms = match self.view.tab {
            Tab::HighScores | Tab::History => Vec::new(),
            Tab::Statistics => vec!["help-given-up"],
            Tab::Progress => vec!["help-progress", "help-accuracy"],
        };
        HelpPage::new(self.bindings(cx), terms)
    }
}

/// What a page shows in place of its contents: why it has none, and how to fill it.
fn render_empty(frame: &mut Frame, area: Rect, [reason, remedy]: [String; 2], cx: &Context) {
    let lines = match cx.scores.is_loading() {
        false => [
            wrapped_lines(&reason, area.width, Style::new()),
            wrapped_lines(&remedy, area.width, cx.palette.quiet()),
        ]
        .concat(),
        true => vec![Line::styled(cx.texts.get("list-loading"), cx.palette.quiet())],
    };
    centered_lines(frame, area, lines);
}

/// Draws a chart's title at the top of an area, and returns the room below it.
fn titled(frame: &mut Frame, area: Rect, title: String, cx: &Context) -> Rect {
    let [row, rest] =
        area.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(u16::from(area.height >= 9)));
    frame.render_widget(Line::styled(title, cx.palette.strong()), row);
    rest
}

fn halves(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Fill(1); 2]).spacing(area.width / 16))
}
