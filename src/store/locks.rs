//! File locks that coordinate running instances of the game on one machine. The operating system
//! releases a lock when its process ends, however it ends.
//!
//! Data is safe even without locks, because two instances' files are then merged like those of two
//! synced machines. So the game carries on where locking fails, as on some network disks.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Store;
use super::files::{open_regular_file, remove_if_exists, remove_if_special_file};

/// How long to wait for a lock, so that a suspended process that holds it cannot hang the others.
const LOCK_TIMEOUT: Duration = Duration::from_millis(700);
const ROUND_LOCKS_FOLDER: &str = "in-play";

/// A lock that is held briefly, so that running instances of the game take turns.
pub struct FileLock {
    _file: Option<File>,
}

/// A lock that is held for as long as this process has a round open.
pub struct RoundLock {
    _lock: FileLock,
    path: PathBuf,
}

impl Drop for RoundLock {
    fn drop(&mut self) {
        let _ = remove_if_exists(&self.path);
    }
}

impl Store {
    /// Takes the lock for numbering a round or changing the settings. Returns `None` if another
    /// running instance does not release it in time.
    pub(super) fn lock_for_writing(&self) -> Option<FileLock> {
        lock_with_timeout(&self.folders.cache_path("writing.lock"), LOCK_TIMEOUT)
    }

    /// Takes the lock for reading all the rounds and then writing `scores.json`, so that another
    /// running instance cannot overwrite that file with older scores.
    pub(super) fn lock_for_listing(&self) -> Option<FileLock> {
        lock_with_timeout(&self.folders.cache_path("listing.lock"), LOCK_TIMEOUT)
    }

    /// Locks a round for this process. Returns `None` if another running instance has it open.
    pub(super) fn lock_round(&self, id: u64) -> Option<RoundLock> {
        let path = self.folders.cache_path(ROUND_LOCKS_FOLDER).join(id.to_string());
        // Wait briefly, since another process may hold the lock for an instant in `open_round_ids`.
        lock_with_timeout(&path, Duration::from_millis(50))
            .map(|lock| RoundLock { _lock: lock, path })
    }

    /// Returns the ids of the rounds that any instance of the game on this machine has open.
    pub(super) fn open_round_ids(&self) -> BTreeSet<u64> {
        let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        let locks = fs::read_dir(self.folders.cache_path(ROUND_LOCKS_FOLDER))
            .into_iter()
            .flatten()
            .flatten();
        locks
            .filter(|lock| open_regular_file(&lock.path()).is_ok_and(is_held))
            .filter_map(|lock| lock.file_name().to_str()?.parse().ok())
            .collect()
    }
}

fn lock_with_timeout(path: &Path, timeout: Duration) -> Option<FileLock> {
    let file = open_lock_file(path).ok();
    let deadline = Instant::now() + timeout;
    while file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    {
        if Instant::now() >= deadline {
            return None;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Some(FileLock { _file: file })
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    remove_if_special_file(path)?;
    File::options().create(true).write(true).truncate(false).open(path)
}
