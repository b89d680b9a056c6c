//! The sprint screen: the board, a clock in tenths of a second, and split times compared with the
//! best run.

use std::time::Duration;

use ratatui::Frame;

use super::{animated_board_view, current_board_layout, next_frame, render_round, yes_no_buttons};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{CustomGame, large_board};
use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Control, Key};
use crate::game::{Board, Direction};
use crate::rounds::sprint::{Split, splits};
use crate::rounds::{Change, Summary};
use crate::text::{format_tenths, format_time_gap, tr};
use crate::widgets::{FooterRows, Overlay, Splits};

#[derive(Debug, Default)]
pub struct Sprint {
    /// Set while the screen asks the player to confirm leaving. The clock keeps running.
    leaving: Option<Exit>,
}

/// Where the player goes on leaving a sprint. Both choices discard the sprint.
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
        let restart = keys.binding("key-new-round", Control::NewRound);
        if cx.current.race_start().is_some() {
            let give_up = Binding::new("key-give-up", Action::AskGiveUp, &[Key::Esc]);
            return vec![restart, keys.moves("key-move"), give_up, ask_quit];
        }
        let change = keys.bind_first_free_letter("key-change-sprint", Action::Edit, "cem");
        vec![change, keys.moves("key-move"), restart.help_only(), Binding::escape("key-menu")]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.leaving) {
            (Action::Move(direction), None) => return step(direction, cx),
            (Action::NewRound, _) => return cx.start_next_round(),
            (Action::Edit, _) => return Outcome::open(CustomGame::sprint(cx.current.setup())),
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
        let page = current_board_layout(cx);
        render_round(frame, &page, animated_board_view(&page, cx), cx.palette.text, cx, overlay);
        let mut panel = Panel::new(page.body, cx);
        match self.question(cx) {
            Some(question) => panel.ask(&question, yes_no_buttons(cx), None),
            None => fill(&mut panel, cx),
        }
        panel.render(frame, overlay);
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

    /// Returns the pending question, or otherwise the split time that the last move set.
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
        current_split_times(cx)
            .iter()
            .filter(is_new)
            .filter_map(|split| in_words(split, cx))
            .collect()
    }

    fn help(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-sprint"])
    }
}

fn step(direction: Direction, cx: &mut Context) -> Outcome {
    if cx.step(Change::Move(direction), cx.settings.animation).is_none() {
        large_board::start_blocked_move_effect(direction, cx.current.setup().size(), cx);
    }
    if cx.current.round().is_finished() { Outcome::ShowRound } else { Outcome::Stay }
}

pub(super) fn title(cx: &Context) -> String {
    tr!(cx.texts, "sprint-to", tile = cx.current.setup().target())
}

fn run_to_beat(cx: &Context) -> Option<&Summary> {
    cx.current_leaderboard().into_iter().find(|race| !cx.current.is(race))
}

pub(super) fn current_split_times(cx: &Context) -> Vec<Split> {
    splits(cx.current.round(), run_to_beat(cx))
}

/// Formats a split, such as `128 at 0:31.9, 1.1 behind`. Returns `None` until the tile is made.
pub(super) fn in_words(split: &Split, cx: &Context) -> Option<String> {
    let made = format!(
        "{} {}",
        tr!(cx.texts, "list-tile-at", tile = split.tile),
        format_tenths(split.own_ms?)
    );
    let gap = split.tenths_behind().filter(|&tenths| tenths != 0).map(|tenths| {
        tr!(
            cx.texts,
            if tenths < 0 { "sprint-ahead" } else { "sprint-behind" },
            gap = format_time_gap(tenths.unsigned_abs())
        )
    });
    Some(Vec::from_iter([made].into_iter().chain(gap)).join(", "))
}

/// Fills the panel with the goal, the score and the splits. Before the first move, it also says how
/// to start the clock.
fn fill(panel: &mut Panel, cx: &Context) {
    let Context { current, texts, palette, .. } = cx;
    let goal = palette.emphasize_value(&title(cx), current.setup().target(), palette.bold_style());
    let score = palette.figure(texts.get("game-score"), current.round().score());
    panel.add(Priority::Required, panel.pair(goal, score));
    let splits = current_split_times(cx);
    if panel.is_compact() {
        // A compact panel shows only the last split reached and the next one.
        let next = splits.iter().take_while(|split| split.own_ms.is_some()).count();
        let near = &splits[next.saturating_sub(1)..splits.len().min(next + 1)];
        panel.add(Priority::Useful, vec![Splits { splits: near, palette }.single_line()]);
    } else {
        panel.add(Priority::Useful, Splits { splits: &splits, palette }.lines());
    }
    if current.game().steps() == 0 {
        panel.add_text(Priority::Required, &texts.get("sprint-ready"), palette.quiet());
    }
}
