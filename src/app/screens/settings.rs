//! The settings screen. Every change applies at once, and is saved.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

use super::DeleteQuestion;
use super::keys::Keys;
use crate::app::{Context, Input, Outcome, Screen};
use crate::controls::{Action, Binding, Key, KeyMap, cycled};
use crate::game::{Direction, Tile};
use crate::rounds::Name;
use crate::settings::{Animation, Setting};
use crate::text::{Language, printable, tr};
use crate::theme::{ColorDepth, Grade, Theme};
use crate::widgets::board::TileView;
use crate::widgets::{Choice, FooterRows, Overlay, Patch, centered, centered_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Theme,
    Colors,
    Tiles,
    Animation,
    Language,
    Name,
    Clock,
    Bell,
    Mouse,
    Tutor,
    Keyboard,
    Keys,
    ClearHistory,
}

/// Each row with the ids of its label and its note.
const ROWS: [(Row, &str, &str); 13] = [
    (Row::Theme, "settings-theme", "settings-theme-note"),
    (Row::Colors, "settings-colors", "settings-colors-note"),
    (Row::Tiles, "settings-tiles", "settings-tiles-note"),
    (Row::Animation, "settings-animation", "settings-animation-note"),
    (Row::Language, "settings-language", "settings-language-note"),
    (Row::Name, "settings-name", "settings-name-note"),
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
    /// The name as it is being typed.
    draft: Option<String>,
    /// The old name is still there as it was, so typing replaces it.
    is_draft_untouched: bool,
}

impl Screen for SettingsScreen {
    fn bindings(&self, cx: &Context) -> Vec<Binding> {
        if self.draft.is_some() {
            return vec![Binding::enter("key-save"), Binding::cancel()];
        }
        vec![
            cx.settings.keys.vertical("key-select"),
            cx.settings.keys.horizontal("key-change"),
            Binding::enter("key-change").help_only(),
            Binding::escape("key-back"),
        ]
    }

    fn update(&mut self, action: Action, cx: &mut Context) -> Outcome {
        match action {
            Action::Confirm if let Some(draft) = self.draft.take() => {
                cx.save_setting(Setting::Name(draft.into()))
            }
            Action::Cancel => self.draft = None,
            // A stray click or turn of the wheel leaves a half-typed name alone.
            _ if self.draft.is_some() => {}
            Action::Select(way @ (Direction::Up | Direction::Down)) => {
                self.selected = cycled(&Vec::from_iter(0..ROWS.len()), &self.selected, way);
            }
            Action::Select(_) | Action::Confirm if ROWS[self.selected].0 == Row::Keys => {
                return Outcome::open(Keys::default());
            }
            Action::Select(Direction::Right) | Action::Confirm
                if ROWS[self.selected].0 == Row::ClearHistory =>
            {
                return DeleteQuestion::about_all(cx);
            }
            Action::Select(way) => self.change(way, cx),
            Action::Confirm => self.change(Direction::Right, cx),
            Action::Pick(nth) => self.selected = nth.min(ROWS.len() - 1),
            _ => {}
        }
        Outcome::Stay
    }

    fn render(&self, frame: &mut Frame, cx: &Context, overlay: &mut Overlay) -> FooterRows {
        let Context { texts, palette, .. } = cx;
        let count = ROWS.len() as u16;
        let page = cx.page(frame, "menu-settings", 40, count + 6);
        let list_rows = count.min(page.body.height.saturating_sub(1));
        let parts = Layout::vertical([Length(list_rows), Length(1), Fill(1)]).spacing(page.spacing);
        let [list, note, sample] = page.body.layout(&parts);
        let first = (self.selected + 1).saturating_sub(list.height.into());
        for ((row, (kind, label, _)), place) in
            ROWS.into_iter().enumerate().skip(first).zip(list.rows())
        {
            let (label, is_selected) = (texts.get(label), row == self.selected);
            let draft = self.draft.clone().filter(|_| is_selected);
            let value = draft.unwrap_or_else(|| kind.value(cx));
            let choice = Choice {
                row,
                label,
                value,
                is_selected,
                has_arrows: self.draft.is_none(),
                palette,
            };
            if is_selected && self.draft.is_some() {
                frame.set_cursor_position(choice.end_of_value(place));
            }
            frame.render_stateful_widget(choice, place, overlay);
        }
        centered_line(frame, note, texts.get(ROWS[self.selected].2), palette.quiet());
        if sample.height >= 3 {
            render_sample(frame, sample, cx);
        }
        page.footer
    }

