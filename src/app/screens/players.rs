//! The screen for switching player, by typing a new name or choosing one from the history.

use rand::Rng;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;

use super::name_field::NameField;
use super::titled_page;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key, cycle_choice};
use crate::game::Direction::{Down, Up};
use crate::rounds::PlayerName;
use crate::widgets::{FooterAreas, MenuList, Overlay, centered_rect, render_centered_line};

#[derive(Debug, Default)]
pub struct PlayersScreen {
    field: NameField,
}

impl PlayersScreen {
    /// Creates the screen with the next player selected, so that two people taking turns only have
    /// to press Enter to switch.
    pub fn with_next_selected(cx: &Context) -> Self {
        Self {
            field: NameField::with_name(cycle_choice(
                &cx.records.player_names(),
                &cx.records.results().name,
                Down,
            )),
        }
    }

    /// Returns the existing player whose name is in the field.
    fn matching_player<'a>(&self, cx: &'a Context) -> Option<&'a PlayerName> {
        let typed = self.field.name()?;
        cx.records.player_names().into_iter().find(|name| **name == typed)
    }
}

impl Screen for PlayersScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        let arrows = [Up, Down].map(|direction| (Key::Arrow(direction), Action::Select(direction)));
        vec![
            Binding::enter_to_confirm(if self.matching_player(cx).is_some() {
                "key-switch"
            } else {
                "key-add"
            }),
            Binding::from_key_actions(
                "key-select",
                arrows.into_iter().filter(|_| cx.records.has_multiple_players()),
            ),
            Binding::escape_to_cancel(),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        let chosen = match action {
            Action::Confirm => self.matching_player(cx).cloned().or(self.field.name()),
            Action::ClickItem(nth) => cx.records.player_names().get(nth).copied().cloned(),
            Action::Select(direction) if cx.records.has_multiple_players() => {
                let from = self.matching_player(cx).unwrap_or(cx.records.results().name);
                self.field = NameField::with_name(cycle_choice(
                    &cx.records.player_names(),
                    &from,
                    direction,
                ));
                None
            }
            Action::Cancel => return Outcome::Back,
            _ => None,
        };
        let Some(name) = chosen else { return Outcome::Stay };
        Outcome::after_all_scores(|cx| {
            cx.records.switch_player(name, cx.rng.next_u64(), &mut cx.outbox);
            Outcome::Back
        })
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let palette = cx.prefs.palette();
        let players =
            if cx.records.has_multiple_players() { cx.records.player_names() } else { Vec::new() };
        let page =
            titled_page(frame, "players-title", 40, players.len().min(12) as u16 + 3, &cx.prefs);
        let [field, note, _, list] =
            page.body.layout(&Layout::vertical([Length(1), Length(1), Length(1), Fill(1)]));
        let [field, list] = [field, list].map(|area| centered_rect(area, 32, u16::MAX));
        self.field.render(frame, field, &cx.prefs);
        render_centered_line(
            frame,
            note,
            cx.prefs.texts().get("players-note"),
            palette.muted_style(),
        );

        let selected = players.iter().position(|&name| Some(name) == self.matching_player(cx));
        let rows = players.iter().map(|name| (name.to_string(), Vec::new())).collect();
        frame.render_stateful_widget(MenuList { rows, selected, palette }, list, overlay);
        page.footer
    }

    fn intercept_input(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        self.field.handle_input(input)
    }
}
