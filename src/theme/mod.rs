//! Themes as their files give them, and as one terminal can show them.

mod color;
mod palette;

use ratatui::style::Color;
use serde::Deserialize;

pub use color::ColorDepth;
pub use palette::Palette;

use color::Rgb;

const READABLE_CONTRAST: f32 = 4.5;

#[derive(Clone, Debug, Deserialize)]
pub struct Theme {
    #[serde(skip)]
    pub name: String,
    /// Without colours, tiles are drawn as outlines.
    colors: Option<Roles<Rgb>>,
    /// For 16-colour terminals, where the nearest colours would run together.
    ansi: Option<Roles<u8>>,
}

#[derive(Clone, Debug, Deserialize)]
struct Roles<C> {
    background: C,
    text: C,
    muted: C,
    accent: C,
    danger: C,
    board: C,
    empty: C,
    /// From 2 up. The list starts again when it runs out.
    tiles: Vec<C>,
}

impl Theme {
    /// Not a theme itself: it stands for the light or the dark one, as the terminal is.
    pub const AUTO: &str = "auto";
    pub const DARK: &str = "dark";
    pub const LIGHT: &str = "light";
    pub const COLORLESS: &str = "mono";

    pub fn built_in() -> Vec<Self> {
        let files = [
            (Self::DARK, include_str!("../../assets/themes/dark.json")),
            (Self::LIGHT, include_str!("../../assets/themes/light.json")),
            ("colorblind", include_str!("../../assets/themes/colorblind.json")),
            (Self::COLORLESS, include_str!("../../assets/themes/mono.json")),
        ];
        files.into_iter().filter_map(|(name, json)| Self::parse(name, json).ok()).collect()
    }

