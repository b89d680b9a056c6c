//! A reason in plain words: what is wrong with the worse move, what is right with the better, and
//! what to look for next time.

use super::Finding::*;
use super::Reason;
use crate::game::Direction;
use crate::text::{Texts, format_percent, tr};

impl Reason {
    /// Describes what is wrong with the worse move, such as `pulls 512 out of its corner`.
    pub fn describe_drawback(&self, texts: &Texts) -> String {
        self.format_message(0, texts)
    }

    /// Describes what is good about the better move, such as `keeps 512 in its corner`.
    pub fn describe_benefit(&self, texts: &Texts) -> String {
        self.format_message(1, texts)
    }

    /// Returns a rule of thumb, such as `Before each move, check that your largest tile stays put`.
    pub fn rule_of_thumb(&self, texts: &Texts) -> String {
        self.format_message(2, texts)
    }

    fn format_message(&self, message_index: usize, texts: &Texts) -> String {
        let of_tile = |tile, ids: [&str; 3]| tr!(texts, ids[message_index], tile = tile);
        let of_risk =
            |risk, ids: [&str; 3]| tr!(texts, ids[message_index], percent = format_percent(risk));
        let of_wall =
            |wall: Direction, ids: [&str; 3]| tr!(texts, ids[message_index], wall = wall.name());
        let merging = if self.is_setup_move { "rule-setup" } else { "rule-merges" };
        match self.finding {
            Risk(risk, ..0.005) => of_risk(risk, ["fault-risk", "merit-safe", "rule-room"]),
            Risk(worse, better) => of_risk(
                [worse, better][message_index % 2],
                ["fault-risk", "merit-risk", "rule-room"],
            ),
            LooseRow(wall, true) => of_wall(wall, ["fault-row", "merit-row", "rule-row-kept"]),
            LooseRow(wall, false) => of_wall(wall, ["fault-row", "merit-fills", "rule-row"]),
            ForcedMove(tile, chance) => {
                let id = ["fault-forced", "merit-forced", "rule-forced"][message_index];
                tr!(texts, id, tile = tile, percent = format_percent(chance))
            }
            MissedGoal(tile) | MissedMerge(tile) => {
                of_tile(tile, ["fault-goal", "merit-goal", "rule-merge"])
            }
            SureWin(tile, moves) => {
                let id = ["fault-sure", "merit-sure", "rule-merges"][message_index];
                tr!(texts, id, tile = tile, moves = moves)
            }
            MergeBesidePartner(tile, other) => {
                let id = ["fault-placed", "merit-placed", "rule-placed"][message_index];
                tr!(texts, id, tile = tile, other = other)
            }
            FilledCorner(tile, other) => {
                let id = ["fault-filled", "merit-return", "rule-return-now"][message_index];
                tr!(texts, id, tile = tile, other = other)
            }
            CornerRecovery(tile, recovery) => {
                let merit =
                    if recovery.is_column_full { "merit-recovery" } else { "merit-recovery-gap" };
                let id = ["fault-blocked", merit, "rule-return"][message_index];
                let is_column = matches!(recovery.unblocking_move, Direction::Up | Direction::Down);
                let line = texts.get(if is_column { "line-is-column" } else { "line-is-row" });
                let direction = texts.direction_name(recovery.unblocking_move);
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
