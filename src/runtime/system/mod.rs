//! Platform-specific code. The `unix` and `windows` modules export the same items.

#[cfg(unix)]
mod unix;
#[cfg(unix)]
pub use unix::*;

#[cfg(any(windows, test))]
mod key_events;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub use windows::*;