    pub fn parse(name: &str, json: &str) -> serde_json::Result<Self> {
        let theme = Self { name: name.to_owned(), ..serde_json::from_str(json)? };
        let tiles = [
            theme.colors.as_ref().map(|c| c.tiles.len()),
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

    /// What a player may choose from.
    pub fn names(themes: &[Self]) -> Vec<String> {
        let auto = Self::find(themes, Self::AUTO).is_none().then(|| Self::AUTO.to_owned());
        auto.into_iter().chain(themes.iter().map(|theme| theme.name.clone())).collect()
    }

    /// The choice that is meant, in its own spelling.
    pub fn name_like(themes: &[Self], wish: &str) -> Option<String> {
        Self::names(themes).into_iter().find(|name| name.eq_ignore_ascii_case(wish))
    }

    pub fn palette(&self, depth: ColorDepth) -> Palette {
        let Some(colors) = &self.colors else { return Palette::default() };
        let indexed = |index| (Color::Indexed(index), Rgb::of_index(index));
        let exact = |rgb: Rgb| (Color::Rgb(rgb.0[0], rgb.0[1], rgb.0[2]), rgb);
        match (depth, &self.ansi) {
            (ColorDepth::True, _) => colors.palette(exact, [Rgb::BLACK, Rgb::WHITE].map(exact)),
            (ColorDepth::Indexed, _) => {
                colors.distinct_indexes().palette(indexed, [16, 231].map(indexed))
            }
            (ColorDepth::Ansi, Some(ansi)) => ansi.palette(indexed, [0, 15].map(indexed)),
            (ColorDepth::Ansi, None) => Self::built_in()[0].palette(depth),
        }
    }
}

impl Roles<Rgb> {
    /// Surfaces that differ in the theme still differ among 256 colours.
    fn distinct_indexes(&self) -> Roles<u8> {
        let mut taken = Vec::new();
        let mut surface = |rgb: Rgb| {
            let index = rgb.nearest_index(&taken);
            taken.push(index);
            index
        };
        Roles {
            background: surface(self.background),
            board: surface(self.board),
            empty: surface(self.empty),
            tiles: self.tiles.iter().take(64).copied().map(surface).collect(),
            text: self.text.nearest_index(&[]),
            muted: self.muted.nearest_index(&[]),
            accent: self.accent.nearest_index(&[]),
            danger: self.danger.nearest_index(&[]),
        }
    }
}

impl<C: Copy> Roles<C> {
    /// `show` gives a colour's code and its looks. Digits take the theme's background or text
    /// colour, or else black or white, so they are readable in any theme.
    fn palette(&self, show: impl Fn(C) -> (Color, Rgb), extremes: [(Color, Rgb); 2]) -> Palette {
        let tile = |&face: &C| {
            let (face, looks) = show(face);
            let clearer = |[a, b]: [(Color, Rgb); 2]| {
                if a.1.contrast(looks) >= b.1.contrast(looks) { a } else { b }
            };
            let themed = clearer([self.background, self.text].map(&show));
            let readable = themed.1.contrast(looks) >= READABLE_CONTRAST;
            (face, if readable { themed.0 } else { clearer(extremes).0 })
        };
        Palette {
            background: show(self.background).0,
            text: show(self.text).0,
            muted: show(self.muted).0,
            accent: show(self.accent).0,
            danger: show(self.danger).0,
            board: show(self.board).0,
            empty: show(self.empty).0,
            tiles: self.tiles.iter().map(tile).collect(),
            is_ascii: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Tile;

    fn looks(color: Color) -> Rgb {
        match color {
            Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
            Color::Indexed(index @ 16..) => Rgb::of_index(index),
            other => panic!("{other:?} differs between terminals"),
        }
    }

    #[test]
    fn tiles_up_to_131072_are_distinct_and_all_text_is_readable() {
        let themes = Theme::built_in();
        assert_eq!(themes.len(), 4);
        for (theme, depth) in
            themes[..3].iter().flat_map(|t| [(t, ColorDepth::True), (t, ColorDepth::Indexed)])
        {
            let palette = theme.palette(depth);
            let mut faces = vec![palette.background, palette.board, palette.empty];
            let mut pairs = [palette.text, palette.muted, palette.accent, palette.danger]
                .map(|ink| (palette.background, ink))
                .to_vec();
            for (face, digits) in (1..=17).map(|rank| palette.tile(Tile::of_rank(rank))) {
                assert!(!faces.contains(&face), "{} repeats {face:?}", theme.name);
                faces.push(face);
                pairs.push((face, digits));
            }
            for (paper, ink) in pairs {
                let contrast = looks(paper).contrast(looks(ink));
                assert!(contrast >= 4.5, "{}: {ink:?} on {paper:?} is {contrast}", theme.name);
            }
        }
    }

    #[test]
    fn sixteen_colours_use_only_the_first_sixteen() {
        for theme in &Theme::built_in()[..3] {
            let palette = theme.palette(ColorDepth::Ansi);
            for (face, digits) in palette.tiles {
                assert!(matches!((face, digits), (Color::Indexed(..16), Color::Indexed(..16))));
                assert!(![digits, palette.board, palette.empty].contains(&face), "{}", theme.name);
            }
        }
    }

    /// Björn Ottosson's Oklab, in which equal distances look about equally far.
    fn oklab(color: Color) -> [f32; 3] {
        let mix =
            |rows: [[f32; 3]; 3], [a, b, c]: [f32; 3]| rows.map(|m| m[0] * a + m[1] * b + m[2] * c);
        let to_cones =
            [[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]];
        let to_lab = [
            [0.21045, 0.79362, -0.00407],
            [1.97800, -2.42859, 0.45059],
            [0.02590, 0.78277, -0.80868],
        ];
        mix(to_lab, mix(to_cones, looks(color).linear()).map(f32::cbrt))
    }

    #[test]
    fn any_two_tiles_up_to_4096_are_easy_to_tell_apart() {
        for theme in &Theme::built_in()[..2] {
            let palette = theme.palette(ColorDepth::True);
            let face = |rank| oklab(palette.tile(Tile::of_rank(rank)).0);
            for (low, high) in (1..=12).flat_map(|high| (1..high).map(move |low| (low, high))) {
                let squares = face(low).into_iter().zip(face(high)).map(|(a, b)| (a - b).powi(2));
                let distance = squares.sum::<f32>().sqrt();
                assert!(distance >= 0.085, "{}: ranks {low} and {high}: {distance}", theme.name);
            }
        }
    }

    #[test]
    fn with_sixteen_colours_near_tiles_differ_in_more_than_brightness() {
        for theme in &Theme::built_in()[..3] {
            let ansi = theme.ansi.as_ref().unwrap();
            // The Linux console draws a bright background as the dark one.
            let hues: Vec<_> =
                [ansi.empty].iter().chain(&ansi.tiles).map(|index| index % 8).collect();
            for near in hues.windows(4) {
                assert!(!near[1..].contains(&near[0]), "{}: {hues:?}", theme.name);
            }
        }
    }

    #[test]
    fn a_wrong_colour_is_named() {
        let json = include_str!("../../assets/themes/dark.json").replace("#f1e9df", "beige");
        assert!(Theme::parse("x", &json).unwrap_err().to_string().contains("\"beige\" is not"));
    }
}
