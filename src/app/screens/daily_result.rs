//! What the menu shows of a daily challenge that is finished.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Style;
use ratatui::text::Text;

use super::{Replay, ReviewScreen};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Control};
use crate::rounds::{Summary, daily};
use crate::text::{Texts, clock_time, tr};
use crate::widgets::{
    FigureList, FooterRows, Overlay, Page, centered, centered_line, wrapped_lines,
};

/// Holds the try that counts.
#[derive(Debug)]
pub struct DailyResult(pub Summary);

/// A line to send to a friend: the score, and the command that deals the same game.
pub fn share_line(date: jiff::civil::Date, score: u64, texts: &Texts) -> String {
    tr!(texts, "daily-share", score = score, command = daily::share_command(date))
}

impl Screen for DailyResult {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::enter("key-practice"),
            cx.settings.keys.binding("key-review", Control::Review),
            Binding::space("key-replay", Action::Replay),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Confirm => cx.play_daily(),
            Action::Review => cx.with_round(self.0.reference(), ReviewScreen::open),
            Action::Replay => cx.with_round(self.0.reference(), Replay::open),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterRows {
        let (Context { texts, palette, .. }, round) = (cx, &self.0);
        let date = round.daily.unwrap_or_default();
        let page = Page::new(frame.area(), u16::MAX, 9).titled(
            frame,
            tr!(texts, "game-daily", date = date),
            palette,
        );
        let rows = [
            ("game-score", round.score.to_string()),
            ("game-max-tile", round.max_tile.to_string()),
            ("game-steps", round.steps.to_string()),
            ("list-time", clock_time(round.seconds)),
        ];
        let [figures, streak, _, share] =
            page.body.layout(&Layout::vertical([Length(4), Length(1), Length(1), Fill(1)]));
        let rows = rows.map(|(label, value)| (texts.get(label), value)).into();
        frame.render_widget(FigureList { rows, palette }, centered(figures, 26, u16::MAX));
        let days = cx.streak_label(&round.name).unwrap_or_default();
        centered_line(frame, streak, days, palette.strong());
        let lines = wrapped_lines(&share_line(date, round.score, texts), share.width, Style::new());
        frame.render_widget(Text::from(lines).centered(), share);
        page.footer
    }
}
