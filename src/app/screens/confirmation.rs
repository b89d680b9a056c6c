//! Asks for confirmation before deleting rounds, resetting custom keys or merging two players.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key, KeyMap};
use crate::rounds::{Name, RoundKind, Summary};
use crate::settings::Setting;
use crate::store::{Notice, Reply};
use crate::text::{format_tenths, join_with_dots, tr};
use crate::widgets::{Button, Buttons, FooterRows, Overlay, Page, render_centered_line, stacked};

#[derive(Debug)]
pub enum Confirmation {
    /// Deletes these rounds. The list is fixed when the dialog opens, so confirming never deletes
    /// more than the dialog showed.
    Delete(Vec<Summary>),
    /// Replaces the player's custom keys with this standard layout.
    ResetKeys(KeyMap),
    /// Merges the current player into the existing player who has this name.
    Merge(Name),
}

impl Confirmation {
    pub fn ask_to_delete_round(round: Summary, cx: &mut Context) -> Outcome {
        if cx.scores.is_open_in_another_window(&round) {
            cx.handle_reply(Reply::Notice(Notice::RoundBusy(round.round)));
            return Outcome::Stay;
        }
        Outcome::open(Self::Delete(vec![round]))
    }

    /// Asks to delete the round with this number, or shows a notice if there is no such round.
    pub fn ask_to_delete_by_number(number: u64, cx: &mut Context) -> Outcome {
        let Some(round) = cx.scores.find(number) else {
            cx.handle_reply(Reply::Notice(Notice::NoSuchRound(number)));
            return Outcome::Stay;
        };
        Self::ask_to_delete_round(round.clone(), cx)
    }

    /// Asks to delete every round except those that are open in another window.
    pub fn ask_to_delete_all(cx: &Context) -> Outcome {
        let rounds = cx.scores.rounds().iter().filter(|_| !cx.scores.is_loading());
        let rounds: Vec<_> =
            rounds.filter(|round| !cx.scores.is_open_in_another_window(round)).cloned().collect();
        if rounds.is_empty() { Outcome::Stay } else { Outcome::open(Self::Delete(rounds)) }
    }

    fn question(&self, cx: &Context) -> String {
        match self {
            Self::Delete(rounds) => match &rounds[..] {
                [round] => tr!(cx.texts, "delete-round", round = round.round),
                _ => tr!(cx.texts, "delete-all", count = rounds.len()),
            },
            Self::ResetKeys(_) => cx.texts.get("reset-ask"),
            Self::Merge(_) => cx.texts.get("players-merge-ask"),
        }
    }

    /// Returns phrases that describe what confirming would delete or change.
    fn description(&self, cx: &Context) -> Vec<String> {
        let rounds = match self {
            Self::Delete(rounds) => rounds,
            Self::ResetKeys(_) => return vec![cx.texts.get("reset-own-keys")],
            Self::Merge(name) => return vec![format!("{} → {name}", cx.player_name())],
        };
        let [round] = &rounds[..] else {
            let what =
                if cx.has_multiple_players() { "delete-everyones" } else { "delete-with-drills" };
            return vec![cx.texts.get(what)];
        };
        let result = match round.win_ms().filter(|_| round.kind() == RoundKind::Sprint) {
            Some(ms) => tr!(cx.texts, "game-time", time = format_tenths(ms)),
            None => format!("{} {}", cx.texts.get("game-score"), round.score),
        };
        vec![round.size.to_string(), result, cx.day_name(round.date), round.name.to_string()]
    }
}

impl Screen for Confirmation {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            Binding::yes("key-yes"),
            Binding::new("key-no", Action::Back, &[Key::NO, Key::Esc, Key::Enter]),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        if action != Action::Yes {
            return Outcome::Stay;
        }
        match self {
            Self::Delete(rounds) => cx.delete(rounds),
            Self::ResetKeys(keys) => cx.save_setting(Setting::Keys(keys.clone())),
            Self::Merge(name) => cx.rename_player(name.clone()),
        }
        Outcome::Back
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let page = Page::new(frame.area(), 40, 6);
        let [question, what, _, warning, _, buttons] = stacked(page.body, [(1, 0); 6]);
        frame.render_widget(Line::from(self.question(cx).bold()).centered(), question);
        render_centered_line(
            frame,
            what,
            join_with_dots(self.description(cx), what.width),
            palette.quiet(),
        );
        frame.render_widget(
            Line::styled(texts.get("delete-for-good"), palette.danger).centered(),
            warning,
        );
        let yes = match self {
            Self::Delete(_) => "delete-yes",
            Self::ResetKeys(_) => "reset-yes",
            Self::Merge(_) => "players-merge",
        };
        let pair = [
            Button("Y", texts.get(yes), Action::Yes),
            Button("N", texts.get("delete-no"), Action::Back),
        ];
        frame.render_stateful_widget(
            Buttons { pair, selected: Some(1), palette },
            buttons,
            overlay,
        );
        page.footer
    }

    fn narrate(&self, cx: &Context) -> Vec<String> {
        vec![self.description(cx).join(", "), cx.texts.get("delete-for-good"), self.question(cx)]
    }
}
