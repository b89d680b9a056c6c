//! Shows a round's card, and copies it. The card is alone on its rows, so that the mouse can select
//! it where the clipboard is out of reach.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::style::Style;
use ratatui::text::Text;
use unicode_width::UnicodeWidthStr;

use crate::app::{Context, Effect, Outcome, PendingRequest, Screen};
use crate::controls::{Action, Binding, Key};
use crate::rounds::{Card, Round, RoundSummary};

use crate::widgets::{FooterAreas, Overlay, wrapped_lines};

#[derive(Debug)]
pub struct ShareScreen {
    card: Card,
    is_copied: bool,
}

impl ShareScreen {
    pub fn open_current() -> Outcome {
        Outcome::after_all_scores(|cx| Self::open(cx.current.round(), cx))
    }

    pub fn open_stored(row: &RoundSummary) -> Outcome {
        let open = |round: Option<Round>, cx: &mut Context| {
            round.map_or(Outcome::Stay, |round| Self::open(&round, cx))
        };
        Outcome::Await(PendingRequest::ViewRound(row.reference(), Box::new(open)))
    }

    fn open(round: &Round, cx: &Context) -> Outcome {
        Outcome::open(Self { card: Card::new(round, cx.records.scores()), is_copied: false })
    }

    fn lines(&self, cx: &Context) -> Vec<String> {
        self.card.lines(cx.prefs.palette().is_ascii, cx.clock.today(), cx.prefs.texts())
    }
}

impl Screen for ShareScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![Binding::escape_to_go_back("key-back").with_extra_keys(&[Key::Enter])]
    }

    fn update(&mut self, _: Action, _: &mut Context) -> Outcome {
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Overlay) -> FooterAreas {
        let ((texts, palette), lines) = (cx.prefs.look(), self.lines(cx));
        let [body, notice, keys] =
            frame.area().layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        let rows = lines.iter().flat_map(|line| match line.width() <= body.width.into() {
            true => vec![line.clone().into()],
            false => wrapped_lines(line, body.width, Style::new()),
        });
        let text = Text::from_iter(rows);
        let is_whole = text.height() == lines.len() && lines.len() <= body.height.into();
        let [card, status, _] = body.union(notice).layout(
            &Layout::vertical([
                Length((text.height() as u16).min(body.height)),
                Length(1),
                Fill(1),
            ])
            .spacing(u16::from(text.height() + 2 < body.height.into())),
        );
        frame.render_widget(text, card);
        let (message, style) = match (self.is_copied, is_whole) {
            (true, _) => (texts.get("card-copied"), Style::new().fg(palette.good).bold()),
            (false, true) => (texts.get("card-select"), palette.muted_style()),
            (false, false) => (texts.get("card-too-large"), palette.muted_style()),
        };
        frame.render_widget(Text::styled(message, style), status);
        FooterAreas::without_board(body, notice, keys)
    }

    fn on_show(&mut self, cx: &mut Context) {
        self.is_copied = false;
        cx.outbox.push(Effect::CopyToClipboard(self.lines(cx).join("\n")));
    }

    fn on_copied(&mut self, text: &str, cx: &Context) {
        self.is_copied |= text == self.lines(cx).join("\n");
    }

    fn allows_text_selection(&self) -> bool {
        true
    }

    /// Uses the plain form, since a screen reader would name every square.
    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        self.card.lines(true, cx.clock.today(), cx.prefs.texts())
    }
}
