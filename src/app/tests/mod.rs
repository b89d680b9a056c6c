//! The state machine, driven by keys and a clock with no terminal.

mod assist;
mod looking_back;
mod play;
mod settings;

macro_rules! assert_screen {
    ($rig:expr, $screen:pat) => {
        match &$rig.app.screen {
            $screen => {}
            other => panic!("the screen is {other:?}"),
        }
    };
}
use assert_screen;
