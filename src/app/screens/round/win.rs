//! The win: a short celebration, and the question whether to keep going.

use std::time::Duration;

use ratatui::Frame;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{
    Play, moving_board, next_frame, page_for, render_banner, render_figures, render_strip,
    resting_board,
};
use crate::app::screens::large_board;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key};
use crate::game::{Board, Step};
use crate::settings::Animation;
use crate::text::{clock_time, tr};
use crate::widgets::{
    BigNumber, BoardPage, Button, Buttons, Confetti, FooterRows, Overlay, Patch, centered,
    centered_line, stacked,
};

/// The card's least height: the cheer, the time, the question and its buttons.
const CARD_ROWS: u16 = 4;
/// With this many rows it has all that it can use, and covers no more tiles.
const AMPLE_CARD_ROWS: i32 = 17;
const CELEBRATION: Duration = Duration::from_millis(1500);
const CONFETTI_FRAME: Duration = Duration::from_millis(40);

#[derive(Debug)]
pub struct Win {
    /// Where the winning tile lies.
    cell: usize,
    was_autoplaying: bool,
    celebrating_since: Option<Duration>,
}

impl Win {
    pub(super) fn new(step: &Step, was_autoplaying: bool, cx: &Context) -> Self {
        let travels = step.before.travels(step.direction);
        let winner =
            travels.iter().find(|travel| travel.makes == Some(cx.current.setup().target()));
        let is_animated = cx.settings.animation != Animation::Off;
        Self {
            cell: winner.map_or(0, |travel| travel.to),
            was_autoplaying,
            celebrating_since: is_animated.then_some(cx.now.uptime),
        }
    }

    /// Tiles above or below the winning one, on the side that has more. `None` if they are too few.
    fn card(&self, page: &BoardPage, cx: &Context) -> Option<Patch> {
        let size = cx.current.setup().size();
        let row = self.cell / size.columns();
        let most = (2 * AMPLE_CARD_ROWS + page.grid.down.gap) as usize;
        let most = most.div_ceil((page.grid.down.tile + page.grid.down.gap) as usize);
        let covered = if 2 * row >= size.rows() {
            row.saturating_sub(most)..row
        } else {
            row + 1..size.rows().min(row + 1 + most)
        };
        let [first, last] = [covered.start * size.columns(), covered.end * size.columns() - 1]
            .map(|cell| page.grid.tile(page.board, cell));
        let tiles = Patch {
            width: last.x + last.width - first.x,
            height: last.y + last.height - first.y,
            ..first
        };
        let tiles = if cx.palette.has_pictures { clear_of_frame(tiles, page) } else { tiles };
        let lacking = (i32::from(buttons_width(cx)) + 2 - tiles.width).max(0);
        let card = tiles.grown((lacking + 1) / 2, 0).within(page.band.into());
        (card.cells().height >= CARD_ROWS).then_some(card)
    }

    /// From 0 to 1, for as long as the celebration lasts.
    fn progress(&self, cx: &Context) -> Option<f32> {
        let elapsed = cx.now.uptime.saturating_sub(self.celebrating_since?);
        (elapsed < CELEBRATION).then(|| elapsed.div_duration_f32(CELEBRATION))
    }
}

impl Screen for Win {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            Binding::yes("key-keep-going").or(&[Key::Enter]),
            Binding::no("key-end-round"),
            cx.undo_binding(),
            Binding::escape("key-menu"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Yes if self.was_autoplaying => Outcome::replace(Play::autoplaying()),
            Action::Yes => Outcome::ShowRound,
            Action::No => {
                cx.end_round();
                Outcome::ShowRound
            }
            Action::Undo => {
                cx.undo_win();
                Outcome::ShowRound
            }
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let (page, palette) = (page_for(frame, cx), &cx.palette);
        let target = cx.current.setup().target();
        render_figures(frame, &page, Some(target), cx);
        // The winning move plays out before anything covers it.
        if next_frame(cx).is_some() {
            large_board::render(frame, &page, moving_board(&page, cx), cx, overlay);
            return page.footer;
        }
        let gilded = palette.gilded();
        let board = resting_board(&page, cx).tinted(&gilded, target);
        large_board::render(frame, &page, board, cx, overlay);
        match self.card(&page, cx) {
            Some(card) => render_card(frame, card, cx, overlay),
            None => {
                let [cheer, question] = in_brief(cx);
                render_banner(frame, cx, &page, &cheer, palette.accent);
                render_strip(frame, &page, &question);
            }
        }
        if let Some(progress) = self.progress(cx) {
            let keep_clear = centered(page.band, page.text_width + 8, u16::MAX);
            frame.render_widget(Confetti { progress, keep_clear, palette }, page.band);
        }
        page.footer
    }

