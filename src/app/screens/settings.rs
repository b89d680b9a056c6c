//! The settings screen. Every change applies at once, and is saved.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys::{KeyBindingsScreen, ResetKeys};
use super::titled_page;
use super::{Confirmation, DeleteRounds, PlayersScreen, RenamePlayerScreen};
use crate::app::{Context, Outcome, Preferences, Screen};
use crate::controls::{Action, Binding, KeyMap, cycle_choice};
use crate::game::{Direction, Tile};
use crate::settings::{Animation, Setting};
use crate::text::{Language, tr};
use crate::theme::{ColorDepth, Theme, TileStyle};
use crate::widgets::{
    ChoiceRow, FooterAreas, LargeTile, Overlay, centered_columns, render_centered_line,
    stack_by_priority,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SettingRow {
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

/// The rows of the settings screen, each with the text ids of its label and its description.
const ROWS: [(SettingRow, &str, &str); 14] = [
    (SettingRow::Theme, "settings-theme", "settings-theme-note"),
    (SettingRow::Colors, "settings-colors", "settings-colors-note"),
    (SettingRow::Tiles, "settings-tiles", "settings-tiles-note"),
    (SettingRow::Animation, "settings-animation", "settings-animation-note"),
    (SettingRow::Language, "settings-language", "settings-language-note"),
    (SettingRow::Name, "settings-name", "settings-name-note"),
    (SettingRow::Players, "settings-players", "settings-players-note"),
    (SettingRow::Bell, "settings-bell", "settings-bell-note"),
    (SettingRow::Mouse, "settings-mouse", "settings-mouse-note"),
    (SettingRow::Clock, "settings-clock", "settings-clock-note"),
    (SettingRow::Tutor, "settings-tutor", "settings-tutor-note"),
    (SettingRow::Keyboard, "settings-keyboard", "settings-keyboard-note"),
    (SettingRow::Keys, "settings-keys", "settings-keys-note"),
    (SettingRow::ClearHistory, "settings-history", "settings-history-note"),
];

#[derive(Debug, Default)]
pub struct SettingsScreen {
    selected: usize,
}

impl Screen for SettingsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        vec![
            cx.prefs.keys().vertical_select_binding("key-select"),
            cx.prefs.keys().horizontal_select_binding("key-change"),
            Binding::enter_to_confirm("key-change").help_only(),
            Binding::escape_to_go_back("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Select(direction @ (Direction::Up | Direction::Down)) => {
                self.selected =
                    cycle_choice(&Vec::from_iter(0..ROWS.len()), &self.selected, direction);
            }
            Action::Select(direction) => return ROWS[self.selected].0.cycle_or_open(direction, cx),
            Action::Confirm => return ROWS[self.selected].0.cycle_or_open(Direction::Right, cx),
            Action::ClickItem(nth) => self.selected = nth.min(ROWS.len() - 1),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterAreas {
        let (texts, palette) = cx.prefs.look();
        let count = ROWS.len() as u16;
        let page = titled_page(frame, "menu-settings", 40, count + 8, &cx.prefs);
        let list_rows = count.min(page.body.height.saturating_sub(1));
        let sample_rows = if page.body.height >= count + 8 { 5 } else { 3 };
        let [list, _, note, _, sample] = stack_by_priority(
            page.body,
            [(list_rows, 0), (1, 2), (1, 0), (1, 3), (sample_rows, 1)],
        );
        let first = (self.selected + 1).saturating_sub(list.height.into());
        for ((row, (kind, label, _)), place) in
            ROWS.into_iter().enumerate().skip(first).zip(list.rows())
        {
            let (label, is_selected) = (texts.get(label), row == self.selected);
            let choice = ChoiceRow { row, label, value: kind.value_text(cx), is_selected, palette };
            frame.render_stateful_widget(choice, place, overlay);
        }
        render_centered_line(frame, note, texts.get(ROWS[self.selected].2), palette.muted_style());
        if sample.height >= 3 {
            render_sample_tiles(
                frame,
                Rect { x: 0, width: frame.area().width, ..sample },
                &cx.prefs,
                overlay,
            );
        }
        page.footer
    }
}

impl SettingRow {
    fn cycle_or_open(self, direction: Direction, cx: &mut Context) -> Outcome {
        use Animation::{Fast, Normal, Off, Slow};
        use ColorDepth::{Ansi, Indexed, True};

        let settings = cx.prefs.settings();
        let setting = match self {
            Self::Theme => Setting::Theme(cycle_choice(
                &Theme::selectable_names(cx.prefs.themes()),
                &settings.theme,
                direction,
            )),
            Self::Keyboard if settings.keys.layout_name().is_none() => {
                return Outcome::open(Confirmation(ResetKeys));
            }
            Self::Keyboard => Setting::Keys(cycle_choice(
                &KeyMap::preset_layouts().map(|layout| layout.1),
                &settings.keys,
                direction,
            )),
            Self::Name => return Outcome::open(RenamePlayerScreen::new(cx)),
            Self::Players => return Outcome::open(PlayersScreen::default()),
            Self::Keys => return Outcome::open(KeyBindingsScreen::default()),
            Self::ClearHistory if direction == Direction::Left => return Outcome::Stay,
            Self::ClearHistory => return DeleteRounds::ask_for_all(),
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
        cx.prefs.save(setting, &mut cx.outbox);
        Outcome::Stay
    }

    fn value_text(self, cx: &Context) -> String {
        let (settings, environment, texts) =
            (cx.prefs.settings(), cx.prefs.environment(), cx.prefs.texts());
        let on_or_off = |on| texts.get(if on { "settings-on" } else { "settings-off" });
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
            Self::Tiles => settings
                .tiles
                .map_or_else(|| auto(tile_style(cx.prefs.palette().tile_style)), tile_style),
            Self::Theme if settings.theme == Theme::AUTO => {
                auto(theme(environment.auto_theme_name(settings)))
            }
            Self::Theme => theme(&settings.theme),
            Self::Keyboard => settings
                .keys
                .layout_name()
                .map_or_else(|| texts.get("settings-own-keys"), str::to_owned),
            Self::Keys => "...".to_owned(),
            Self::ClearHistory if cx.records.scores().rounds().is_empty() => {
                texts.get("settings-history-empty")
            }
            Self::ClearHistory => texts.get("settings-history-clear"),
            Self::Colors => {
                settings.colors.map_or_else(|| auto(depth(environment.color_depth)), depth)
            }
            Self::Animation => texts.get(match settings.animation {
                Animation::Off => "settings-off",
                Animation::Slow => "settings-slow",
                Animation::Normal => "settings-normal",
                Animation::Fast => "settings-fast",
            }),
            Self::Language => match settings.language {
                Some(language) => language.native_name().to_owned(),
                None => auto(environment.language.native_name().to_owned()),
            },
            Self::Name => cx.records.results().name.to_string(),
            Self::Players => texts.get("settings-players-add"),
            Self::Clock => on_or_off(settings.clock),
            Self::Tutor => on_or_off(settings.tutor),
            Self::Bell => on_or_off(settings.bell),
            Self::Mouse => on_or_off(settings.mouse),
        }
    }
}

/// Draws a row of sample tiles to preview the theme and the tile style.
fn render_sample_tiles(frame: &mut Frame, area: Rect, prefs: &Preferences, overlay: &mut Overlay) {
    let places =
        centered_columns(area, 4, (2 * area.height + 1).min(area.width.saturating_sub(3) / 4), 1);
    for (rank, place) in [1, 4, 7, 11].into_iter().zip(places) {
        frame.render_stateful_widget(
            LargeTile::new(Tile::from_rank(rank), prefs.palette()),
            place,
            overlay,
        );
    }
}
