//! A sprint: the board, a clock in tenths, and the splits against the best run.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use super::{figures, moving_board, next_frame, page_for, round_title};
use crate::app::screens::large_board;
use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Control, Key};
use crate::game::{Board, Direction};
use crate::rounds::sprint::{Split, splits};
use crate::rounds::{Change, Summary};
use crate::text::{race_gap, race_time, tr};
use crate::widgets::{Banner, BoardPage, FooterRows, Overlay, Splits, Spread, wrapped_lines};

#[derive(Debug, Default)]
pub struct Sprint {
    /// Set while it asks whether to leave. The clock runs on meanwhile.
    leaving: Option<Exit>,
}

/// A way out of a sprint. Either one discards the race.
#[derive(Clone, Copy, Debug)]
enum Exit {
    Menu,
    Quit,
}

impl Sprint {
    fn question(&self, cx: &Context) -> Option<String> {
        Some(cx.texts.get(match self.leaving? {
            Exit::Menu => "sprint-ask-give-up",
            Exit::Quit => "sprint-ask-quit",
        }))
    }
}

impl Screen for Sprint {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = &cx.settings.keys;
        // Q is next to WASD, so it is easily pressed by mistake.
        let ask_quit = Binding::new("key-quit", Action::AskQuit, &keys.keys(Control::Quit));
        if self.leaving.is_some() {
            let no = Binding::no("key-no").or(&[Key::Esc]);
            return vec![Binding::yes("key-yes"), no, ask_quit.help_only()];
        }
        let mut bindings =
            vec![keys.binding("key-new-round", Control::NewRound), keys.moves("key-move")];
        if cx.current.race_start().is_some() {
            bindings
                .extend([Binding::new("key-give-up", Action::AskGiveUp, &[Key::Esc]), ask_quit]);
        } else {
            bindings.push(Binding::escape("key-menu"));
        }
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.leaving) {
            (Action::Move(direction), None) => return step(direction, cx),
            (Action::NewRound, _) => return cx.deal_next(),
            (Action::AskGiveUp, _) => self.leaving = Some(Exit::Menu),
            (Action::AskQuit, _) => self.leaving = Some(Exit::Quit),
            (Action::Yes, Some(Exit::Menu)) => return Outcome::Back,
            (Action::Yes, Some(Exit::Quit)) => return Outcome::Quit,
            (Action::No, _) => self.leaving = None,
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let page = render_race(frame, cx, overlay);
        if let Some(question) = self.question(cx) {
            let style = cx.palette.banner(cx.palette.accent);
            let banner = Banner { text: &question, style, least_width: page.text_width };
            frame.render_widget(banner, page.strip);
        }
        page.footer
    }

    fn deadline(&self, cx: &Context) -> Option<Duration> {
        let next_tenth =
            |start| start + Duration::from_millis((cx.current.played_ms(cx.now) / 100 + 1) * 100);
        next_frame(cx).into_iter().chain(cx.current.race_start().map(next_tenth)).min()
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    /// The question, or else the split that the last move made.
    fn narrate(&self, cx: &Context) -> Vec<String> {
        if let Some(question) = self.question(cx) {
            return vec![question];
        }
        let now = cx.current.round().details.played_ms;
        let is_new = |split: &&Split| {
            split.own_ms == Some(now)
                && cx
                    .current
                    .motion()
                    .is_some_and(|motion| motion.step.before.max_tile() < split.tile)
        };
        own_splits(cx).iter().filter(is_new).filter_map(|split| in_words(split, cx)).collect()
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-sprint"])
    }
}

fn step(direction: Direction, cx: &mut Context) -> Outcome {
    if cx.step(Change::Move(direction), cx.settings.animation).is_none() {
        large_board::block(direction, cx.current.setup().size(), cx);
    }
    if cx.current.round().is_finished() { Outcome::ShowRound } else { Outcome::Stay }
}

pub(super) fn title(cx: &Context) -> String {
    tr!(cx.texts, "sprint-to", tile = cx.current.setup().target())
}

fn run_to_beat(cx: &Context) -> Option<&Summary> {
    cx.standings().into_iter().find(|race| !cx.current.is(race))
}

pub(super) fn own_splits(cx: &Context) -> Vec<Split> {
    splits(cx.current.round(), run_to_beat(cx))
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
    let (clock, splits) =
        (Line::from(race_time(cx.current.played_ms(cx.now)).bold()), own_splits(cx));
    let table = Splits { splits: &splits, palette: &cx.palette };
    let (ready, is_ready) = (cx.texts.get("sprint-ready"), cx.current.game().steps() == 0);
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