    fn intercept(&mut self, input: &Input, _: &mut Context) -> Option<Outcome> {
        let draft = self.draft.as_mut()?;
        let adds_text = matches!(input, Input::Key(Key::Char(_)) | Input::Paste(_));
        if std::mem::take(&mut self.is_draft_untouched) && adds_text {
            draft.clear();
        }
        match input {
            Input::Key(Key::Char(c)) => type_into(draft, &c.to_string()),
            Input::Paste(text) => type_into(draft, text),
            Input::Key(Key::Backspace | Key::Ctrl('h')) => _ = draft.pop(),
            Input::Key(Key::Ctrl('u')) => draft.clear(),
            _ => return None,
        }
        Some(Outcome::Stay)
    }
}

impl SettingsScreen {
    fn change(&mut self, way: Direction, cx: &mut Context) {
        use Animation::{Fast, Normal, Off, Slow};
        use ColorDepth::{Ansi, Indexed, True};

        let settings = &cx.settings;
        let setting = match ROWS[self.selected].0 {
            Row::Theme => Setting::Theme(cycled(&Theme::names(&cx.themes), &settings.theme, way)),
            Row::Keyboard => Setting::Keys(cycled(
                &KeyMap::layouts().map(|layout| layout.1),
                &settings.keys,
                way,
            )),
            Row::Keys | Row::ClearHistory => return,
            Row::Colors => Setting::Colors(cycled(
                &[None, Some(True), Some(Indexed), Some(Ansi)],
                &settings.colors,
                way,
            )),
            Row::Tiles => Setting::Tiles(cycled(
                &[None, Some(Grade::Pictures), Some(Grade::Blocks), Some(Grade::Text)],
                &settings.tiles,
                way,
            )),
            Row::Animation => {
                Setting::Animation(cycled(&[Off, Slow, Normal, Fast], &settings.animation, way))
            }
            Row::Language => {
                let choices: Vec<_> = [None].into_iter().chain(Language::all().map(Some)).collect();
                Setting::Language(cycled(&choices, &settings.language, way))
            }
            Row::Name => {
                self.draft = Some(cx.player_name().to_string());
                self.is_draft_untouched = true;
                return;
            }
            Row::Clock => Setting::Clock(!settings.clock),
            Row::Tutor => Setting::Tutor(!settings.tutor),
            Row::Bell => Setting::Bell(!settings.bell),
            Row::Mouse => Setting::Mouse(!settings.mouse),
        };
        cx.save_setting(setting);
    }
}

impl Row {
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
        let grade = |grade| {
            texts.get(match grade {
                Grade::Pictures => "settings-pictures",
                Grade::Blocks => "settings-blocks",
                Grade::Text => "settings-text",
            })
        };
        match self {
            Self::Tiles => settings.tiles.map_or_else(|| auto(grade(cx.palette.grade)), grade),
            Self::Theme if settings.theme == Theme::AUTO => {
                auto(theme(environment.theme(settings)))
            }
            Self::Theme => theme(&settings.theme),
            Self::Keyboard => {
                match KeyMap::layouts().into_iter().find(|layout| layout.1 == settings.keys) {
                    Some((name, _)) => name.to_owned(),
                    None => texts.get("settings-own-keys"),
                }
            }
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
            Self::Clock => switch(settings.clock),
            Self::Tutor => switch(settings.tutor),
            Self::Bell => switch(settings.bell),
            Self::Mouse => switch(settings.mouse),
        }
    }
}

/// Adds as much of the text as a name has room for.
fn type_into(draft: &mut String, text: &str) {
    for c in printable(text).chars() {
        draft.push(c);
        if !Name::fits(draft) {
            draft.pop();
            break;
        }
    }
}

/// A strip of tiles, to show the theme.
fn render_sample(frame: &mut Frame, area: Rect, cx: &Context) {
    let strip = Rect { y: area.bottom() - 3, height: 3, ..centered(area, 38, 3) };
    if area.height >= 4 && cx.palette.has_half_cells() {
        Patch::from(strip).grown(2, 1).fill(cx.palette.board, frame.buffer_mut());
    }
    let places = strip.layout::<4>(&Layout::horizontal([8; 4]).flex(Flex::SpaceBetween));
    for (rank, place) in [1, 4, 7, 11].into_iter().zip(places) {
        frame.render_widget(TileView { tile: Tile::of_rank(rank), palette: &cx.palette }, place);
    }
}
