//! A sprint: the board, a clock in tenths, and the splits against the best run.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::{figures, moving_board, next_frame, page_for, round_title};
use crate::app::motion::Motion;
use crate::app::screens::large_board;
use crate::app::{Context, Effect, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Control};
use crate::game::{Board, Direction};
use crate::rounds::sprint::{Split, splits};
use crate::rounds::{Applied, Change, Summary};
use crate::text::{race_gap, race_time, tr};
use crate::widgets::{BoardPage, FooterRows, Overlay, Splits, Spread, wrapped_lines};

#[derive(Debug)]
pub struct Sprint;

impl Screen for Sprint {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = &cx.settings.keys;
        vec![
            keys.binding("key-new-round", Control::NewRound),
            keys.moves("key-move"),
            Binding::escape("key-give-up"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Move(direction) => step(direction, cx),
            Action::NewRound => cx.deal_next(),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        render_race(frame, cx, overlay).footer
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let next_tenth = |start| start + Duration::from_millis((elapsed_ms(cx) / 100 + 1) * 100);
        next_frame(cx).into_iter().chain(cx.current.race_start.map(next_tenth)).min()
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    /// The split that the last move made, if it made one.
    fn narrate(&self, cx: &Context) -> Vec<String> {
        let now = cx.current.round.details.played_ms;
        let is_new = |split: &&Split| {
            split.own_ms == Some(now)
                && cx
                    .current
                    .motion
                    .is_some_and(|motion| motion.step.before.max_tile() < split.tile)
        };
        own_splits(cx).iter().filter(is_new).filter_map(|split| in_words(split, cx)).collect()
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-sprint"])
    }
}

fn step(direction: Direction, cx: &mut Context) -> Outcome {
    cx.current.round.details.played_ms = elapsed_ms(cx);
    let Some(Applied::Step(step)) = cx.perform(Change::Move(direction)) else {
        large_board::block(direction, cx.current.setup().size(), cx);
        return Outcome::Stay;
    };
    cx.current.race_start.get_or_insert(cx.now.uptime);
    cx.current.motion = Some(Motion::new(step, cx.settings.animation, cx.now.uptime));
    if !cx.current.round.is_finished() {
        return Outcome::Stay;
    }
    cx.effects.extend(cx.settings.bell.then_some(Effect::Bell));
    Outcome::ShowRound
}

/// By the uptime, which no change of the system's clock can move.
fn elapsed_ms(cx: &Context) -> u64 {
    match cx.current.race_start {
        Some(start) if !cx.current.round.is_finished() => {
            cx.now.uptime.saturating_sub(start).as_millis() as u64
        }
        _ => cx.current.round.details.played_ms,
    }
}

pub(super) fn title(cx: &Context) -> String {
    tr!(cx.texts, "sprint-to", tile = cx.current.setup().target())
}

fn run_to_beat(cx: &Context) -> Option<&Summary> {
    cx.standings().into_iter().find(|race| !cx.is_current(race))
}

pub(super) fn own_splits(cx: &Context) -> Vec<Split> {
    splits(&cx.current.round, run_to_beat(cx))
}

/// `128 at 0:31.9, 1.1 behind`. `None` until the tile is made.
pub(super) fn in_words(split: &Split, cx: &Context) -> Option<String> {
    let made = format!(
        "{} {}",
        tr!(cx.texts, "list-tile-at", tile = split.tile),
        race_time(split.own_ms?)
    );
    let gap = split.tenths_behind().filter(|&tenths| tenths != 0).map(|tenths| {
        tr!(
            cx.texts,
            if tenths < 0 { "sprint-ahead" } else { "sprint-behind" },
            gap = race_gap(tenths.unsigned_abs())
        )
    });
    Some(Vec::from_iter([made].into_iter().chain(gap)).join(", "))
}

pub(super) fn render_race(frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> BoardPage {
    let Context { texts, palette, .. } = cx;
    let page = page_for(frame, cx);
    let goal = palette.stressing(&title(cx), cx.current.setup().target(), palette.strong());
    let best = run_to_beat(cx).and_then(Summary::win_ms);
    let best =
        best.map(|ms| palette.figure(texts.get("game-best"), race_time(ms))).unwrap_or_default();
    // In a narrow window the goal matters more than the round's number.
    let mut heading = Spread::pair(goal.clone(), best.clone(), page.text_width);
    heading.wordings.insert(0, [round_title(cx), goal, best]);
    frame.render_widget(heading, page.heading);
    frame.render_widget(figures(&page, cx).in_one_row(), page.figures);
    large_board::render(frame, &page, moving_board(&page, cx), cx, overlay);
    render_times(frame, &page, cx);
    page
}

/// The clock, the splits, and before the first move what starts them.
fn render_times(frame: &mut Frame, page: &BoardPage, cx: &Context) {
    let (clock, splits) = (Line::from(race_time(elapsed_ms(cx)).bold()), own_splits(cx));
    let table = Splits { splits: &splits, palette: &cx.palette };
    let (ready, is_ready) = (cx.texts.get("sprint-ready"), cx.current.race_start.is_none());
    if let Some(panel) = page.panel {
        let rows = Layout::vertical([Length(1), Length(splits.len() as u16), Fill(1)]).spacing(1);
        let [time, list, rest] = panel.inner(Margin::new(0, 1)).layout(&rows);
        let width = table.width().min(panel.width);
        frame.render_widget(clock.right_aligned(), Rect { width, ..time });
        frame.render_widget(table, list);
        if is_ready {
            frame.render_widget(
                Text::from(wrapped_lines(&ready, rest.width, cx.palette.quiet())),
                rest,
            );
        }
        return;
    }
    // The last split made, and the next to beat.
    let next = splits.iter().take_while(|split| split.own_ms.is_some()).count();
    let near =
        Splits { splits: &splits[next.saturating_sub(1)..splits.len().min(next + 1)], ..table };
    let second = if is_ready { Line::styled(ready, cx.palette.quiet()) } else { near.in_a_line() };
    frame.render_widget(Text::from(vec![clock, second]).centered(), page.below);
}
