//! A reason in plain words: what is wrong with the worse move, what is right with the better, and
//! what to look for next time.

use super::Finding::*;
use super::Reason;
use crate::game::Direction;
use crate::text::{Texts, percent, tr};

impl Reason {
    /// Describes what is wrong with the worse move, such as `pulls 512 out of its corner`.
    pub fn fault(&self, texts: &Texts) -> String {
        self.words(0, texts)
    }

    /// Describes what is good about the better move, such as `keeps 512 in its corner`.
    pub fn merit(&self, texts: &Texts) -> String {
        self.words(1, texts)
    }

    /// Returns a rule of thumb, such as `Before each move, check that your largest tile stays put`.
    pub fn rule(&self, texts: &Texts) -> String {
        self.words(2, texts)
    }

    fn words(&self, part: usize, texts: &Texts) -> String {
        let of_tile = |tile, ids: [&str; 3]| tr!(texts, ids[part], tile = tile);
        let of_risk = |risk, ids: [&str; 3]| tr!(texts, ids[part], percent = percent(risk));
        let of_wall = |wall: Direction, ids: [&str; 3]| tr!(texts, ids[part], wall = wall.name());
        let merging = if self.lines_up { "rule-setup" } else { "rule-merges" };
        match self.finding {
            Risk(risk, ..0.005) => of_risk(risk, ["fault-risk", "merit-safe", "rule-room"]),
            Risk(worse, better) => {
                of_risk([worse, better][part % 2], ["fault-risk", "merit-risk", "rule-room"])
            }
            LooseRow(wall, true) => of_wall(wall, ["fault-row", "merit-row", "rule-row-kept"]),
            LooseRow(wall, false) => of_wall(wall, ["fault-row", "merit-fills", "rule-row"]),
            ForcedMove(tile, chance) => {
                let id = ["fault-forced", "merit-forced", "rule-forced"][part];
                tr!(texts, id, tile = tile, percent = percent(chance))
            }
            MissedGoal(tile) | MissedMerge(tile) => {
                of_tile(tile, ["fault-goal", "merit-goal", "rule-merge"])
            }
            SureWin(tile, moves) => {
                let id = ["fault-sure", "merit-sure", "rule-merges"][part];
                tr!(texts, id, tile = tile, moves = moves)
            }
            PlacedMerge(tile, other) => {
                let id = ["fault-placed", "merit-placed", "rule-placed"][part];
                tr!(texts, id, tile = tile, other = other)
            }
            FilledCorner(tile, other) => {
                let id = ["fault-filled", "merit-return", "rule-return-now"][part];
                tr!(texts, id, tile = tile, other = other)
            }
            Recovery(tile, recovery) => {
                let merit = if recovery.is_full { "merit-recovery" } else { "merit-recovery-gap" };
                let id = ["fault-blocked", merit, "rule-return"][part];
                let is_column = matches!(recovery.lift, Direction::Up | Direction::Down);
                let line = texts.get(if is_column { "line-is-column" } else { "line-is-row" });
                let direction = texts.direction_name(recovery.lift);
                tr!(
                    texts,
                    id,
                    tile = tile,
                    other = recovery.blocker,
                    direction = direction,
                    line = line
                )
            }
            LeavesCorner(tile) => of_tile(tile, ["fault-corner", "merit-corner", "rule-corner"]),
            LeavesWall(tile) => of_tile(tile, ["fault-wall", "merit-wall", "habit-wall-remedy"]),
            MissedCorner(tile) => {
                of_tile(tile, ["fault-return", "merit-return", "rule-return-now"])
            }
            BlockedCorner(tile) => {
                of_tile(tile, ["fault-blocked", "merit-opens", "rule-return-now"])
            }
            MissedChain(tile) => of_tile(tile, ["fault-merges", "merit-merges", merging]),
            SlowChain(tile) => of_tile(tile, ["fault-slow", "merit-sooner", merging]),
            BuriedTile(tile) => of_tile(tile, ["fault-buried", "merit-buried", "rule-buried"]),
            BrokenChain(tile) => of_tile(tile, ["fault-chain", "merit-chain", "rule-chain"]),
        }
    }
}
