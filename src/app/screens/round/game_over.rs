//! The result of a round: beside the board where there is room, and else below it.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Text};

use super::{next_frame, render_banner, render_still_round, round_notes, tutor};
use crate::app::screens::daily_result::share_line;
use crate::app::screens::{HighScores, ReviewScreen};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Clicks, Control, Key};
use crate::game::Board;
use crate::rounds::{Change, daily};
use crate::text::{clock_time, dotted, tile_label, tr};
use crate::widgets::{Banner, BoardPage, FigureList, FooterRows, centered, wrapped_lines};

/// How many of the largest tiles have their times shown.
const TIMED_TILES: usize = 4;

#[derive(Debug)]
pub struct GameOver;

impl Screen for GameOver {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = &cx.settings.keys;
        vec![
            Binding::new("key-next-round", Action::NewRound, &[Key::YES])
                .or(&keys.keys(Control::NewRound)),
            Binding::new("key-menu", Action::Back, &[Key::NO, Key::Esc]),
            keys.binding("key-review", Control::Review),
            keys.binding("key-undo", Control::Undo),
            Binding::new("key-scores", Action::HighScores, &[Key::Enter]),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::NewRound => cx.deal_next(),
            Action::Undo if cx.perform(Change::Undo).is_some() => {
                cx.session.motion = None;
                Outcome::ShowRound
            }
            Action::HighScores => Outcome::open(HighScores::new(cx)),
            Action::Review => Outcome::open(ReviewScreen::of_round_in_play(cx)),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, _: &mut Clicks) -> FooterRows {
        let page = render_still_round(frame, cx);
        let result = RoundResult::of(cx);
        match page.panel {
            Some(panel) => result.render_beside(frame, cx, &page, panel),
            None => result.render_below(frame, cx, &page),
        }
        page.footer
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx)
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.session.round.game.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        let (RoundResult { praise, standing, time, long_line }, texts) =
            (RoundResult::of(cx), &cx.texts);
        let last = [
            Some(tr!(texts, "game-time", time = time)),
            long_line,
            Some(texts.get("line-next-round")),
        ];
        [vec![texts.get("game-over")], praise, standing, last.into_iter().flatten().collect()]
            .concat()
    }
}

/// The result in words.
struct RoundResult {
    /// A target made, and a new best.
    praise: Vec<String>,
    /// The rank, or why there is none.
    standing: Vec<String>,
    time: String,
    /// What needs the whole width of the window.
    long_line: Option<String>,
}

impl RoundResult {
    fn of(cx: &Context) -> Self {
        let (round, texts) = (&cx.session.round, &cx.texts);
        // The ledger may still be on its way from the store.
        let table = cx.ledger.as_ref().map_or(&[][..], |l| l.table(cx.session.setup().size()));
        let place = table.iter().position(|other| Some(other.round) == cx.session.stored_number());
        let earlier_finish = round.earlier_finish();
        let earlier_finish =
            earlier_finish.filter(|e| e.score() != round.score() && place.is_some());

        let rank = match place {
            _ if round.details.practice => Some(texts.get("game-unranked")),
            Some(place) => Some(tr!(texts, "game-rank-of", rank = place + 1, rounds = table.len())),
            None => None,
        };
        let kept = earlier_finish.map(|finish| tr!(texts, "game-kept", score = finish.score()));
        let is_best =
            place == Some(0) && table.len() > 1 && kept.is_none() && !round.details.practice;
        let made = round.game.position().won.then(|| round.game.board().max_tile());
        let praise = [
            made.map(|tile| tr!(texts, "game-made", tile = tile)),
            is_best.then(|| texts.get("game-new-best")),
        ];
        let limit = round.game.at_move_limit().then(|| texts.get("game-move-limit"));
        let share = |date| share_line(date, round.score(), texts);
        Self {
            praise: praise.into_iter().flatten().collect(),
            standing: rank.into_iter().chain(kept).collect(),
            time: clock_time(round.details.played_ms / 1000),
            long_line: limit.or(round.details.daily.map(share)),
        }
    }

    fn render_beside(self, frame: &mut Frame, cx: &Context, page: &BoardPage, panel: Rect) {
        let Context { session, texts, palette, .. } = cx;
        let wrap = |texts: &[String], style| -> Vec<_> {
            texts.iter().flat_map(|text| wrapped_lines(text, panel.width, style)).collect()
        };
        let mut lines = wrap(&self.praise, palette.strong());
        lines.extend(wrap(&self.standing, Style::new()));
        let times = session.round.details.tile_times.iter().rev().take(TIMED_TILES).rev();
        let mut rows = vec![(texts.get("list-time"), self.time)];
        rows.extend(times.map(|&(tile, ms)| {
            (tr!(texts, "game-tile-at", tile = tile_label(tile, 5)), clock_time(ms / 1000))
        }));

        let height = lines.len() as u16 + rows.len() as u16 + 3;
        let parts = Layout::vertical([Length(1), Length(lines.len() as u16), Fill(1)]).spacing(1);
        let [title, words, figures] = centered(panel, u16::MAX, height).layout(&parts);
        let style = palette.banner(verdict_color(cx));
        frame.render_widget(
            Banner { text: &texts.get("game-over"), style, least_width: u16::MAX },
            title,
        );
        frame.render_widget(Text::from(lines), words);
        frame.render_widget(FigureList { rows, palette }, figures);
        if tutor::current(cx).is_some() {
            return tutor::render(frame, page, false, cx);
        }
        let notes = Line::styled(dotted(round_notes(cx), page.status.width), palette.quiet());
        frame.render_widget(notes.centered(), page.status);
        frame.render_widget(Line::from(self.long_line.unwrap_or_default()).centered(), page.detail);
    }

    fn render_below(self, frame: &mut Frame, cx: &Context, page: &BoardPage) {
        let mut headline = vec![cx.texts.get("game-over")];
        headline.extend(self.praise);
        let time = tr!(cx.texts, "game-time", time = self.time);
        let figures = self.standing.into_iter().chain([time]);
        let detail = match self.long_line {
            Some(line) => {
                headline.extend(figures);
                // Of a share line that is too long, the command is what matters.
                let is_too_long = Line::from(line.as_str()).width() > page.detail.width.into();
                cx.session
                    .round
                    .details
                    .daily
                    .filter(|_| is_too_long)
                    .map_or(line, daily::share_command)
            }
            None => dotted(figures.chain(round_notes(cx)), page.detail.width),
        };
        render_banner(frame, cx, page, &dotted(headline, page.status.width), verdict_color(cx));
        frame.render_widget(Line::from(detail).centered(), page.detail);
    }
}

fn verdict_color(cx: &Context) -> Color {
    if cx.session.round.game.position().won { cx.palette.accent } else { cx.palette.danger }
}
