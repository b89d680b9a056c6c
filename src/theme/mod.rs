//! Parses theme files, and turns a theme into a `Palette` that suits the terminal.

mod color;
mod palette;
mod tile_style;

use ratatui::style::Color;
use serde::{Deserialize, Deserializer};

pub use color::{ColorDepth, Rgb};
pub use palette::Palette;
pub use tile_style::TileStyle;

use color::MIN_TEXT_CONTRAST;

#[derive(Clone, Debug, Deserialize)]
pub struct Theme {
    #[serde(skip)]
    pub name: String,
    /// The theme's RGB colours. If `None`, tiles are drawn as outlines.
    colors: Option<ThemeColors<Rgb>>,
    /// Colours for 256-colour terminals. If `None`, the nearest matches to `colors` are used.
    indexed: Option<ThemeColors<u8>>,
    /// Hand-picked colours for 16-colour terminals, where the nearest matches to `colors` would be
    /// hard to tell apart.
    ansi: Option<ThemeColors<u8>>,
    /// The theme to use instead if the terminal has a light background.
    #[serde(skip)]
    on_light: Option<Box<Theme>>,
}

#[derive(Clone, Debug, Deserialize)]
struct ThemeColors<C> {
    background: ColorOrTerminalDefault<C>,
    text: ColorOrTerminalDefault<C>,
    muted: C,
    accent: C,
    danger: C,
    /// The colour for positive feedback, such as a better move. Defaults to `accent`.
    good: Option<C>,
    board: C,
    empty: C,
    /// The tile colours, starting with the 2 tile. The list repeats for larger tiles.
    tiles: Vec<C>,
    /// The digit colour for each entry of `tiles`. Missing entries get a colour chosen for
    /// contrast.
    #[serde(default = "Vec::new")]
    digits: Vec<C>,
}

/// A colour, or `"default"` for the terminal's own.
#[derive(Clone, Copy, Debug)]
struct ColorOrTerminalDefault<C>(Option<C>);

impl<'de, C: Deserialize<'de>> Deserialize<'de> for ColorOrTerminalDefault<C> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(source)?;
        let color = (value != "default").then(|| C::deserialize(value)).transpose();
        color.map(Self).map_err(serde::de::Error::custom)
    }
}

impl Theme {
    /// The name that selects the light or dark theme to match the terminal's background.
    pub const AUTO: &str = "auto";
    pub const DARK: &str = "dark";
    pub const LIGHT: &str = "light";
    pub const COLORLESS: &str = "mono";

    pub fn built_in() -> Vec<Self> {
        let files = [
            (Self::DARK, include_str!("../../assets/themes/dark.json")),
            (Self::LIGHT, include_str!("../../assets/themes/light.json")),
            ("classic", include_str!("../../assets/themes/classic.json")),
            ("colorblind", include_str!("../../assets/themes/colorblind.json")),
            (Self::COLORLESS, include_str!("../../assets/themes/mono.json")),
        ];
        let mut themes: Vec<_> =
            files.into_iter().filter_map(|(name, json)| Self::parse(name, json).ok()).collect();
        if let [dark, light, ..] = &themes[..] {
            let on_light = Some(Box::new(light.with_terminal_colors()));
            themes.insert(3, Self { on_light, ..dark.with_terminal_colors() });
        }
        themes
    }

    /// Returns a copy of this theme, named "clear", that uses the terminal's default background and
    /// text colours.
    fn with_terminal_colors(&self) -> Self {
        let (colors, ansi) = (
            self.colors.clone().map(ThemeColors::with_terminal_colors),
            self.ansi.clone().map(ThemeColors::with_terminal_colors),
        );
        Self { name: "clear".to_owned(), colors, indexed: None, ansi, on_light: None }
    }

    pub fn parse(name: &str, json: &str) -> serde_json::Result<Self> {
        let theme = Self { name: name.to_owned(), ..serde_json::from_str(json)? };
        let tiles = [
            theme.colors.as_ref().map(|c| c.tiles.len()),
            theme.indexed.as_ref().map(|c| c.tiles.len()),
            theme.ansi.as_ref().map(|c| c.tiles.len()),
        ];
        if tiles.contains(&Some(0)) {
            return Err(serde::de::Error::custom("the list of tiles is empty"));
        }
        Ok(theme)
    }

