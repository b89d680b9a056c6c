//! A reason in plain words: what is wrong with the worse move, what is right with the better, and
//! what to look for next time.

use super::{Finding, Reason};
use crate::coach::percent;
use crate::text::{Texts, tr};

impl Reason {
    /// `pulls 512 out of its corner`
    pub fn fault(&self, texts: &Texts) -> String {
        let (id, tile) = match self.finding {
            Finding::Risk(risk, _) => return tr!(texts, "fault-risk", percent = percent(risk)),
            Finding::Cramped(cells, _) => return tr!(texts, "fault-cramped", cells = cells),
            Finding::LooseRow(wall, _) => return tr!(texts, "fault-row", wall = wall.name()),
            Finding::ForcedMove(tile, chance) => {
                return tr!(texts, "fault-forced", tile = tile, percent = percent(chance));
            }
            Finding::MissedGoal(tile) | Finding::MissedMerge(tile) => ("fault-goal", tile),
            Finding::LeavesCorner(tile) => ("fault-corner", tile),
            Finding::MissedCorner(tile) => ("fault-return", tile),
            Finding::BlockedCorner(tile) => ("fault-blocked", tile),
            Finding::MissedChain(tile) => ("fault-merges", tile),
            Finding::SlowChain(tile) => ("fault-slow", tile),
            Finding::PartedPair(tile) => ("fault-pair", tile),
            Finding::BuriedTile(tile) => ("fault-buried", tile),
            Finding::BrokenChain(tile) => ("fault-chain", tile),
        };
        tr!(texts, id, tile = tile)
    }

    /// `keeps 512 in its corner`
    pub fn merit(&self, texts: &Texts) -> String {
        let (id, tile) = match self.finding {
            Finding::Risk(_, ..0.005) => return texts.get("merit-safe"),
            Finding::Risk(_, risk) => return tr!(texts, "merit-risk", percent = percent(risk)),
            Finding::Cramped(_, cells) => return tr!(texts, "merit-room", cells = cells),
            Finding::LooseRow(wall, true) => return tr!(texts, "merit-row", wall = wall.name()),
            Finding::LooseRow(wall, false) => return tr!(texts, "merit-fills", wall = wall.name()),
            Finding::ForcedMove(..) => return texts.get("merit-forced"),
            Finding::MissedGoal(tile) | Finding::MissedMerge(tile) => ("merit-goal", tile),
            Finding::LeavesCorner(tile) => ("merit-corner", tile),
            Finding::MissedCorner(tile) => ("merit-return", tile),
            Finding::BlockedCorner(tile) => ("merit-opens", tile),
            Finding::MissedChain(tile) | Finding::SlowChain(tile) => ("merit-merges", tile),
            Finding::PartedPair(tile) => ("merit-pair", tile),
            Finding::BuriedTile(tile) => ("merit-buried", tile),
            Finding::BrokenChain(tile) => ("merit-chain", tile),
        };
        tr!(texts, id, tile = tile)
    }

    /// `Before you move, check that your largest tile stays put`
    pub fn rule(&self, texts: &Texts) -> String {
        texts.get(match self.finding {
            Finding::MissedGoal(_) | Finding::MissedMerge(_) => "rule-merge",
            Finding::Risk(..) | Finding::Cramped(..) => "rule-room",
            Finding::LeavesCorner(_) => "rule-corner",
            Finding::MissedCorner(_) | Finding::BlockedCorner(_) => "rule-return",
            Finding::ForcedMove(..) => "rule-forced",
            Finding::LooseRow(_, false) => "rule-row",
            Finding::LooseRow(_, true) => "rule-row-kept",
            Finding::MissedChain(_) | Finding::SlowChain(_) if self.lines_up => "rule-setup",
            Finding::MissedChain(_) | Finding::SlowChain(_) if self.before.len() <= 2 => {
                "rule-pair"
            }
            Finding::MissedChain(_) | Finding::SlowChain(_) => "rule-merges",
            Finding::PartedPair(_) => "rule-pair",
            Finding::BuriedTile(_) => "rule-buried",
            Finding::BrokenChain(_) => "rule-chain",
        })
    }
}
