//! Asks for confirmation before deleting rounds, resetting custom keys or merging two players.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};

use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, Key, KeyMap};
use crate::players::Rename;
use crate::rounds::{RoundKind, RoundSummary};
use crate::settings::Setting;
use crate::store::{Notice, Reply};
use crate::text::{format_time_with_tenths, tr};
use crate::widgets::{
    Button, ButtonPair, FooterAreas, Overlay, PageLayout, stack_by_priority, wrapped_lines,
};

#[derive(Debug)]
pub enum Confirmation {
    /// Deletes these rounds. The list is fixed when the dialog opens, so confirming never deletes
    /// more than the dialog showed.
    DeleteRounds(Vec<RoundSummary>),
    /// Replaces the player's custom keys with this standard layout.
    ResetKeys(KeyMap),
    MergePlayers(Rename),
}

impl Confirmation {
    pub fn ask_to_delete_round(round: RoundSummary, cx: &mut Context) -> Outcome {
        if cx.scores.is_open_in_another_window(&round) {
            cx.handle_background_reply(Reply::Notice(Notice::RoundOpenElsewhere(round.round)));
            return Outcome::Stay;
        }
        Outcome::open(Self::DeleteRounds(vec![round]))
    }

    /// Asks to delete the round with this number, or shows a notice if there is no such round.
    pub fn ask_to_delete_by_number(number: u64, cx: &mut Context) -> Outcome {
        let Some(round) = cx.scores.find_by_number(number) else {
            cx.handle_background_reply(Reply::Notice(Notice::NoSuchRound(number)));
            return Outcome::Stay;
        };
        Self::ask_to_delete_round(round.clone(), cx)
    }

    /// Asks to delete every round except those that are open in another running instance.
    pub fn ask_to_delete_all(cx: &Context) -> Outcome {
        let rounds = cx.scores.rounds().iter().filter(|_| !cx.scores.is_loading());
        let rounds: Vec<_> =
            rounds.filter(|round| !cx.scores.is_open_in_another_window(round)).cloned().collect();
        if rounds.is_empty() { Outcome::Stay } else { Outcome::open(Self::DeleteRounds(rounds)) }
    }

    fn question(&self, cx: &Context) -> String {
        match self {
            Self::DeleteRounds(rounds) => match &rounds[..] {
                [round] => tr!(cx.texts, "delete-round", round = round.round),
                _ => tr!(cx.texts, "delete-all", count = rounds.len()),
            },
            Self::ResetKeys(_) => cx.texts.get("reset-ask"),
            Self::MergePlayers(_) => cx.texts.get("players-merge-ask"),
        }
    }

    /// Returns phrases that describe what confirming would delete or change.
    fn detail_phrases(&self, cx: &Context) -> Vec<String> {
        let rounds = match self {
            Self::DeleteRounds(rounds) => rounds,
            Self::ResetKeys(_) => return vec![cx.texts.get("reset-own-keys")],
            Self::MergePlayers(Rename { old, new, merge, .. }) => {
                let count = merge.as_ref().map_or(0, |merge| merge.demoted_dailies.len());
                let demoted =
                    (count > 0).then(|| tr!(cx.texts, "players-merge-dailies", count = count));
                return [format!("{old} → {new}")].into_iter().chain(demoted).collect();
            }
        };
        let [round] = &rounds[..] else {
            let what =
                if cx.has_multiple_players() { "delete-everyones" } else { "delete-with-drills" };
            return vec![cx.texts.get(what)];
        };
        let result = match round.ms_to_win().filter(|_| round.kind() == RoundKind::Sprint) {
            Some(ms) => tr!(cx.texts, "game-time", time = format_time_with_tenths(ms)),
            None => format!("{} {}", cx.texts.get("game-score"), round.score),
        };
        vec![round.size.to_string(), result, cx.date_label(round.date), round.name.to_string()]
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
            Self::DeleteRounds(rounds) => cx.delete_rounds(rounds),
            Self::ResetKeys(keys) => cx.save_setting(Setting::Keys(keys.clone())),
            Self::MergePlayers(rename) => cx.save_naming(rename.naming.clone()),
        }
        Outcome::Back
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let Context { texts, palette, .. } = cx;
        let details =
            wrapped_lines(&self.detail_phrases(cx).join(" · "), 40, palette.muted_style());
        let page = PageLayout::new(frame.area(), 40, 5 + details.len() as u16);
        let [question, what, _, warning, _, buttons] = stack_by_priority(
            page.body,
            [(1, 0), (details.len() as u16, 0), (1, 1), (1, 0), (1, 1), (1, 0)],
        );
        frame.render_widget(Line::from(self.question(cx).bold()).centered(), question);
        frame.render_widget(Text::from(details).centered(), what);
        frame.render_widget(
            Line::styled(texts.get("delete-for-good"), palette.danger).centered(),
            warning,
        );
        let yes = match self {
            Self::DeleteRounds(_) => "delete-yes",
            Self::ResetKeys(_) => "reset-yes",
            Self::MergePlayers(_) => "players-merge",
        };
        let pair = [
            Button("Y", texts.get(yes), Action::Yes),
            Button("N", texts.get("delete-no"), Action::Back),
        ];
        frame.render_stateful_widget(
            ButtonPair { pair, selected: Some(1), palette },
            buttons,
            overlay,
        );
        page.footer
    }

    fn line_mode_text(&self, cx: &Context) -> Vec<String> {
        vec![self.detail_phrases(cx).join(", "), cx.texts.get("delete-for-good"), self.question(cx)]
    }
}