    pub fn find<'a>(themes: &'a [Self], name: &str) -> Option<&'a Self> {
        themes.iter().find(|theme| theme.name.eq_ignore_ascii_case(name))
    }

    /// Returns the theme names that a player can choose from, including `auto`.
    pub fn selectable_names(themes: &[Self]) -> Vec<String> {
        let auto = Self::find(themes, Self::AUTO).is_none().then(|| Self::AUTO.to_owned());
        auto.into_iter().chain(themes.iter().map(|theme| theme.name.clone())).collect()
    }

    /// Looks up a theme name case-insensitively, and returns its canonical spelling.
    pub fn canonical_name(themes: &[Self], requested: &str) -> Option<String> {
        Self::selectable_names(themes).into_iter().find(|name| name.eq_ignore_ascii_case(requested))
    }

    /// Builds the palette for a terminal with this colour depth. `is_light` is whether the
    /// terminal's default background is light.
    pub fn to_palette(&self, depth: ColorDepth, is_light: bool) -> Palette {
        if let Some(variant) = self.on_light.as_ref().filter(|_| is_light) {
            return variant.to_palette(depth, is_light);
        }
        let Some(colors) = &self.colors else { return Palette::default() };
        let indexed = |index| (Color::Indexed(index), Rgb::from_xterm_index(index));
        let exact = |rgb: Rgb| (Color::Rgb(rgb.0[0], rgb.0[1], rgb.0[2]), rgb);
        match (depth, &self.ansi) {
            (ColorDepth::True, _) => {
                colors.to_palette(exact, [Rgb::BLACK, Rgb::WHITE].map(exact), is_light)
            }
            (ColorDepth::Indexed, _) => {
                let roles =
                    self.indexed.clone().unwrap_or_else(|| colors.to_distinct_xterm_indexes());
                roles.to_palette(indexed, [16, 231].map(indexed), is_light)
            }
            (ColorDepth::Ansi, Some(ansi)) => {
                ansi.to_palette(indexed, [0, 15].map(indexed), is_light)
            }
            (ColorDepth::Ansi, None) => Self::built_in()[0].to_palette(depth, is_light),
        }
    }
}

impl ThemeColors<Rgb> {
    /// Maps the colours to the 256-colour palette, giving the background, board, empty cells and
    /// tiles a different index each.
    fn to_distinct_xterm_indexes(&self) -> ThemeColors<u8> {
        let mut taken = Vec::new();
        let mut surface = |rgb: Rgb| {
            let index = rgb.nearest_unused_xterm_index(&taken);
            taken.push(index);
            index
        };
        ThemeColors {
            background: ColorOrTerminalDefault(self.background.0.map(&mut surface)),
            board: surface(self.board),
            empty: surface(self.empty),
            tiles: self.tiles.iter().take(64).copied().map(surface).collect(),
            digits: self
                .digits
                .iter()
                .take(64)
                .map(|ink| ink.nearest_unused_xterm_index(&[]))
                .collect(),
            text: ColorOrTerminalDefault(
                self.text.0.map(|text| text.nearest_unused_xterm_index(&[])),
            ),
            good: self.good.map(|good| good.nearest_unused_xterm_index(&[])),
            muted: self.muted.nearest_unused_xterm_index(&[]),
            accent: self.accent.nearest_unused_xterm_index(&[]),
            danger: self.danger.nearest_unused_xterm_index(&[]),
        }
    }
}

impl<C: Copy> ThemeColors<C> {
    fn with_terminal_colors(self) -> Self {
        Self {
            background: ColorOrTerminalDefault(None),
            text: ColorOrTerminalDefault(None),
            ..self
        }
    }

