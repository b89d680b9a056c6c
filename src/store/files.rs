//! Versioned JSON files: read whole or not at all, replaced in one step, set aside when damaged.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Store, read_text};
use crate::store::Notice;

/// The version of the lists and settings. A round's file is a record, and has the record's.
pub const FORMAT: u64 = 1;
/// Far beyond anything that the game writes. It only keeps a stray file from filling memory.
pub const STORED_FILE_LIMIT: u64 = 256 << 20;
pub const DRAFT_SUFFIX: &str = ".tmp";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("no such file")]
    Missing,
    #[error("{0}")]
    Damaged(String),
    #[error("written by a newer version")]
    Newer,
    #[error("{0}")]
    Unreadable(io::Error),
}

impl FileError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::Missing,
            ErrorKind::InvalidData => Self::damaged(error),
            _ => Self::Unreadable(error),
        }
    }
}

/// Opens a plain file only: reading a pipe in its place would wait for ever.
pub fn open_plain(path: &Path) -> Result<File, FileError> {
    if !fs::metadata(path)?.is_file() {
        return Err(FileError::damaged("not a plain file"));
    }
    Ok(File::open(path)?)
}

/// Fails with [`FileError::Newer`] if the text names a later format, whatever else it holds.
pub fn check_format(text: &str) -> Result<(), FileError> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    // What we wrote ourselves needs no second pass.
    let is_ours = text.starts_with(&format!("{{\"format\":{FORMAT},"));
    if !is_ours && serde_json::from_str::<Header>(text).is_ok_and(|header| header.format > FORMAT) {
        return Err(FileError::Newer);
    }
    Ok(())
}

pub fn read_json<T: DeserializeOwned>(path: &Path, limit: u64) -> Result<T, FileError> {
    let text = read_text(open_plain(path)?, limit)?;
    check_format(&text)?;
    serde_json::from_str(&text).map_err(FileError::damaged)
}

/// Writes beside the file and renames over it, so that a reader or a kill finds one whole
/// version. With `sync`, that holds after a power cut too. Two writers must take turns.
pub fn replace_file(path: &Path, bytes: &[u8], sync: bool) -> io::Result<()> {
    // A link, as into a folder of dotfiles, stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let draft = with_suffix(&path, DRAFT_SUFFIX);
    let written = File::create(&draft).and_then(|mut file| {
        file.write_all(bytes)?;
        if sync { file.sync_all() } else { Ok(()) }
    });
    written.and_then(|()| rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    if sync {
        // Makes the rename itself last. Windows cannot open a folder, and some file systems refuse.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// On Windows a virus scanner may hold either file for a moment.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 0..10 {
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                std::thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

impl Store {
    /// Tells the player what is wrong with a file, and moves a damaged one out of the way.
    /// Returns whether its place is now free to write.
    pub(super) fn report_fault(&mut self, path: &Path, error: &FileError) -> bool {
        let file = file_name(path);
        let notice = match error {
            FileError::Missing => return true,
            FileError::Newer => Notice::NewerFormat { file },
            FileError::Damaged(_) if let Ok(aside) = set_aside(path) => {
                self.tell(Notice::SetAside { file: file_name(&aside), cause: error.to_string() });
                return true;
            }
            _ => Notice::Unusable { file, cause: error.to_string() },
        };
        self.tell(notice);
        false
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = with_suffix(path, ".damaged");
    let mut copies = 1;
    while aside.symlink_metadata().is_ok() {
        copies += 1;
        aside = with_suffix(path, &format!(".damaged-{copies}"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}
