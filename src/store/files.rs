//! Helpers for versioned JSON files, which are read whole or not at all, replaced atomically, and
//! quarantined when damaged.

use std::fs::{self, File, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::rounds::stable_hash;
use crate::text::decoding::{read_bytes_limited, read_text_limited};

/// The newest format version of the files in the data folder. Earlier versions can be read too.
pub const DATA_FORMAT_VERSION: u64 = crate::notation::STORED_FORMAT_VERSION;
/// The newest format version of the settings and theme files.
pub const SETTINGS_FORMAT_VERSION: u64 = 1;
/// A size limit far above anything that the game writes. It stops a stray file from filling memory.
pub const MAX_STORED_FILE_BYTES: u64 = 256 << 20;
pub const TEMP_SUFFIX: &str = ".tmp";
pub const QUARANTINE_SUFFIX: &str = ".damaged";

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("no such file")]
    Missing,
    #[error("{0}")]
    Damaged(String),
    #[error("written by a newer version")]
    NewerFormat,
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

impl From<FileError> for io::Error {
    fn from(error: FileError) -> Self {
        Self::other(error)
    }
}

/// Returns a number that changes when the file does, or 0 if the file is missing.
pub fn file_fingerprint(path: &Path) -> u64 {
    fs::metadata(path).as_ref().map_or(0, metadata_fingerprint)
}

pub fn metadata_fingerprint(metadata: &Metadata) -> u64 {
    let mut hasher = DefaultHasher::new();
    (metadata.len(), metadata.modified().ok()).hash(&mut hasher);
    // A file replaced by a copy may keep its length and modification time, so also hash the inode
    // and ctime, which a copy cannot preserve.
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()).hash(&mut hasher);
    }
    hasher.finish()
}

/// Opens `path` only if it is a regular file, since reading a named pipe could block for ever.
pub fn open_regular_file(path: &Path) -> Result<File, FileError> {
    if !fs::metadata(path)?.is_file() {
        return Err(FileError::damaged("not a plain file"));
    }
    Ok(File::open(path)?)
}

/// Returns the format number if `format` is the first field, as it is in the game's data files.
pub fn peek_format_version(text: &str) -> Option<u64> {
    text.strip_prefix("{\"format\":")?.split_once(',')?.0.parse().ok()
}

/// Fails with [`FileError::NewerFormat`] if the text names a later format, whatever else it holds.
pub fn reject_newer_format(text: &str, newest: u64) -> Result<(), FileError> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }
    // Skip the full JSON parse if the text begins with a supported format number.
    let is_known_format = peek_format_version(text).is_some_and(|format| format <= newest);
    if !is_known_format
        && serde_json::from_str::<Header>(text).is_ok_and(|header| header.format > newest)
    {
        return Err(FileError::NewerFormat);
    }
    Ok(())
}

pub fn read_regular_file(path: &Path, limit: u64) -> Result<String, FileError> {
    Ok(read_text_limited(open_regular_file(path)?, limit)?)
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, FileError> {
    let text = read_regular_file(path, MAX_STORED_FILE_BYTES)?;
    reject_newer_format(&text, DATA_FORMAT_VERSION)?;
    serde_json::from_str(&text).map_err(FileError::damaged)
}

/// Writes `bytes` to a file whose name is `prefix` plus a hash of `bytes`, so the same data gets
/// the same name on every machine. Returns the file's path.
pub fn write_hash_named_file(
    folder: &Path,
    prefix: &str,
    bytes: &[u8],
    sync: bool,
) -> io::Result<PathBuf> {
    let path = folder.join(format!("{prefix}-{:016x}.json", stable_hash(bytes)));
    write_atomically(&path, bytes, sync).map(|()| path)
}

/// Flushes a file to disk so that it survives a power cut. Call this before removing older copies.
pub fn sync_file(path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    let file = File::options().read(true).write(cfg!(windows)).open(path)?;
    ignore_unsupported_fsync(file.sync_all())
}

/// Flushes a folder so that its new file names survive a power cut. Errors are ignored, because
/// Windows cannot open a folder and some file systems refuse.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

#[allow(clippy::disallowed_methods, reason = "this is the one place that renames")]
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    with_retries(|| fs::rename(from, to))
}

