//! Draws boards, tiles and large numbers as images, using kitty's graphics protocol:
//! <https://sw.kovidgoyal.net/kitty/graphics-protocol/>
//!
//! Each picture is uploaded to the terminal once. After that, a frame only sends commands to show,
//! move or remove the pictures that have changed.

mod layout;
mod paint;
mod png;
mod support;

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::layout::Size as Pixels;

pub use support::GraphicsSupportDetector;

use crate::widgets::scene::PictureScene;
use layout::Placement;
use paint::Picture;

/// The maximum number of base64 bytes in one graphics command.
const MAX_CHUNK_LENGTH: usize = 4096;
/// When more pictures than this have been uploaded, all are freed. They accumulate because each
/// theme and size needs its own set.
const MAX_UPLOADED_PICTURES: usize = 250;

/// The highest image id in use; ids start at 1. This is a static so that the panic hook can free
/// the images.
static LAST_IMAGE_ID: AtomicU32 = AtomicU32::new(0);

/// Tracks the images that the terminal has stored and where it displays them.
#[derive(Default)]
pub struct PictureRenderer {
    /// The image id of each uploaded picture.
    image_ids: HashMap<Picture, u32>,
    /// The pictures on screen, keyed by layer (z-index). The layer also serves as the placement id
    /// in kitty's graphics protocol.
    placements: BTreeMap<u32, Placement>,
    /// The size of a character cell, in pixels, when `placements` was computed.
    cell_size: Pixels,
    /// Whether the screen may still show pictures that are no longer tracked in `placements`.
    has_stale_placements: bool,
}

impl PictureRenderer {
    /// Makes the next frame place every picture again, since terminals differ in where a resize
    /// leaves pictures. The uploaded images stay valid.
    pub fn forget_placements(&mut self) {
        self.has_stale_placements |= !std::mem::take(&mut self.placements).is_empty();
    }

    /// Writes the graphics commands that update the terminal to show `scenes`.
    pub fn write_scene_updates(
        &mut self,
        scenes: &[PictureScene],
        cell_size: Pixels,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        if self.cell_size != cell_size || self.image_ids.len() > MAX_UPLOADED_PICTURES {
            *self = Self { cell_size, ..Self::default() };
        }
        if self.image_ids.is_empty() {
            free_all_images(out)?;
        }
        if std::mem::take(&mut self.has_stale_placements) {
            let mut images = 1..=self.image_ids.len();
            images.try_for_each(|image| write!(out, "\x1b_Ga=d,d=i,i={image},q=2\x1b\\"))?;
        }
        let wanted = layout::lay_out_scenes(scenes, cell_size);
        let wanted = BTreeMap::from_iter(wanted.into_iter().map(|new| (new.layer, new)));
        let before = std::mem::take(&mut self.placements);
        for (layer, old) in &before {
            // Remove the old picture if its layer is now empty or holds a different one. A picture
            // that only moved needs no removal, since placing it again moves it.
            if wanted.get(layer).is_none_or(|new| new.picture != old.picture) {
                let image = self.ensure_image_uploaded(old.picture, out)?;
                write!(out, "\x1b_Ga=d,d=i,i={image},p={layer},q=2\x1b\\")?;
            }
        }
        for new in wanted.values().filter(|new| before.get(&new.layer) != Some(new)) {
            let image = self.ensure_image_uploaded(new.picture, out)?;
            place_image(image, new, cell_size, out)?;
        }
        self.placements = wanted;
        Ok(())
    }

    /// Returns the picture's image id, uploading the picture first if necessary.
    fn ensure_image_uploaded(&mut self, picture: Picture, out: &mut Vec<u8>) -> io::Result<u32> {
        if let Some(&image) = self.image_ids.get(&picture) {
            return Ok(image);
        }
        let image = LAST_IMAGE_ID.fetch_add(1, Ordering::SeqCst) + 1;
        self.image_ids.insert(picture, image);
        upload_image(image, &picture, out)?;
        Ok(image)
    }
}

/// Removes every picture from the screen and from the terminal's memory. Konsole does not free
/// deleted images, so this also resets the id counter to let new uploads overwrite them.
pub fn free_all_images(out: &mut impl Write) -> io::Result<()> {
    let mut images = 1..=LAST_IMAGE_ID.swap(0, Ordering::SeqCst);
    images.try_for_each(|image| write!(out, "\x1b_Ga=d,d=I,i={image},q=2\x1b\\"))
}

/// Uploads a picture to the terminal in chunks. In the escape sequence, `q=2` turns off the
/// terminal's reply, `f=100` selects PNG, and `m=1` means that more chunks follow.
fn upload_image(image: u32, picture: &Picture, out: &mut Vec<u8>) -> io::Result<()> {
    let data = BASE64.encode(png::encode(&picture.render_rgba(), picture.size));
    let mut keys = format!("a=t,i={image},f=100,");
    let mut chunks = data.as_bytes().chunks(MAX_CHUNK_LENGTH).peekable();
    while let Some(chunk) = chunks.next() {
        let more = u8::from(chunks.peek().is_some());
        write!(out, "\x1b_G{}q=2,m={more};", std::mem::take(&mut keys))?;
        out.extend([chunk, b"\x1b\\"].concat());
    }
    Ok(())
}

/// Moves the cursor to a cell and displays an uploaded image there. In the escape sequence, `X` and
/// `Y` are pixel offsets within that cell, and `C=1` keeps the cursor still.
fn place_image(
    image: u32,
    placement: &Placement,
    cell_size: Pixels,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let Placement { area, layer, .. } = *placement;
    let (column, x_offset) = (area.x / cell_size.width + 1, area.x % cell_size.width);
    let (row, y_offset) = (area.y / cell_size.height + 1, area.y % cell_size.height);
    write!(out, "\x1b[{row};{column}H\x1b_Ga=p,i={image},p={layer},z={layer}")?;
    write!(out, ",X={x_offset},Y={y_offset},C=1,q=2\x1b\\")
}
