//! How windows take turns. The system drops a lock when its process ends, however it ends.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::Store;
use super::files::{open_plain, remove_if_special};

/// A window that was stopped while it held a lock must not hang the others.
const PATIENCE: Duration = Duration::from_millis(700);

/// Held briefly, to take a number, to open or settle a round, or to rewrite a shared file.
pub struct FolderLock {
    _file: File,
}

/// Held for as long as a round is open in a window.
pub struct RoundLock {
    _file: File,
}

impl Store {
    /// Fails with [`ErrorKind::TimedOut`] if another window keeps it. Until it is had again, later
    /// tries do not wait.
    pub(super) fn lock_folder(&self) -> io::Result<FolderLock> {
        let patience = if self.was_locked_out.get() { Duration::ZERO } else { PATIENCE };
        let locked = lock_within(&self.folders.folder_lock(), patience);
        self.was_locked_out
            .set(locked.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimedOut));
        locked.map(|file| FolderLock { _file: file })
    }

    /// Held while the lists are made, so that the last window to write them has seen the most.
    pub(super) fn lock_lists(&self) -> io::Result<File> {
        lock_within(&self.folders.lists_lock(), PATIENCE)
    }

    /// `None` if the round is open in another window. The folder's lock keeps the round's lock
    /// file from being removed between opening and locking it.
    pub(super) fn lock_round(&self, number: u64, _: &FolderLock) -> io::Result<Option<RoundLock>> {
        // Another window's `is_open` holds the lock for an instant.
        match lock_within(&self.folders.round_lock(number), Duration::from_millis(50)) {
            Err(error) if error.kind() == ErrorKind::TimedOut => Ok(None),
            locked => Ok(Some(RoundLock { _file: locked? })),
        }
    }

    pub(super) fn is_open(&self, number: u64) -> bool {
        let file = open_plain(&self.folders.round_lock(number));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

fn lock_within(path: &Path, patience: Duration) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    remove_if_special(path)?;
    let file = File::options().create(true).write(true).truncate(false).open(path)?;
    let deadline = Instant::now() + patience;
    while !is_granted(file.try_lock())? {
        if Instant::now() >= deadline {
            return Err(io::Error::new(
                ErrorKind::TimedOut,
                "another window is holding the data folder",
            ));
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    Ok(file)
}

fn is_granted(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        // On a file system with no locks, saving matters more than keeping windows apart.
        Err(TryLockError::Error(error)) if has_no_locks(&error) => Ok(true),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

fn has_no_locks(error: &io::Error) -> bool {
    // NFS without its lock daemon says this, and std has no kind for it.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOLCK.raw_os_error()) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_file_system_with_no_locks_grants_them_all() {
        let granted = [Errno::NOLCK, Errno::NOSYS, Errno::IO]
            .map(|errno| is_granted(Err(TryLockError::Error(errno.into()))).ok());
        assert_eq!(granted, [Some(true), Some(true), None]);
    }
}
