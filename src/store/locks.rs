//! How the windows on one machine keep out of each other's way. The system drops a lock when its
//! process ends, however it ends.
//!
//! No data depends on a lock: two windows without one are just like two machines. So where a lock
//! cannot be had at all, as on some network disks, the game goes on without it.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Store;
use super::files::{open_plain, remove_if_special};

/// A window that was stopped while it held a lock must not hang the others.
const TIMEOUT: Duration = Duration::from_millis(700);
const IN_PLAY: &str = "in-play";

/// Held briefly, so that windows take turns.
pub struct Lock {
    _file: Option<File>,
}

/// Held for as long as a round is open in a window.
pub struct RoundLock {
    _lock: Lock,
    path: PathBuf,
}

impl Drop for RoundLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

impl Store {
    /// To take a number or change the settings. `None` if another window will not let go.
    pub(super) fn lock_for_writing(&self) -> Option<Lock> {
        lock_within(&self.folders.cache("writing.lock"), TIMEOUT)
    }

    /// To list the rounds, so that the last window to write the scores has seen the most.
    pub(super) fn lock_for_listing(&self) -> Option<Lock> {
        lock_within(&self.folders.cache("listing.lock"), TIMEOUT)
    }

    /// `None` if the round is open in another window.
    pub(super) fn lock_round(&self, id: u64) -> Option<RoundLock> {
        let path = self.folders.cache(IN_PLAY).join(id.to_string());
        // Another window's `ids_in_play` holds the lock for an instant.
        lock_within(&path, Duration::from_millis(50)).map(|lock| RoundLock { _lock: lock, path })
    }

    /// The ids of the rounds that some window on this machine has open.
    pub(super) fn ids_in_play(&self) -> BTreeSet<u64> {
        let is_held = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        let locks = fs::read_dir(self.folders.cache(IN_PLAY)).into_iter().flatten().flatten();
        locks
            .filter(|lock| open_plain(&lock.path()).is_ok_and(is_held))
            .filter_map(|lock| lock.file_name().to_str()?.parse().ok())
            .collect()
    }
}

fn lock_within(path: &Path, timeout: Duration) -> Option<Lock> {
    let file = open_lock(path).ok();
    let deadline = Instant::now() + timeout;
    while file.as_ref().is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    {
        if Instant::now() >= deadline {
            return None;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Some(Lock { _file: file })
}

fn open_lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    remove_if_special(path)?;
    File::options().create(true).write(true).truncate(false).open(path)
}
