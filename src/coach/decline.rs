//! Where a lost game went bad: the stretch in which its chance fell, and never came back.

use super::patterns::{buried, is_cornered, links};
use super::review::Moment;
use crate::game::{Board, Tile};
use crate::text::{Texts, tr};

const MAX_LENGTH: usize = 80;
/// The stretch starts where the greatest lasting fall does, and ends once this share of it has come.
const MOST_OF_THE_FALL: f32 = 0.85;

#[derive(Clone, Debug, PartialEq)]
pub struct Decline {
    /// Steps, counted from 1.
    pub from: usize,
    pub to: usize,
    /// After those two steps.
    boards: [Board; 2],
    /// Whether the moves account for less than half of the fall.
    pub is_bad_luck: bool,
}

impl Decline {
    /// Only the way to the goal that was missed counts.
    pub(super) fn of(moments: &[Moment], goal: Tile) -> Option<Self> {
        let first = moments.iter().position(|moment| moment.goal == goal)?;
        let outlook = |nth: usize| moments[nth].chance.unwrap_or(1.0 - moments[nth].risk);
        // The best that the game still reaches from each step on. The last step has lost it.
        let mut ceilings = vec![0.0_f32; moments.len()];
        for nth in (first..moments.len() - 1).rev() {
            ceilings[nth] = ceilings[nth + 1].max(outlook(nth));
        }
        let fall = |&(from, to): &(usize, usize)| outlook(from) - ceilings[to];
        let ends = |from: usize| {
            (from + 1..moments.len().min(from + MAX_LENGTH)).map(move |to| (from, to))
        };
        let stretches = (first..moments.len()).flat_map(ends);
        let greatest = stretches.max_by(|a, b| fall(a).total_cmp(&fall(b)));
        let greatest = greatest.filter(|stretch| fall(stretch) > 0.0)?;
        let is_most = |stretch: &_| fall(stretch) >= MOST_OF_THE_FALL * fall(&greatest);
        let (from, to) = ends(greatest.0).find(is_most)?;
        let given_up: f32 = moments[from + 1..=to].iter().map(|moment| moment.given_up).sum();
        let (boards, is_bad_luck) =
            ([moments[from].after, moments[to].after], 2.0 * given_up < fall(&(from, to)));
        Some(Self { from: from + 1, to: to + 1, boards, is_bad_luck })
    }

    /// `It went bad in steps 812 to 860: a small tile was shut in`, and whether luck did it.
    pub fn words(&self, texts: &Texts) -> String {
        let heading = tr!(texts, "decline-steps", from = self.from, to = self.to);
        texts.labelled(&heading, &self.cause(texts))
    }

    /// The same without the steps.
    pub fn cause(&self, texts: &Texts) -> String {
        let luck = self.is_bad_luck.then(|| texts.get("decline-luck"));
        texts.sentences([self.change(texts)].into_iter().chain(luck))
    }

    fn change(&self, texts: &Texts) -> String {
        let [before, after] = &self.boards;
        let chain =
            |board: &Board| Vec::from_iter(links(board).into_iter().map(|at| board.tiles()[at]));
        let is_cut_off = |tile: &_| after.tiles().contains(tile) && !chain(after).contains(tile);
        if is_cornered(before) && !is_cornered(after) {
            texts.get("decline-corner")
        } else if let Some(tile) = chain(before).into_iter().find(is_cut_off) {
            tr!(texts, "decline-chain", tile = tile)
        } else if buried(after).count() > buried(before).count() {
            texts.get("decline-buried")
        } else {
            texts.get("decline-room")
        }
    }
}
