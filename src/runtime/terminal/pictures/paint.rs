//! Rasterises each picture into RGBA pixels.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};
use ratatui::layout::{Rect, Size as Pixels};
use ratatui::style::Color;

use crate::game::Direction;
use crate::theme::Rgb;
use crate::widgets::scene::{SpriteShape, TileLabel};

const FONT: &[u8] = include_bytes!("../../../../assets/font/digits.ttf");
/// The height of a tile's digits and (below) the maximum width of its number, as fractions of the
/// tile's size.
const DIGIT_HEIGHT_FRACTION: f32 = 0.39;
const MAX_NUMBER_WIDTH_FRACTION: f32 = 0.84;
/// The digit height for the logo, which is larger because each logo tile has only one digit.
const LOGO_DIGIT_HEIGHT_FRACTION: f32 = 0.52;
/// A tile's number is abbreviated if its digits would be narrower than this many pixels.
const MIN_DIGIT_WIDTH_PIXELS: u16 = 6;

/// A description of an image. Equal values give equal pixels, so this is also the cache key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub shape: SpriteShape,
    pub color: Color,
    pub size: Pixels,
    /// The gap between tiles, in pixels. Corner radii and line widths scale with the gap.
    pub gap: u16,
}

impl Picture {
    /// Returns the picture's RGBA bytes, row by row.
    pub fn render_rgba(&self) -> Vec<u8> {
        let [red, green, blue] = rgb_or_black(self.color);
        let mut pixels = Vec::with_capacity(self.size.area() as usize);
        for y in 0..self.size.height {
            for x in 0..self.size.width {
                let coverage = self.pixel_coverage(f32::from(x) + 0.5, f32::from(y) + 0.5);
                pixels.push([red, green, blue, (255.0 * coverage) as u8]);
            }
        }
        match self.shape {
            SpriteShape::Tile { label, text_color } => {
                self.paint_label(label, rgb_or_black(text_color), &mut pixels)
            }
            SpriteShape::Glyph(digit @ '0'..='9') => {
                let plot = |nth: usize, cover: f32| pixels[nth][3] = (255.0 * cover) as u8;
                self.rasterize_text(&digit.to_string(), [1.0, 0.94], plot);
            }
            _ => {}
        }
        pixels.into_flattened()
    }

    /// Returns how much of the pixel centred at (`x`, `y`) the shape covers, from 0 to 1.
    fn pixel_coverage(&self, x: f32, y: f32) -> f32 {
        let [width, height, gap] = [self.size.width, self.size.height, self.gap].map(f32::from);
        let rounded = |[left, top, right, bottom]: [f32; 4], radius: f32| {
            let across = (left + radius - x).max(x - right + radius).max(0.0);
            let down = (top + radius - y).max(y - bottom + radius).max(0.0);
            (radius + 0.5 - (across * across + down * down).sqrt()).clamp(0.0, 1.0)
        };
        let (whole, line) = ([0.0, 0.0, width, height], 0.6 * gap);
        // The font has only digits, so the colon and decimal point of a time are drawn as dots.
        let dot = |middle: f32| {
            let (x, y, radius) = (width / 2.0, middle * height, 0.1 * height);
            rounded([x - radius, y - radius, x + radius, y + radius], radius)
        };
        match self.shape {
            SpriteShape::Glyph(':') => dot(0.36).max(dot(0.86)),
            SpriteShape::Glyph('.') => dot(0.86),
            SpriteShape::Glyph(_) => 0.0,
            SpriteShape::Board | SpriteShape::Ring => rounded(whole, 0.8 * gap),
            SpriteShape::EmptyCell | SpriteShape::Tile { .. } => rounded(whole, 0.45 * gap),
            SpriteShape::NewTileDot => {
                rounded([width - 1.5 * gap, 0.7 * gap, width - 0.7 * gap, 1.5 * gap], 0.4 * gap)
            }
            SpriteShape::EdgeHighlight(edge) => {
                let bar = match edge {
                    Direction::Left => [0.0, gap, line, height - gap],
                    Direction::Right => [width - line, gap, width, height - gap],
                    Direction::Up => [gap, 0.0, width - gap, line],
                    Direction::Down => [gap, height - line, width - gap, height],
                };
                rounded(bar, line / 2.0)
            }
        }
    }

    fn paint_label(&self, label: TileLabel, text_color: [u8; 3], pixels: &mut [[u8; 4]]) {
        let text = label.text((self.size.width / MIN_DIGIT_WIDTH_PIXELS).max(4).into());
        let height = if matches!(label, TileLabel::LogoDigit(_)) {
            LOGO_DIGIT_HEIGHT_FRACTION
        } else {
            DIGIT_HEIGHT_FRACTION
        };
        self.rasterize_text(&text, [MAX_NUMBER_WIDTH_FRACTION, height], |nth, cover| {
            for (channel, ink) in pixels[nth].iter_mut().zip(text_color) {
                let (old, ink) = (f32::from(*channel), f32::from(ink));
                *channel = (old + (ink - old) * cover) as u8;
            }
        });
    }

    /// Rasterises `text`, calling `plot` with each pixel's index and coverage. The text is centred,
    /// and `max_fractions` limits its size as fractions of the picture's width and height.
    fn rasterize_text(
        &self,
        text: &str,
        max_fractions: [f32; 2],
        mut plot: impl FnMut(usize, f32),
    ) {
        let Ok(font) = FontRef::try_from_slice(FONT) else { return };
        let Some(zero) = font.outline(font.glyph_id('0')) else { return };
        let glyphs = Vec::from_iter(text.chars().map(|c| font.glyph_id(c)));

        // Measure the text in font units. `unit` is then the number of pixels per font unit.
        let width: f32 = glyphs.iter().map(|&glyph| font.h_advance_unscaled(glyph)).sum();
        let height = zero.bounds.height().abs();
        let room = [self.size.width, self.size.height].map(f32::from);
        let unit = (max_fractions[0] * room[0] / width).min(max_fractions[1] * room[1] / height);
        let font = font.as_scaled(PxScale::from(unit * font.height_unscaled()));
        let baseline = ((room[1] + unit * height) / 2.0).round();
        let mut pen = point((room[0] - unit * width) / 2.0, baseline);
        let bounds = Rect::from(self.size);
        for id in glyphs {
            let glyph = font.outline_glyph(id.with_scale_and_position(font.scale, pen));
            pen.x += font.h_advance(id);
            let Some(glyph) = glyph else { continue };
            let corner = glyph.px_bounds().min;
            glyph.draw(|x, y, cover| {
                let (x, y) = ((corner.x + x as f32) as u16, (corner.y + y as f32) as u16);
                if bounds.contains((x, y).into()) {
                    plot(
                        usize::from(y) * usize::from(bounds.width) + usize::from(x),
                        cover.min(1.0),
                    );
                }
            });
        }
    }
}

fn rgb_or_black(color: Color) -> [u8; 3] {
    Rgb::from_color(color).unwrap_or(Rgb::BLACK).0
}