#[allow(clippy::disallowed_methods, reason = "this is the one place that removes")]
pub fn remove_if_exists(path: &Path) -> io::Result<()> {
    match with_retries(|| fs::remove_file(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Removes `path` if it is a special file, such as a named pipe. Opening a pipe for writing could
/// block for ever, and a pipe stores no data.
pub fn remove_if_special_file(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() && !metadata.is_dir() => remove_if_exists(path),
        _ => Ok(()),
    }
}

/// Writes a temp file and renames it over `path`, so that a reader or a crash never sees half a
/// file. With `sync`, that holds after a power cut too. Two writers must not run at once.
pub fn write_atomically(path: &Path, bytes: &[u8], sync: bool) -> io::Result<()> {
    // Write to the target of a symlink, such as one into a dotfiles folder, to keep the link.
    let target = fs::canonicalize(path).ok().filter(|target| target.is_file());
    let path = target.unwrap_or_else(|| path.into());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let temp_file = with_suffix(&path, TEMP_SUFFIX);
    remove_if_special_file(&temp_file)?;
    let written = with_retries(|| File::create(&temp_file)).and_then(|mut file| {
        if let Ok(replaced) = fs::metadata(&path) {
            // An error is ignored, since some file systems have no permissions.
            let _ = file.set_permissions(replaced.permissions());
        }
        file.write_all(bytes)?;
        if sync { ignore_unsupported_fsync(file.sync_all()) } else { Ok(()) }
    });
    written
        .and_then(|()| rename(&temp_file, &path))
        .inspect_err(|_| drop(remove_if_exists(&temp_file)))?;
    if sync {
        sync_folder(folder);
    }
    Ok(())
}

/// Treats an unsupported `fsync` as success. Some file systems, such as SMB on macOS, accept the
/// data but cannot promise that it is on disk.
fn ignore_unsupported_fsync(synced: io::Result<()>) -> io::Result<()> {
    let is_unsupported = |error: &io::Error| {
        // On macOS, ENOTSUP differs from EOPNOTSUPP, and std has no `ErrorKind` for it.
        #[cfg(unix)]
        if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
            return true;
        }
        matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
    };
    synced.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Runs `attempt`, retrying on Windows, where a virus scanner may lock a file for a moment.
/// Tests simulate a kill here, so every rename and removal must pass through it.
fn with_retries<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    super::tests::fail_if_killed()?;
    for _ in 0..10 {
        match attempt() {
            Err(error) if cfg!(windows) && is_windows_file_lock_error(&error) => {
                std::thread::sleep(Duration::from_millis(10));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

/// Returns whether the error is access denied, a sharing violation or a lock violation.
fn is_windows_file_lock_error(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Quarantines a damaged file by adding `.damaged` to its name, and returns the new path. A file
/// that a sync keeps bringing back replaces its earlier quarantined copy.
pub fn quarantine(path: &Path) -> io::Result<PathBuf> {
    let bytes =
        |path: &Path| read_bytes_limited(open_regular_file(path).ok()?, MAX_STORED_FILE_BYTES).ok();
    let contents = bytes(path).unwrap_or_default();
    let is_free = |new_path: &PathBuf| {
        new_path.symlink_metadata().is_err()
            || bytes(new_path).is_some_and(|old| contents.starts_with(&old))
    };
    let first = with_suffix(path, QUARANTINE_SUFFIX);
    let later = (2..).map(|nth| with_suffix(&first, &format!("-{nth}")));
    let new_path = [first.clone()].into_iter().chain(later).find(is_free).unwrap_or_default();
    rename(path, &new_path).map(|()| new_path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_refused_sync_is_no_failure_but_a_failed_one_is() {
        use rustix::io::Errno;

        let passes = [Errno::INVAL, Errno::NOTSUP, Errno::OPNOTSUPP, Errno::IO, Errno::NOSPC]
            .map(|errno| ignore_unsupported_fsync(Err(errno.into())).is_ok());
        assert_eq!(passes, [true, true, true, false, false]);
    }

    #[test]
    fn a_sharing_violation_is_tried_again_on_windows_only() {
        let mut failures = [32, 32].into_iter().map(io::Error::from_raw_os_error);
        assert_eq!(with_retries(|| failures.next().map_or(Ok(()), Err)).is_ok(), cfg!(windows));
    }
}
