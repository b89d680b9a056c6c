//! Detects how many colours a terminal has, and approximates the colours that it lacks.

use ratatui::style::Color;
use serde::{Deserialize, Serialize};

/// The minimum contrast ratio that the WCAG 2 accessibility guidelines require for normal text.
pub const MIN_TEXT_CONTRAST: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum ColorDepth {
    #[serde(rename = "truecolor")]
    #[value(name = "truecolor")]
    True,
    #[serde(rename = "256")]
    #[value(name = "256")]
    Indexed,
    #[serde(rename = "16")]
    #[value(name = "16")]
    Ansi,
}

impl ColorDepth {
    /// Detects the colour depth from environment variables, which `variable` looks up.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| variable(name).unwrap_or_default().to_lowercase();
        let term = value("TERM");
        // SSH does not forward COLORTERM, so recognise these true-colour terminals by their TERM.
        let modern = ["direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];
        let is_real_xterm = term == "xterm" && variable("XTERM_VERSION").is_some();
        // Every Windows console has true colour. Under WSL, only WT_SESSION shows that it is one.
        let is_windows = value("OS") == "windows_nt" || variable("WT_SESSION").is_some();
        // GNU screen (which sets STY) garbles true colour, so use at most 256 colours there, even
        // if COLORTERM was inherited from the outer terminal.
        if !value("STY").is_empty() {
            if term.contains("256") || !value("COLORTERM").is_empty() {
                Self::Indexed
            } else {
                Self::Ansi
            }
        } else if matches!(value("COLORTERM").as_str(), "truecolor" | "24bit")
            || modern.iter().any(|name| term.contains(name))
            || (is_windows && variable("TMUX").is_none())
        {
            Self::True
        } else if term.contains("256") || term.is_empty() || is_real_xterm {
            Self::Indexed
        } else {
            Self::Ansi
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = |hex: &&str| hex.len() == 6 && hex.bytes().all(|b| b.is_ascii_hexdigit());
        let number = text.strip_prefix('#').filter(is_hex).map(|hex| u32::from_str_radix(hex, 16));
        match number.and_then(Result::ok).map(u32::to_be_bytes) {
            Some([_, red, green, blue]) => Ok(Self([red, green, blue])),
            None => Err(format!("{text:?} is not a colour such as \"#f2b179\"")),
        }
    }
}

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// Returns the colour of an entry in xterm's palette. Entries below 16 vary between terminals.
    pub fn from_xterm_index(index: u8) -> Self {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        match index {
            7 => Self([229; 3]),
            8 => Self([127; 3]),
            ..16 => {
                Self([1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 205 + 50 * (index / 8) }))
            }
            16..232 => Self([36, 6, 1].map(|place| level((index - 16) / place % 6))),
            232.. => Self([8 + 10 * (index - 232); 3]),
        }
    }

    /// Converts an RGB or indexed colour. Returns `None` for a default or named terminal colour.
    pub fn from_color(color: Color) -> Option<Self> {
        match color {
            Color::Rgb(red, green, blue) => Some(Self([red, green, blue])),
            Color::Indexed(index) => Some(Self::from_xterm_index(index)),
            _ => None,
        }
    }

    /// Returns the index of the closest colour in xterm's 256-colour palette. Skips the indexes in
    /// `taken`, and the first 16, which vary between terminals.
    pub fn nearest_unused_xterm_index(self, taken: &[u8]) -> u8 {
        let distance = |&index: &u8| -> i32 {
            let entry = Self::from_xterm_index(index);
            let [r, g, b] = [0, 1, 2].map(|nth| i32::from(self.0[nth]) - i32::from(entry.0[nth]));
            // Add a penalty for a change of hue, which is more noticeable than a change of
            // brightness.
            let hue = (r - g).pow(2) + (g - b).pow(2);
            3 * r * r + 4 * g * g + 2 * b * b + hue
        };
        (16..=255).filter(|index| !taken.contains(index)).min_by_key(distance).unwrap_or(16)
    }

    /// Returns the WCAG 2 contrast ratio between the two colours, from 1 to 21.
    pub fn contrast_ratio(self, other: Self) -> f32 {
        let (a, b) = (self.luminance() + 0.05, other.luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    pub fn is_light(self) -> bool {
        self.contrast_ratio(Self::BLACK) > self.contrast_ratio(Self::WHITE)
    }

    /// Converts the sRGB channels to linear light, from 0 to 1.
    pub fn to_linear_rgb(self) -> [f32; 3] {
        self.0.map(|channel| match f32::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            bright => libm::powf((bright + 0.055) / 1.055, 2.4),
        })
    }

    fn luminance(self) -> f32 {
        let [red, green, blue] = self.to_linear_rgb();
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

/// Blends `tint` into `color`, with `fraction` from 0 to 1. The 16 ANSI colours are returned
/// unchanged, since that palette has no blends.
pub fn blend_with_tint(color: Color, tint: Rgb, fraction: f32) -> Color {
    let mix = |own: Rgb| {
        Rgb(std::array::from_fn(|nth| {
            (f32::from(own.0[nth]) * (1.0 - fraction) + f32::from(tint.0[nth]) * fraction).round()
                as u8
        }))
    };
    match color {
        Color::Rgb(red, green, blue) => {
            let Rgb([red, green, blue]) = mix(Rgb([red, green, blue]));
            Color::Rgb(red, green, blue)
        }
        Color::Indexed(index @ 16..) => {
            Color::Indexed(mix(Rgb::from_xterm_index(index)).nearest_unused_xterm_index(&[]))
        }
        fixed => fixed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_follows_the_environment() {
        let detect = |term: &str, colorterm: &str| {
            ColorDepth::detect(|name| match name {
                "TERM" => Some(term.to_owned()),
                "COLORTERM" => Some(colorterm.to_owned()),
                _ => None,
            })
        };
        assert_eq!(detect("xterm-256color", "truecolor"), ColorDepth::True);
        assert_eq!(detect("xterm-kitty", ""), ColorDepth::True);
        assert_eq!(detect("tmux-256color", ""), ColorDepth::Indexed);
        assert_eq!(detect("linux", ""), ColorDepth::Ansi);
        assert_eq!(detect("xterm", ""), ColorDepth::Ansi);
        let among = |pairs: &[(&str, &str)]| {
            ColorDepth::detect(|name| pairs.iter().find(|p| p.0 == name).map(|p| p.1.to_owned()))
        };
        assert_eq!(
            among(&[("TERM", "screen"), ("COLORTERM", "truecolor"), ("STY", "1.pts")]),
            ColorDepth::Indexed
        );
        assert_eq!(among(&[("TERM", "xterm-256color"), ("WT_SESSION", "1")]), ColorDepth::True);
        let in_xterm = |name: &str| name.contains("TERM").then(|| "xterm".to_owned());
        assert_eq!(ColorDepth::detect(in_xterm), ColorDepth::Indexed);
    }

    #[test]
    fn contrast_and_the_palette_match_known_values() {
        assert!((Rgb([0x76; 3]).contrast_ratio(Rgb::WHITE) - 4.54).abs() < 0.01);
        assert_eq!(Rgb::from_xterm_index(208), Rgb([255, 135, 0]));
        assert_eq!(Rgb([250, 130, 5]).nearest_unused_xterm_index(&[]), 208);
    }
}
