//! A reason in plain words: what is wrong with the worse move, and what is right with the better.

use super::{Finding, Reason};
use crate::coach::percent;
use crate::game::Direction;
use crate::text::{Texts, tr};

impl Reason {
    /// `Up: pulls 512 out of its corner`
    pub fn fault(&self, direction: Direction, texts: &Texts) -> String {
        let way = texts.way_first(direction);
        match self.finding {
            Finding::MissedGoal(tile) => tr!(texts, "fault-goal", way = way, tile = tile),
            Finding::Risk(risk, _) => tr!(texts, "fault-risk", way = way, percent = percent(risk)),
            Finding::Cramped(cells, _) => tr!(texts, "fault-cramped", way = way, cells = cells),
            Finding::LeavesCorner(tile) => tr!(texts, "fault-corner", way = way, tile = tile),
            Finding::MissedCorner(tile) => tr!(texts, "fault-return", way = way, tile = tile),
            Finding::ForcedMove(tile, chance) => {
                tr!(texts, "fault-forced", way = way, tile = tile, percent = percent(chance))
            }
            Finding::LooseRow(wall) => tr!(texts, "fault-row", way = way, wall = wall.name()),
            Finding::MissedChain(tile) => tr!(texts, "fault-merges", way = way, tile = tile),
            Finding::BlockedCorner(tile) => tr!(texts, "fault-blocked", way = way, tile = tile),
            Finding::SlowChain(tile) => tr!(texts, "fault-slow", way = way, tile = tile),
            Finding::PartedPair(tile) => tr!(texts, "fault-pair", way = way, tile = tile),
            Finding::BuriedTile(tile) => tr!(texts, "fault-buried", way = way, tile = tile),
            Finding::BrokenChain(tile) => tr!(texts, "fault-chain", way = way, tile = tile),
        }
    }

    /// `Left: keeps 512 in its corner`
    pub fn merit(&self, direction: Direction, texts: &Texts) -> String {
        let way = texts.way_first(direction);
        match self.finding {
            Finding::MissedGoal(tile) => tr!(texts, "merit-goal", way = way, tile = tile),
            Finding::Risk(_, ..0.005) => tr!(texts, "merit-safe", way = way),
            Finding::Risk(_, risk) => tr!(texts, "merit-risk", way = way, percent = percent(risk)),
            Finding::Cramped(_, cells) => tr!(texts, "merit-room", way = way, cells = cells),
            Finding::LeavesCorner(tile) => tr!(texts, "merit-corner", way = way, tile = tile),
            Finding::MissedCorner(tile) => tr!(texts, "merit-return", way = way, tile = tile),
            Finding::ForcedMove(..) => tr!(texts, "merit-forced", way = way),
            Finding::LooseRow(wall) => tr!(texts, "merit-row", way = way, wall = wall.name()),
            Finding::MissedChain(tile) | Finding::SlowChain(tile) => {
                tr!(texts, "merit-merges", way = way, tile = tile)
            }
            Finding::BlockedCorner(tile) => tr!(texts, "merit-opens", way = way, tile = tile),
            Finding::PartedPair(tile) => tr!(texts, "merit-pair", way = way, tile = tile),
            Finding::BuriedTile(tile) => tr!(texts, "merit-buried", way = way, tile = tile),
            Finding::BrokenChain(tile) => tr!(texts, "merit-chain", way = way, tile = tile),
        }
    }
}
