//! The screen for a sprint, which is a timed race to a target tile. It shows the board, a clock,
//! and the time taken to reach each tile (its split time) compared with the best run.

use std::time::Duration;

use ratatui::Frame;

use super::{next_frame_time, render_unmarked_round, yes_no_buttons};
use crate::app::screens::panel::{Panel, Priority};
use crate::app::screens::{CustomGameScreen, large_board};
use crate::app::{Context, HelpPage, Outcome, Preferences, Screen};
use crate::controls::{Action, Binding, Control, Key};
use crate::game::{Board, Direction};
use crate::rounds::sprint::{SplitTime, split_times};
use crate::rounds::{Change, RoundSummary};
use crate::text::{format_time_gap, format_time_with_tenths, tr};
use crate::widgets::{FooterAreas, Overlay, SplitTimesTable};

#[derive(Debug, Default)]
pub struct SprintScreen {
    /// Set while the screen asks the player to confirm leaving. The clock keeps running.
    pending_exit: Option<ExitDestination>,
}

/// Where the player goes on leaving a sprint. Both choices discard the sprint.
#[derive(Clone, Copy, Debug)]
enum ExitDestination {
    Menu,
    Quit,
}

impl SprintScreen {
    fn exit_question(&self, prefs: &Preferences) -> Option<String> {
        Some(prefs.texts().get(match self.pending_exit? {
            ExitDestination::Menu => "sprint-ask-give-up",
            ExitDestination::Quit => "sprint-ask-quit",
        }))
    }
}

impl Screen for SprintScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = cx.prefs.keys();
        // Ask before quitting, because Q is next to WASD and is easily pressed by mistake.
        let ask_quit = Binding::new("key-quit", Action::AskQuit, &keys.keys_for(Control::Quit));
        if self.pending_exit.is_some() {
            let no = Binding::no("key-no").with_extra_keys(&[Key::Esc]);
            return vec![Binding::yes("key-yes"), no, ask_quit.help_only()];
        }
        let restart = keys.binding("key-new-round", Control::NewRound);
        if cx.current.running_sprint_start().is_some() {
            let give_up = Binding::new("key-give-up", Action::AskGiveUp, &[Key::Esc]);
            return vec![restart, keys.move_binding("key-move"), give_up, ask_quit];
        }
        let change = keys.bind_first_free_letter("key-change-sprint", Action::Edit, "cem");
        vec![
            change,
            keys.move_binding("key-move"),
            restart.help_only(),
            Binding::escape_to_go_back("key-menu"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match (action, self.pending_exit) {
            (Action::Move(direction), None) => return apply_move(direction, cx),
            (Action::NewRound, _) => return cx.play().start_next_round(),
            (Action::Edit, _) => {
                return Outcome::open(CustomGameScreen::for_sprint(cx.current.setup()));
            }
            (Action::AskGiveUp, _) => self.pending_exit = Some(ExitDestination::Menu),
            (Action::AskQuit, _) => self.pending_exit = Some(ExitDestination::Quit),
            (Action::Yes, Some(ExitDestination::Menu)) => return Outcome::Back,
            (Action::Yes, Some(ExitDestination::Quit)) => return Outcome::Quit,
            (Action::No, _) => self.pending_exit = None,
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let page = render_unmarked_round(frame, cx, overlay);
        let mut panel = Panel::new(page.body, &cx.prefs);
        match self.exit_question(&cx.prefs) {
            Some(question) => panel.add_question(&question, yes_no_buttons(&cx.prefs), None),
            None => fill_panel(&mut panel, cx),
        }
        panel.render(frame, overlay);
        page.footer
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        let next_tenth = |start| {
            start + Duration::from_millis((cx.current.played_ms(cx.clock.now()) / 100 + 1) * 100)
        };
        next_frame_time(cx)
            .into_iter()
            .chain(cx.current.running_sprint_start().map(next_tenth))
            .min()
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    /// Returns the question that confirms leaving, if it is being asked. Otherwise, if the last
    /// move made one of the timed tiles, returns the time taken to reach that tile.
    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        if let Some(question) = self.exit_question(&cx.prefs) {
            return vec![question];
        }
        let now = cx.current.round().metadata.played_ms;
        let is_new = |split: &&SplitTime| {
            split.current_ms == Some(now)
                && cx
                    .current
                    .motion()
                    .is_some_and(|motion| motion.step.before.max_tile() < split.tile)
        };
        current_split_times(cx)
            .iter()
            .filter(is_new)
            .filter_map(|split| describe_split(split, &cx.prefs))
            .collect()
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), ["help-sprint"])
    }
}