    /// Any key ends the celebration, and still does what it would have done.
    fn intercept(&mut self, _: &Input, _: &mut Context) -> Option<Outcome> {
        self.celebrating_since = None;
        None
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        next_frame(cx).or(self.progress(cx).map(|_| cx.now.uptime + CONFETTI_FRAME))
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        in_brief(cx).into()
    }
}

/// Pictures make way for whole cells, and stay square. Where cells are tall, as in Konsole, the board
/// is therefore lower than its grid.
fn clear_of_frame(tiles: Patch, page: &BoardPage) -> Patch {
    let board = page.grid.board(page.board);
    tiles.grown(-1, -1).within(board.grown(0, -1 - board.height / 16)).cells().into()
}

/// The least room in which both buttons show their words.
fn buttons_width(cx: &Context) -> u16 {
    let [yes, no] = ["game-go-on", "game-end-round"].map(|id| Line::from(cx.texts.get(id)).width());
    2 * (yes.max(no) as u16 + 5) + 2
}

fn render_card(frame: &mut Frame, patch: Patch, cx: &Context, overlay: &mut Overlay) {
    let Context { current, texts, palette, .. } = cx;
    let card = patch.cells();
    patch.fill(palette.background, frame.buffer_mut());
    frame.buffer_mut().set_style(card, Style::new().fg(palette.text));
    let digit_rows = if card.height >= 15 { 5 } else { 3 };
    let air = u16::from(card.height >= 13);
    let [_, cheer, _, digits, _, time, _, question, _, buttons, _] = stacked(
        card,
        [
            (1, 5),
            (1, 0),
            (air, 7),
            (digit_rows, 1),
            (1, 6),
            (1, 0),
            (1, 3),
            (1, 0),
            (1, 4),
            (1, 0),
            (1, 2),
        ],
    );
    centered_line(frame, cheer, texts.get("game-you-win"), palette.strong());
    let tile = current.setup().target();
    // Gold that has been darkened for a light background is mere mud.
    let face = palette.tile(tile).0;
    let ink = if palette.tile_text(tile).fg == Some(face) { face } else { palette.accent };
    frame.render_widget(BigNumber { text: tile.to_string(), ink, palette }, digits);
    let taken = clock_time(current.round().details.played_ms / 1000);
    let mut line =
        palette.stressing(&tr!(texts, "game-won-in", time = taken), &taken, Style::new().bold());
    if is_fastest(cx) {
        line.push_span(Span::styled(" · ", palette.quiet()));
        line.push_span(Span::styled(texts.get("game-fastest"), palette.good));
    }
    frame.render_widget(line.centered(), time);
    centered_line(frame, question, texts.get("game-keep-going"), Style::new().bold());
    let pair = [
        Button("Y", texts.get("game-go-on"), Action::Yes),
        Button("N", texts.get("game-end-round"), Action::No),
    ];
    let buttons = centered(
        buttons,
        card.width.saturating_sub(2).min(44 + card.width % 2).max(buttons_width(cx)),
        1,
    );
    frame.render_stateful_widget(Buttons { pair, selected: Some(0), palette }, buttons, overlay);
}

/// Whether the player has won on this board before, and never so quickly.
fn is_fastest(cx: &Context) -> bool {
    let (round, target) = (cx.current.round(), cx.current.setup().target());
    let earlier = cx.standings().into_iter().filter(|other| {
        !cx.current.is(other) && other.target == target && other.name == *cx.round_owner()
    });
    earlier.filter_map(|other| other.win_ms()).min().is_some_and(|ms| round.details.played_ms < ms)
}

/// The cheer and the question, for the line mode and for a board with no room for the card.
fn in_brief(cx: &Context) -> [String; 2] {
    let time = clock_time(cx.current.round().details.played_ms / 1000);
    [
        tr!(cx.texts, "game-win", time = time),
        tr!(cx.texts, "game-win-note", tile = cx.current.setup().target()),
    ]
}
