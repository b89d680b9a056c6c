//! Copies text with the system's own command, on a thread of its own.

use std::sync::mpsc::Sender;

use super::{Message, environment};
use crate::app::Event;

pub fn copy_in_background(text: String, sender: Sender<Message>) {
    let _ = std::thread::Builder::new().spawn(move || {
        // Over ssh, the system's clipboard may not be the one in front of the player.
        if system::copy(&text) && !environment::is_over_ssh() {
            let _ = sender.send(Message::Event(Event::Copied(text)));
        }
    });
}

#[cfg(windows)]
mod system {
    pub fn copy(text: &str) -> bool {
        clipboard_win::set_clipboard_string(&text.replace('\n', "\r\n")).is_ok()
    }
}

#[cfg(unix)]
mod system {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    const TIMEOUT: Duration = Duration::from_secs(2);

    /// Returns whether the text is known to be on the clipboard.
    pub fn copy(text: &str) -> bool {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let commands = [
            (cfg!(target_os = "macos"), "pbcopy", &[][..]),
            (is_set("WAYLAND_DISPLAY"), "wl-copy", &[]),
            (is_set("DISPLAY"), "xclip", &["-selection", "clipboard"]),
            (is_set("DISPLAY"), "xsel", &["--clipboard", "--input"]),
        ];
        let succeeds = |(applies, program, arguments)| {
            applies && run(program, arguments, text).unwrap_or(false)
        };
        let is_copied = commands.into_iter().any(succeeds);
        // tmux passes its buffer on to the terminal, but cannot tell whether it arrived.
        if is_set("TMUX") {
            let _ = run("tmux", &["load-buffer", "-w", "-"], text);
        }
        is_copied
    }

    fn run(program: &str, arguments: &[&str], input: &str) -> io::Result<bool> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        if cfg!(target_os = "macos") {
            // pbcopy reads its input in the locale's encoding.
            command.env("LC_ALL", "en_US.UTF-8");
        }
        // On X11 and Wayland, the command stays to serve the text, and must outlive our process group.
        let mut child = command.process_group(0).spawn()?;
        let written = child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
        let deadline = Instant::now() + TIMEOUT;
        while child.try_wait()?.is_none() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        child.kill()?;
        Ok(child.wait()?.success() && matches!(written, Some(Ok(()))))
    }
}