fn apply_move(direction: Direction, cx: &mut Context) -> Outcome {
    if super::play_move(Change::Move(direction), cx.prefs.settings().animation, cx).is_none() {
        large_board::start_blocked_move_effect(direction, cx.current.setup().size(), cx);
    }
    if cx.current.round().is_finished() { Outcome::ShowCurrentRound } else { Outcome::Stay }
}

pub(super) fn title(cx: &Context) -> String {
    tr!(cx.prefs.texts(), "sprint-to", tile = cx.current.setup().target())
}

/// Formats the mean time of the player's latest sprints of this kind, if there are several.
pub(super) fn recent_average_text(cx: &Context) -> Option<String> {
    const RECENT_SPRINTS: usize = 5;
    let mut sprints = cx.standing().leaderboard()?;
    sprints.retain(|sprint| cx.standing().results().owns(sprint));
    sprints.sort_by_key(|sprint| sprint.last_played_sort_key());
    let recent = sprints.iter().rev().take(RECENT_SPRINTS);
    let times = Vec::from_iter(recent.filter_map(|sprint| sprint.ms_to_win()));
    let mean = times.iter().map(|ms| ms / times.len() as u64).sum();
    (times.len() > 1).then(|| {
        tr!(
            cx.prefs.texts(),
            "sprint-average",
            count = times.len(),
            time = format_time_with_tenths(mean)
        )
    })
}

fn sprint_to_beat(cx: &Context) -> Option<&RoundSummary> {
    cx.standing()
        .leaderboard()
        .unwrap_or_default()
        .into_iter()
        .find(|sprint| !cx.current.is_same_round(sprint))
}

pub(super) fn current_split_times(cx: &Context) -> Vec<SplitTime> {
    split_times(cx.current.round(), sprint_to_beat(cx))
}

/// Formats the time taken to reach a tile and the gap to the best run, such as
/// `128 at 0:31.9, 1.1 behind`. Returns `None` until the tile is made.
pub(super) fn describe_split(split: &SplitTime, prefs: &Preferences) -> Option<String> {
    let made = format!(
        "{} {}",
        tr!(prefs.texts(), "list-tile-at", tile = split.tile),
        format_time_with_tenths(split.current_ms?)
    );
    let gap = split.tenths_behind_best().filter(|&tenths| tenths != 0).map(|tenths| {
        tr!(
            prefs.texts(),
            if tenths < 0 { "sprint-ahead" } else { "sprint-behind" },
            gap = format_time_gap(tenths.unsigned_abs())
        )
    });
    Some(Vec::from_iter([made].into_iter().chain(gap)).join(", "))
}

/// Fills the panel with the target tile, the score and the time taken to reach each tile. Before
/// the first move, it also says how to start the clock.
fn fill_panel(panel: &mut Panel, cx: &Context) {
    let (current, (texts, palette)) = (&cx.current, cx.prefs.look());
    let goal =
        palette.emphasize_value(&title(cx), current.setup().target(), palette.bold_accent_style());
    let score = palette.labeled_value_line(texts.get("game-score"), current.round().score());
    panel.add_lines(Priority::Required, panel.justify_or_stack(goal, score));
    let splits = current_split_times(cx);
    if panel.is_compact() {
        // A compact panel shows the times for only two tiles: the last one reached and the next.
        let next = splits.iter().take_while(|split| split.current_ms.is_some()).count();
        let near = &splits[next.saturating_sub(1)..splits.len().min(next + 1)];
        panel.add_lines(
            Priority::Useful,
            vec![SplitTimesTable { splits: near, palette }.single_line()],
        );
    } else {
        panel.add_lines(Priority::Useful, SplitTimesTable { splits: &splits, palette }.lines());
    }
    if current.game().steps() == 0 {
        panel.add_text(Priority::Required, &texts.get("sprint-ready"), palette.muted_style());
    }
}
