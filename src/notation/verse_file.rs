//! A 2048verse replay as a file. The site saves it in Latin-1, with one byte for each character.

use super::fence::unfenced;
use super::{old_verse, verse};

/// The text of such a file. `None` for any other, and for a replay that was saved again as Unicode.
pub fn verse_file_text(bytes: &[u8]) -> Option<String> {
    let is_marked_utf_16 = matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    if is_marked_utf_16 || str::from_utf8(bytes).is_ok() {
        return None;
    }
    // Without its NULs, a replay in unmarked UTF-16 is Latin-1 too.
    let text: String = bytes.iter().filter(|&&byte| byte != 0).copied().map(char::from).collect();
    (verse::has_header(unfenced(&text).trim()) || old_verse::has_prefix(&text)).then_some(text)
}
