//! The screen after a game or a sprint ends. It shows the last board, with the result beside it.

use std::time::Duration;

use ratatui::Frame;

use super::result::RoundResult;
use super::{next_frame_time, render_unmarked_round};
use crate::app::screens::panel::Panel;
use crate::app::screens::{DailyCalendar, ListTab, ListsScreen, Replay, ShareScreen};
use crate::app::{Context, HelpPage, Outcome, Screen};
use crate::controls::{Action, Binding, Control, Key};
use crate::game::Board;
use crate::rounds::Change;
use crate::widgets::{FooterAreas, Overlay};

#[derive(Debug)]
pub struct GameOver;

impl Screen for GameOver {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let keys = cx.prefs.keys();
        // The panel already shows Y and N, so a narrow footer keeps the other keys.
        let mut bindings = vec![
            keys.binding("key-review", Control::Review),
            keys.share_binding(),
            Binding::new("key-new-round", Action::NewRound, &[Key::YES, Key::Enter])
                .with_extra_keys(&keys.keys_for(Control::NewRound)),
            Binding::new(super::back_label(cx), Action::Back, &[Key::NO, Key::Esc]),
            Binding::new("key-scores", Action::HighScores, &[Key::Tab]),
        ];
        if cx.current.kind().daily_date().is_some() {
            bindings.insert(
                4,
                keys.bind_first_free_letter("key-calendar", Action::OpenDailyChallenge, "mi"),
            );
        }
        bindings.extend(cx.current.kind().allows(&Change::Undo).then(|| cx.prefs.undo_binding()));
        bindings
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::NewRound => cx.play().start_next_round(),
            Action::Undo if cx.play().undo() => Outcome::ShowCurrentRound,
            Action::HighScores => Outcome::open(ListsScreen::new(ListTab::HighScores, cx)),
            Action::OpenDailyChallenge if let Some(date) = cx.current.kind().daily_date() => {
                DailyCalendar::open_at_date(date)
            }
            Action::Share => ShareScreen::open_current(),
            Action::Review => Outcome::open(Replay::review_of_current_round(cx)),
            _ => Outcome::Stay,
        }
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let page = render_unmarked_round(frame, cx, overlay);
        let result = RoundResult::of_current_round(cx);
        let with_neighbours = |count| {
            let mut panel = Panel::new(page.body, &cx.prefs);
            result.fill_panel(&mut panel, count, cx);
            panel
        };
        let fullest = [7, 5, 3].into_iter().map(with_neighbours).find(Panel::all_sections_fit);
        fullest.unwrap_or_else(|| with_neighbours(0)).render(frame, overlay);
        page.footer
    }

    fn next_tick_time(&self, cx: &Context) -> Option<Duration> {
        next_frame_time(cx)
    }

    fn shows_current_round(&self) -> bool {
        true
    }

    fn displayed_board(&self, cx: &Context) -> Option<Board> {
        Some(*cx.current.board())
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        RoundResult::of_current_round(cx).line_mode_text(cx)
    }

    fn help_page(&self, cx: &Context) -> HelpPage {
        HelpPage::new(self.bindings(cx), super::help_term_ids(cx))
    }
}
