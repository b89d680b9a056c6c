//! The settings screen. Every change applies at once, and is saved.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::Keys;
use super::{Confirmation, Players, Rename};
use crate::app::{Context, Outcome, Screen};
use crate::controls::{Action, Binding, KeyMap, cycle_choice};
use crate::game::{Direction, Tile};
use crate::settings::{Animation, Setting};
use crate::text::{Language, tr};
use crate::theme::{ColorDepth, Theme, TileStyle};
use crate::widgets::{
    Choice, FooterRows, LargeTile, Overlay, render_centered_line, side_by_side, stacked,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Theme,
    Colors,
    Tiles,
    Animation,
    Language,
    Name,
    Players,
    Clock,
    Bell,
    Mouse,
    Tutor,
    Keyboard,
    Keys,
    ClearHistory,
}

/// Each row with the ids of its label and its note.
const ROWS: [(Row, &str, &str); 14] = [
    (Row::Theme, "settings-theme", "settings-theme-note"),
    (Row::Colors, "settings-colors", "settings-colors-note"),
    (Row::Tiles, "settings-tiles", "settings-tiles-note"),
    (Row::Animation, "settings-animation", "settings-animation-note"),
    (Row::Language, "settings-language", "settings-language-note"),
    (Row::Name, "settings-name", "settings-name-note"),
    (Row::Players, "settings-players", "settings-players-note"),
    (Row::Bell, "settings-bell", "settings-bell-note"),
    (Row::Mouse, "settings-mouse", "settings-mouse-note"),
    (Row::Clock, "settings-clock", "settings-clock-note"),
    (Row::Tutor, "settings-tutor", "settings-tutor-note"),
    (Row::Keyboard, "settings-keyboard", "settings-keyboard-note"),
    (Row::Keys, "settings-keys", "settings-keys-note"),
    (Row::ClearHistory, "settings-history", "settings-history-note"),
];

#[derive(Debug, Default)]
pub struct SettingsScreen {
    selected: usize,
}

impl Screen for SettingsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            cx.settings.keys.vertical("key-select"),
            cx.settings.keys.horizontal("key-change"),
            Binding::enter("key-change").help_only(),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Select(direction @ (Direction::Up | Direction::Down)) => {
                self.selected =
                    cycle_choice(&Vec::from_iter(0..ROWS.len()), &self.selected, direction);
            }
            Action::Select(direction) => return ROWS[self.selected].0.change(direction, cx),
            Action::Confirm => return ROWS[self.selected].0.change(Direction::Right, cx),
            Action::Pick(nth) => self.selected = nth.min(ROWS.len() - 1),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let count = ROWS.len() as u16;
        let page = cx.page(frame, "menu-settings", 40, count + 8);
        let list_rows = count.min(page.body.height.saturating_sub(1));
        let sample_rows = if page.body.height >= count + 8 { 5 } else { 3 };
        let [list, _, note, _, sample] =
            stacked(page.body, [(list_rows, 0), (1, 2), (1, 0), (1, 3), (sample_rows, 1)]);
        let first = (self.selected + 1).saturating_sub(list.height.into());
        for ((row, (kind, label, _)), place) in
            ROWS.into_iter().enumerate().skip(first).zip(list.rows())
        {
            let (label, is_selected) = (texts.get(label), row == self.selected);
            let choice = Choice { row, label, value: kind.value(cx), is_selected, palette };
            frame.render_stateful_widget(choice, place, overlay);
        }
        render_centered_line(frame, note, texts.get(ROWS[self.selected].2), palette.quiet());
        if sample.height >= 3 {
            render_sample_tiles(
                frame,
                Rect { x: 0, width: frame.area().width, ..sample },
                cx,
                overlay,
            );
        }
        page.footer
    }
}