    /// Builds a palette. `resolve` returns a theme colour's terminal code and RGB value. If the
    /// theme gives no digit colour for a tile, its background or text colour is used, whichever
    /// contrasts more with the tile. If neither is readable, black or white is used.
    fn to_palette(
        &self,
        resolve: impl Fn(C) -> (Color, Rgb),
        black_and_white: [(Color, Rgb); 2],
        is_light: bool,
    ) -> Palette {
        // If the theme uses the terminal's default colours, their RGB values are unknown, so let
        // black and white stand in for them.
        let background = self.background.0.map_or(black_and_white[usize::from(is_light)], &resolve);
        let foreground = self.text.0.map_or(black_and_white[usize::from(!is_light)], &resolve);
        let code = |color: ColorOrTerminalDefault<C>| {
            color.0.map_or(Color::Reset, |color| resolve(color).0)
        };
        let tile = |(nth, &face): (usize, &C)| {
            let (face, face_rgb) = resolve(face);
            let clearer = |[a, b]: [(Color, Rgb); 2]| {
                if a.1.contrast_ratio(face_rgb) >= b.1.contrast_ratio(face_rgb) { a } else { b }
            };
            let themed = clearer([background, foreground]);
            let readable = themed.1.contrast_ratio(face_rgb) >= MIN_TEXT_CONTRAST;
            let clearest = if readable { themed } else { clearer(black_and_white) };
            (face, self.digits.get(nth).map_or(clearest, |&ink| resolve(ink)).0)
        };
        Palette {
            background: code(self.background),
            text: code(self.text),
            concrete_background: background.0,
            good: resolve(self.good.unwrap_or(self.accent)).0,
            muted: resolve(self.muted).0,
            accent: resolve(self.accent).0,
            danger: resolve(self.danger).0,
            board: resolve(self.board).0,
            empty_cell: resolve(self.empty).0,
            tiles: self.tiles.iter().enumerate().map(tile).collect(),
            ..Palette::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Tile;

    fn built_in_theme(name: &str) -> Theme {
        Theme::find(&Theme::built_in(), name).unwrap().clone()
    }

    fn to_rgb(color: Color) -> Rgb {
        match color {
            Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
            Color::Indexed(index @ 16..) => Rgb::from_xterm_index(index),
            other => panic!("{other:?} differs between terminals"),
        }
    }

    #[test]
    fn tiles_up_to_131072_are_distinct_and_all_text_is_readable() {
        let themes = ["dark", "light", "colorblind"].map(built_in_theme);
        for (theme, depth) in
            themes.iter().flat_map(|t| [(t, ColorDepth::True), (t, ColorDepth::Indexed)])
        {
            let palette = theme.to_palette(depth, false);
            let mut faces = vec![palette.background, palette.board, palette.empty_cell];
            let mut pairs =
                [palette.text, palette.muted, palette.accent, palette.danger, palette.good]
                    .map(|ink| (palette.background, ink))
                    .to_vec();
            for (face, digits) in (1..=17).map(|rank| palette.tile_colors(Tile::from_rank(rank))) {
                assert!(!faces.contains(&face), "{} repeats {face:?}", theme.name);
                faces.push(face);
                pairs.push((face, digits));
            }
            for (background, foreground) in pairs {
                let contrast = to_rgb(background).contrast_ratio(to_rgb(foreground));
                assert!(
                    contrast >= 4.5,
                    "{}: {foreground:?} on {background:?} is {contrast}",
                    theme.name
                );
            }
        }
    }

    #[test]
    fn sixteen_colours_use_only_the_first_sixteen() {
        for theme in &Theme::built_in()[..5] {
            let palette = theme.to_palette(ColorDepth::Ansi, false);
            for (face, digits) in palette.tiles {
                assert!(matches!((face, digits), (Color::Indexed(..16), Color::Indexed(..16))));
                assert!(
                    ![digits, palette.board, palette.empty_cell].contains(&face),
                    "{}",
                    theme.name
                );
            }
        }
    }

    /// Converts a colour to Björn Ottosson's Oklab space, where distance matches perceived
    /// difference.
    fn to_oklab(color: Color) -> [f32; 3] {
        let mix =
            |rows: [[f32; 3]; 3], [a, b, c]: [f32; 3]| rows.map(|m| m[0] * a + m[1] * b + m[2] * c);
        let to_cones =
            [[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]];
        let to_lab = [
            [0.21045, 0.79362, -0.00407],
            [1.97800, -2.42859, 0.45059],
            [0.02590, 0.78277, -0.80868],
        ];
        mix(to_lab, mix(to_cones, to_rgb(color).to_linear_rgb()).map(f32::cbrt))
    }

    #[test]
    fn any_two_tiles_up_to_4096_are_easy_to_tell_apart() {
        for theme in &Theme::built_in()[..2] {
            let palette = theme.to_palette(ColorDepth::True, false);
            let face = |rank| to_oklab(palette.tile_colors(Tile::from_rank(rank)).0);
            for (low, high) in (1..=12).flat_map(|high| (1..high).map(move |low| (low, high))) {
                let squares = face(low).into_iter().zip(face(high)).map(|(a, b)| (a - b).powi(2));
                let distance = squares.sum::<f32>().sqrt();
                assert!(distance >= 0.085, "{}: ranks {low} and {high}: {distance}", theme.name);
            }
        }
    }

    #[test]
    fn with_sixteen_colours_each_hue_serves_one_run_of_tiles() {
        for theme in &Theme::built_in()[..5] {
            let ansi = theme.ansi.as_ref().unwrap();
            // Treat each bright colour as its dark version (`% 8`), as the Linux console does for
            // backgrounds.
            let mut hues = Vec::from_iter(ansi.tiles.iter().map(|index| index % 8));
            assert!(hues.windows(3).all(|near| near[0] != near[2]), "{}: {hues:?}", theme.name);
            hues.dedup();
            assert!(hues.iter().enumerate().all(|(nth, hue)| !hues[..nth].contains(hue)));
        }
    }

    #[test]
    fn classic_has_the_originals_tiles_with_white_digits_from_8_up() {
        let palette = built_in_theme("classic").to_palette(ColorDepth::True, false);
        let faces = [1, 6, 11].map(|rank| to_rgb(palette.tile_colors(Tile::from_rank(rank)).0).0);
        assert_eq!(faces, [[0xee, 0xe4, 0xda], [0xf6, 0x5e, 0x3b], [0xed, 0xc2, 0x2e]]);
        for depth in [ColorDepth::True, ColorDepth::Indexed] {
            let palette = built_in_theme("classic").to_palette(depth, false);
            for rank in 1..=17 {
                let ink = to_rgb(palette.tile_colors(Tile::from_rank(rank)).1);
                assert_eq!(ink.0.iter().all(|&channel| channel > 0xe0), rank >= 3, "rank {rank}");
            }
            let [_, green, blue] = to_rgb(palette.tile_colors(Tile::FOUR).0).0;
            assert!(green > blue, "the 4 is beige, and not pink");
        }
    }

    #[test]
    fn clear_keeps_the_terminals_background_and_suits_it() {
        for (is_light, like) in [(false, "dark"), (true, "light")] {
            let [clear, solid] = ["clear", like]
                .map(|name| built_in_theme(name).to_palette(ColorDepth::True, is_light));
            assert_eq!((clear.background, clear.text), (Color::Reset, Color::Reset));
            assert_eq!((clear.board, clear.accent), (solid.board, solid.accent));
            assert!(
                to_rgb(clear.selected_style().fg.unwrap()).contrast_ratio(to_rgb(clear.accent))
                    >= 4.5
            );
        }
    }

    #[test]
    fn a_players_theme_may_have_the_default_background() {
        let json = include_str!("../../assets/themes/dark.json").replace("#1a1816", "default");
        let palette = Theme::parse("own", &json).unwrap().to_palette(ColorDepth::Indexed, false);
        assert!(palette.background == Color::Reset && !palette.is_colorless());
    }

    #[test]
    fn a_tiles_number_is_readable_as_text_in_every_theme() {
        for theme in ["dark", "light", "classic", "colorblind"].map(built_in_theme) {
            let palette = theme.to_palette(ColorDepth::True, false);
            for tile in (1..=17).map(Tile::from_rank) {
                let ink = to_rgb(palette.tile_text_style(tile).fg.unwrap());
                for background in [palette.background, palette.highlighted_row_style().bg.unwrap()]
                {
                    assert!(
                        ink.contrast_ratio(to_rgb(background)) >= 3.0,
                        "{}: {tile}",
                        theme.name
                    );
                }
            }
        }
    }

    #[test]
    fn a_wrong_colour_is_named() {
        let json = include_str!("../../assets/themes/dark.json").replace("#f1e9df", "beige");
        assert!(Theme::parse("x", &json).unwrap_err().to_string().contains("\"beige\" is not"));
    }
}
