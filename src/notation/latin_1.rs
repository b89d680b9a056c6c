//! 2048verse saves its replays in Latin-1, with one byte for each character. So do older
//! spreadsheets, in which people keep boards.

/// The text of such a file. `None` for one that is in Unicode.
pub fn latin_1_text(bytes: &[u8]) -> Option<String> {
    let is_unicode =
        matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) || str::from_utf8(bytes).is_ok();
    // Without its NULs, the same text in unmarked UTF-16 is Latin-1 too.
    (!is_unicode)
        .then(|| bytes.iter().filter(|&&byte| byte != 0).copied().map(char::from).collect())
}
