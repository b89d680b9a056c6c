//! How windows take turns. The system drops a lock when its process ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use super::Store;

/// A window that was stopped while it held the folder must not hang the others.
const PATIENCE: Duration = Duration::from_secs(10);

/// Held briefly, to take a number, to open or close a round, or to rewrite a shared file.
pub struct FolderLock {
    _file: File,
}

/// Held for as long as a round is open in a window.
pub struct RoundLock {
    _file: File,
}

impl Store {
    pub(super) fn lock_folder(&self) -> io::Result<FolderLock> {
        let file = open_lock_file(&self.folders.folder_lock())?;
        let deadline = Instant::now() + PATIENCE;
        while !try_lock(&file)? {
            if Instant::now() > deadline {
                return Err(io::Error::other("another window is holding the data folder"));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(FolderLock { _file: file })
    }

    /// `None` if the round is open in another window. The folder's lock keeps the round's lock
    /// file from being removed between opening and locking it.
    pub(super) fn lock_round(&self, number: u64, _: &FolderLock) -> io::Result<Option<RoundLock>> {
        let file = open_lock_file(&self.folders.round_lock(number))?;
        // Another window's `is_open` holds the lock for an instant.
        let is_ours = try_lock(&file)? || {
            std::thread::sleep(Duration::from_millis(5));
            try_lock(&file)?
        };
        Ok(is_ours.then_some(RoundLock { _file: file }))
    }

    pub(super) fn is_open(&self, number: u64) -> bool {
        let file = File::open(self.folders.round_lock(number));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

fn open_lock_file(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().create(true).write(true).truncate(false).open(path)
}

fn try_lock(file: &File) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // On a file system with no locks, saving matters more than keeping windows apart.
        Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}
