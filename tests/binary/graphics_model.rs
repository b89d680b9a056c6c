//! A model of kitty's graphics protocol, written from its specification. It tracks the images that
//! a terminal would store and display for the game's output.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::layout::{Position, Rect};

pub struct Image {
    width: u16,
    height: u16,
    rgba: Vec<u8>,
}

#[derive(Debug)]
pub struct Placement {
    /// The position and size in the window, in pixels.
    pub area: Rect,
    z_index: u32,
}

#[derive(Default)]
pub struct KittyGraphicsModel {
    pub images: BTreeMap<u32, Image>,
    /// The places where images are displayed, keyed by image id and placement id.
    pub placements: BTreeMap<(u32, u32), Placement>,
    pub upload_count: usize,
    /// For an image being uploaded in chunks, the first chunk's parameters and the data so far.
    partial_upload: Option<(CommandKeys, String)>,
    cursor: Position,
    /// The number of output bytes already processed.
    bytes_processed: usize,
}

struct CommandKeys(BTreeMap<String, String>);

impl CommandKeys {
    fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    fn number<N: std::str::FromStr + Default>(&self, key: &str) -> N {
        self.text(key).parse().unwrap_or_default()
    }
}

impl KittyGraphicsModel {
    /// Processes the output added since the last call. `output` must not end inside a frame.
    pub fn process_output(&mut self, output: &[u8], cell_pixels: (u16, u16)) -> &Self {
        for sequence in String::from_utf8_lossy(&output[self.bytes_processed..]).split('\x1b') {
            if let Some(command) = sequence.strip_prefix("_G") {
                self.execute_command(command, cell_pixels);
            } else if sequence.starts_with("[2J") {
                // This sequence clears the screen. kitty then also frees the uploaded images, so
                // the model does too.
                (self.images, self.placements) = Default::default();
            } else if let Some((row, column)) =
                sequence.strip_prefix('[').and_then(|rest| rest.strip_suffix('H')?.split_once(';'))
                && let (Ok(row @ 1..), Ok(column @ 1..)) =
                    (row.parse::<u16>(), column.parse::<u16>())
            {
                self.cursor = Position::new(column - 1, row - 1);
            }
        }
        self.bytes_processed = output.len();
        self
    }

    fn execute_command(&mut self, command: &str, cell_pixels: (u16, u16)) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        let keys = CommandKeys(pairs.map(|(key, value)| (key.into(), value.into())).collect());
        assert!(keys.text("q") == "2" || keys.text("a") == "q", "it would be answered: {command}");
        let id = (keys.number("i"), keys.number("p"));
        match (keys.text("a"), keys.text("d")) {
            ("t" | "", _) => self.receive_upload_chunk(keys, data),
            ("p", _) => self.place_image(&keys, cell_pixels),
            ("d", "i") if id.1 == 0 => self.placements.retain(|placed, _| placed.0 != id.0),
            ("d", "i") => assert!(self.placements.remove(&id).is_some(), "{command}"),
            ("d", "I") => {
                self.images.remove(&id.0);
                self.placements.retain(|placed, _| placed.0 != id.0);
            }
            ("q", _) => {}
            _ => panic!("an unknown command: {command}"),
        }
    }

    fn receive_upload_chunk(&mut self, keys: CommandKeys, chunk: &str) {
        assert!(chunk.len() <= 4096);
        let has_more = keys.text("m") == "1";
        self.partial_upload.get_or_insert((keys, String::new())).1 += chunk;
        let Some((keys, data)) = self.partial_upload.take_if(|_| !has_more) else { return };
        assert_eq!((keys.text("f"), keys.text("o")), ("100", ""), "zlib can crash Ghostty 1.3");
        let file = std::io::Cursor::new(BASE64.decode(data).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut rgba).unwrap();
        let image = Image { width: info.width as u16, height: info.height as u16, rgba };
        assert_eq!(image.rgba.len(), 4 * usize::from(image.width) * usize::from(image.height));
        assert!(self.images.insert(keys.number("i"), image).is_none(), "an id is used twice");
        self.upload_count += 1;
    }

    fn place_image(&mut self, keys: &CommandKeys, cell_pixels: (u16, u16)) {
        let image = &self.images[&keys.number("i")];
        let offset: [u16; 2] = [keys.number("X"), keys.number("Y")];
        assert_eq!(keys.text("C"), "1", "it would move the cursor");
        let (x, y) =
            (self.cursor.x * cell_pixels.0 + offset[0], self.cursor.y * cell_pixels.1 + offset[1]);
        let placement = Placement {
            area: Rect::new(x, y, image.width, image.height),
            z_index: keys.number("z"),
        };
        self.placements.insert((keys.number("i"), keys.number("p")), placement);
    }

    /// Returns the colour of the topmost picture that is opaque at this pixel of the window.
    pub fn color_at(&self, pixel: Position) -> Option<[u8; 3]> {
        let covering = self.placements.iter().filter(|(_, placed)| placed.area.contains(pixel));
        let colors = covering.filter_map(|((image, _), Placement { area, z_index })| {
            let Image { width, rgba, .. } = &self.images[image];
            let [x, y] = [pixel.x - area.x, pixel.y - area.y].map(usize::from);
            let [red, green, blue, alpha] = rgba.as_chunks().0[y * usize::from(*width) + x];
            (alpha == 255).then_some((z_index, [red, green, blue]))
        });
        colors.max().map(|(_, color)| color)
    }

    /// Returns the area of the board, which is the largest picture.
    pub fn board_area(&self) -> Option<Rect> {
        self.placements.values().map(|placed| placed.area).max_by_key(|area| area.area())
    }
}
