//! A reason in plain words: what is wrong with the worse move, and what is right with the better.
//! A board often has a value twice, so only the largest tile, or a tile that is yet to be made, is
//! named by its value alone. The reason's cells show the rest.

use super::Finding::*;
use super::Reason;
use crate::game::Direction;
use crate::text::{Texts, format_percent, tr};

impl Reason {
    /// Describes what is wrong with the worse move, such as `pulls 512 out of its corner`.
    pub fn describe_drawback(&self, texts: &Texts) -> String {
        self.sentence(0, texts)
    }

    /// Describes what is good about the better move, such as `keeps 512 in its corner`.
    pub fn describe_benefit(&self, texts: &Texts) -> String {
        self.sentence(1, texts)
    }

    /// `side` picks the drawback (0) or the benefit (1) of each pair of message ids.
    fn sentence(&self, side: usize, texts: &Texts) -> String {
        let of_tile = |tile, ids: [&str; 2]| tr!(texts, ids[side], tile = tile);
        match self.finding {
            Risk(risk, _) => {
                tr!(texts, ["fault-risk", "merit-safe"][side], percent = format_percent(risk))
            }
            LooseRow(wall) => {
                tr!(texts, ["fault-row", "merit-row"][side], row = texts.line_along(wall))
            }
            SureWin(tile, moves) => {
                tr!(texts, ["fault-sure", "merit-sure"][side], tile = tile, moves = moves)
            }
            CornerRecovery(tile, recovery) => {
                let merit =
                    if recovery.is_column_full { "merit-recovery" } else { "merit-recovery-gap" };
                let is_column = matches!(recovery.unblocking_move, Direction::Up | Direction::Down);
                let line = texts.get(if is_column { "line-is-column" } else { "line-is-row" });
                let direction = texts.direction_name(recovery.unblocking_move);
                tr!(
                    texts,
                    ["fault-blocked", merit][side],
                    tile = tile,
                    direction = direction,
                    line = line
                )
            }
            MissedGoal(tile) | MissedMerge(tile) => of_tile(tile, ["fault-goal", "merit-goal"]),
            MergeBesidePartner(tile) => of_tile(tile, ["fault-placed", "merit-placed"]),
            ForcedMove(tile) => of_tile(tile, ["fault-forced", "merit-forced"]),
            LeavesCorner(tile) => of_tile(tile, ["fault-corner", "merit-corner"]),
            LeavesWall(tile) => of_tile(tile, ["fault-wall", "merit-wall"]),
            MissedCorner(tile) => of_tile(tile, ["fault-return", "merit-return"]),
            FilledCorner(tile) => of_tile(tile, ["fault-filled", "merit-return"]),
            BlockedCorner(tile) => of_tile(tile, ["fault-blocked", "merit-opens"]),
            MissedChain(tile) => of_tile(tile, ["fault-merges", "merit-merges"]),
            BuriedTile(_) => texts.get(["fault-buried", "merit-buried"][side]),
            BrokenChain(_) => texts.get(["fault-chain", "merit-chain"][side]),
        }
    }
}