impl Row {
    fn change(self, direction: Direction, cx: &mut Context) -> Outcome {
        use Animation::{Fast, Normal, Off, Slow};
        use ColorDepth::{Ansi, Indexed, True};

        let settings = &cx.settings;
        let setting = match self {
            Self::Theme => {
                Setting::Theme(cycle_choice(&Theme::names(&cx.themes), &settings.theme, direction))
            }
            Self::Keyboard if settings.keys.layout_name().is_none() => {
                return Outcome::open(Confirmation::ResetKeys(KeyMap::default()));
            }
            Self::Keyboard => Setting::Keys(cycle_choice(
                &KeyMap::layouts().map(|layout| layout.1),
                &settings.keys,
                direction,
            )),
            Self::Name => return Outcome::open(Rename::new(cx)),
            Self::Players => return Outcome::open(Players::default()),
            Self::Keys => return Outcome::open(Keys::default()),
            Self::ClearHistory if direction == Direction::Left => return Outcome::Stay,
            Self::ClearHistory => return Confirmation::ask_to_delete_all(cx),
            Self::Colors => Setting::Colors(cycle_choice(
                &[None, Some(True), Some(Indexed), Some(Ansi)],
                &settings.colors,
                direction,
            )),
            Self::Tiles => Setting::Tiles(cycle_choice(
                &[None, Some(TileStyle::Pictures), Some(TileStyle::Blocks), Some(TileStyle::Text)],
                &settings.tiles,
                direction,
            )),
            Self::Animation => Setting::Animation(cycle_choice(
                &[Off, Slow, Normal, Fast],
                &settings.animation,
                direction,
            )),
            Self::Language => {
                let choices: Vec<_> = [None].into_iter().chain(Language::all().map(Some)).collect();
                Setting::Language(cycle_choice(&choices, &settings.language, direction))
            }
            Self::Clock => Setting::Clock(!settings.clock),
            Self::Tutor => Setting::Tutor(!settings.tutor),
            Self::Bell => Setting::Bell(!settings.bell),
            Self::Mouse => Setting::Mouse(!settings.mouse),
        };
        cx.save_setting(setting);
        Outcome::Stay
    }

    fn value(self, cx: &Context) -> String {
        let Context { settings, environment, texts, .. } = cx;
        let switch = |on| texts.get(if on { "settings-on" } else { "settings-off" });
        let auto = |value: String| tr!(texts, "settings-auto", value = value);
        let theme = |name: &str| match name {
            Theme::DARK => texts.get("settings-dark"),
            Theme::LIGHT => texts.get("settings-light"),
            "classic" => texts.get("settings-classic"),
            "clear" => texts.get("settings-clear"),
            "colorblind" => texts.get("settings-colorblind"),
            Theme::COLORLESS => texts.get("settings-mono"),
            own => own.to_owned(),
        };
        let depth = |depth| match depth {
            ColorDepth::True => texts.get("settings-true-color"),
            ColorDepth::Indexed => "256".to_owned(),
            ColorDepth::Ansi => "16".to_owned(),
        };
        let tile_style = |tile_style| {
            texts.get(match tile_style {
                TileStyle::Pictures => "settings-pictures",
                TileStyle::Blocks => "settings-blocks",
                TileStyle::Text => "settings-text",
            })
        };
        match self {
            Self::Tiles => {
                settings.tiles.map_or_else(|| auto(tile_style(cx.palette.tile_style)), tile_style)
            }
            Self::Theme if settings.theme == Theme::AUTO => {
                auto(theme(environment.theme(settings)))
            }
            Self::Theme => theme(&settings.theme),
            Self::Keyboard => settings
                .keys
                .layout_name()
                .map_or_else(|| texts.get("settings-own-keys"), str::to_owned),
            Self::Keys => "...".to_owned(),
            Self::ClearHistory if cx.scores.rounds().is_empty() => {
                texts.get("settings-history-empty")
            }
            Self::ClearHistory => texts.get("settings-history-clear"),
            Self::Colors => settings.colors.map_or_else(|| auto(depth(environment.colors)), depth),
            Self::Animation => texts.get(match settings.animation {
                Animation::Off => "settings-off",
                Animation::Slow => "settings-slow",
                Animation::Normal => "settings-normal",
                Animation::Fast => "settings-fast",
            }),
            Self::Language => match settings.language {
                Some(language) => language.name().to_owned(),
                None => auto(environment.language.name().to_owned()),
            },
            Self::Name => cx.player_name().to_string(),
            Self::Players => texts.get("settings-players-add"),
            Self::Clock => switch(settings.clock),
            Self::Tutor => switch(settings.tutor),
            Self::Bell => switch(settings.bell),
            Self::Mouse => switch(settings.mouse),
        }
    }
}

/// Draws a row of sample tiles to preview the theme and the tile style.
fn render_sample_tiles(frame: &mut Frame, area: Rect, cx: &Context, overlay: &mut Overlay) {
    let places =
        side_by_side(area, 4, (2 * area.height + 1).min(area.width.saturating_sub(3) / 4), 1);
    for (rank, place) in [1, 4, 7, 11].into_iter().zip(places) {
        frame.render_stateful_widget(
            LargeTile::new(Tile::of_rank(rank), &cx.palette),
            place,
            overlay,
        );
    }
}
