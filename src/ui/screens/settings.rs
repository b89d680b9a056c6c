//! The settings, with a strip of tiles to show the theme.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::app::{SettingsForm, SettingsRow};
use crate::game::Tile;
use crate::player::{Animation, ColorDepth, Language};
use crate::ui::board::Patch;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Cut;

pub fn draw(canvas: &mut Canvas, form: &SettingsForm) {
    let mut body = canvas.page(canvas.text("menu.settings"), 40, 14);
    let mut selected_note = "";
    for (nth, row) in SettingsRow::ALL.into_iter().enumerate() {
        let (label, note, value) = describe(canvas, row);
        let typing =
            form.name_draft.as_ref().filter(|_| row == form.row).map(|draft| format!("{draft}_"));
        canvas.choice(body.cut_top(1), nth, label, &typing.unwrap_or(value), row == form.row);
        if row == form.row {
            selected_note = canvas.text(note);
        }
    }
    body.cut_top(1);
    canvas.center(body.cut_top(2), Span::styled(selected_note, canvas.muted()));
    if body.height >= 3 {
        draw_sample(canvas, body);
    }
}

fn draw_sample(canvas: &mut Canvas, mut area: Rect) {
    if area.height >= 4 && canvas.app.look.has_half_cells() {
        area = area.cut_top(3);
        canvas.paint(Patch::from(area).grown(1, 1), canvas.palette.board);
    }
    for tile in [1, 4, 7, 11].map(Tile::of_rank) {
        let patch = Patch::from(area.cut_left(10).middle(8, 3));
        canvas.tile_face(patch, tile);
        canvas.tile_number(patch, tile);
    }
}

/// A row's label, its note and its value.
fn describe(canvas: &Canvas, row: SettingsRow) -> (&'static str, &'static str, String) {
    let look = &canvas.app.look;
    let settings = &look.settings;
    let switch = |on| canvas.text(if on { "settings.on" } else { "settings.off" }).to_owned();
    let or_auto = |chosen: Option<&str>, detected: &str| {
        chosen.map_or_else(|| canvas.fill("settings.auto", &[&detected]), str::to_owned)
    };
    let depth = |depth| match depth {
        ColorDepth::True => canvas.text("settings.true_color"),
        ColorDepth::Indexed => "256",
        ColorDepth::Ansi => "16",
    };
    // Each language goes by its own name, for a player who cannot read the other.
    let language = |language| if language == Language::Zh { "简体中文" } else { "English" };
    match row {
        SettingsRow::Theme => {
            let name = match settings.theme.as_str() {
                "dark" => canvas.text("settings.dark"),
                "light" => canvas.text("settings.light"),
                "colorblind" => canvas.text("settings.colorblind"),
                "mono" => canvas.text("settings.mono"),
                own => own,
            };
            ("settings.theme", "settings.theme_note", name.to_owned())
        }
        SettingsRow::Colors => {
            let value = or_auto(settings.colors.map(depth), depth(look.system.colors));
            ("settings.colors", "settings.colors_note", value)
        }
        SettingsRow::Animation => {
            let speed = match settings.animation {
                Animation::Off => "settings.off",
                Animation::Slow => "settings.slow",
                Animation::Normal => "settings.normal",
                Animation::Fast => "settings.fast",
            };
            ("settings.animation", "settings.animation_note", canvas.text(speed).to_owned())
        }
        SettingsRow::Language => {
            let value = or_auto(settings.language.map(language), language(look.system.language));
            ("settings.language", "settings.language_note", value)
        }
        SettingsRow::Name => ("settings.name", "settings.name_note", look.name().to_string()),
        SettingsRow::Bell => ("settings.bell", "settings.bell_note", switch(settings.bell)),
        SettingsRow::Mouse => ("settings.mouse", "settings.mouse_note", switch(settings.mouse)),
    }
}
