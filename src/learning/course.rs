//! The course: seven short lessons, each with an example board and a few drills on its topic.

use crate::coach::{Drill, HabitKind, Kind};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::{Board, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Corner,
    Row,
    Chain,
    Trap,
    Buried,
    Recover,
    Beyond,
}

pub struct Lesson {
    /// `title`, `text` and `moral` are message ids in the language files.
    pub title: &'static str,
    pub text: &'static str,
    /// The lesson's main point, in one sentence.
    pub moral: &'static str,
    picture: &'static str,
    /// The cells of the example board that the text is about.
    pub marks: &'static [usize],
    /// Each drill's board, its correct moves, and the kind of mistake that the other moves make.
    drills: &'static [(&'static str, &'static [Direction], Kind)],
}

impl Topic {
    pub const ALL: [Self; 7] = [
        Self::Corner,
        Self::Row,
        Self::Chain,
        Self::Trap,
        Self::Buried,
        Self::Recover,
        Self::Beyond,
    ];

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self as usize]
    }

    /// Returns the topic whose lesson corrects a habit.
    pub fn for_habit(kind: HabitKind) -> Self {
        match kind {
            HabitKind::NoCorner | HabitKind::LeavesWall => Self::Corner,
            HabitKind::SlidesRow => Self::Row,
            HabitKind::MissesMerges => Self::Chain,
            HabitKind::ShunsMove => Self::Recover,
        }
    }

    pub fn for_mistake(kind: Kind) -> Option<Self> {
        Some(match kind {
            Kind::LeavesCorner => Self::Corner,
            Kind::LooseRow => Self::Row,
            Kind::MissedGoal | Kind::MissedChain | Kind::BrokenChain => Self::Chain,
            Kind::ForcedMove => Self::Trap,
            Kind::BuriedTile => Self::Buried,
            Kind::MissedCorner | Kind::NoRoom => Self::Recover,
            Kind::Other => return None,
        })
    }

    pub fn covers(self, drill: &Drill) -> bool {
        match self {
            Self::Beyond => drill.goal > Setup::default_target(drill.board.size()),
            _ => Self::for_mistake(drill.kind) == Some(self),
        }
    }
}

impl Lesson {
    pub fn picture(&self) -> Option<Board> {
        self.picture.to_owned().try_into().ok()
    }

    pub fn drills(&self) -> impl Iterator<Item = Drill> {
        self.drills.iter().filter_map(|&(board, answers, kind)| {
            let board: Board = board.to_owned().try_into().ok()?;
            let goal = crate::coach::goal(&board, Setup::default_target(board.size()));
            Some(Drill { board, goal, answers: answers.into(), kind, round: None })
        })
    }
}

static LESSONS: [Lesson; 7] = [
    Lesson {
        title: "lesson-corner",
        text: "lesson-corner-text",
        moral: "rule-corner",
        picture: "0 0 0 0/2 0 0 0/16 4 2 0/256 64 32 8",
        marks: &[12],
        drills: &[
            ("0 0 0 0/0 0 0 0/0 4 8 0/512 128 32 0", &[Left], Kind::LeavesCorner),
            ("0 0 0 0/0 0 4 2/0 2 16 8/1024 256 64 32", &[Left], Kind::LeavesCorner),
            ("0 0 0 0/0 2 0 0/0 4 0 8/0 32 128 512", &[Right], Kind::LeavesCorner),
        ],
    },
    Lesson {
        title: "lesson-row",
        text: "lesson-row-text",
        moral: "rule-row",
        picture: "0 0 0 0/0 0 0 2/0 2 4 8/512 128 64 16",
        marks: &[12, 13, 14, 15],
        drills: &[
            ("0 0 0 0/0 0 0 0/0 2 64 8/1024 512 256 0", &[Down], Kind::LooseRow),
            ("0 0 0 0/0 0 0 0/0 32 64 4/1024 512 0 0", &[Down], Kind::LooseRow),
        ],
    },
    Lesson {
        title: "lesson-chain",
        text: "lesson-chain-text",
        moral: "rule-merges",
        picture: "0 0 0 0/2 0 0 0/4 8 8 16/256 128 64 32",
        marks: &[9, 10, 11, 12, 13, 14, 15],
        drills: &[
            ("0 0 0 0/2 0 0 0/4 2 0 0/512 128 64 64", &[Left], Kind::MissedChain),
            ("0 0 0 0/0 2 0 0/4 8 64 64/1024 512 256 128", &[Right], Kind::MissedChain),
        ],
    },
    Lesson {
        title: "lesson-trap",
        text: "lesson-trap-text",
        moral: "rule-forced",
        picture: "0 0 0 0/0 0 0 0/4 16 8 0/512 256 64 32",
        marks: &[11],
        drills: &[
            ("0 0 16 0/8 2 0 0/4 16 32 64/1024 512 256 128", &[Right, Left], Kind::ForcedMove),
            ("0 32 0 0/16 0 8 0/4 8 64 16/1024 512 256 128", &[Right, Left], Kind::ForcedMove),
        ],
    },
    Lesson {
        title: "lesson-buried",
        text: "lesson-buried-text",
        moral: "rule-buried",
        picture: "0 0 0 0/0 2 0 0/8 32 16 4/512 2 128 64",
        marks: &[13],
        drills: &[
            ("0 0 0 0/0 0 0 0/0 64 0 16/1024 512 4 128", &[Left], Kind::BuriedTile),
            ("0 0 0 0/0 0 0 0/8 0 32 0/64 2 256 1024", &[Right], Kind::BuriedTile),
        ],
    },
    Lesson {
        title: "lesson-recover",
        text: "lesson-recover-text",
        moral: "rule-return",
        picture: "0 0 0 2/0 0 0 0/4 8 2 0/0 512 128 32",
        marks: &[12, 13],
        drills: &[
            ("0 0 0 2/0 0 0 4/2 8 16 32/0 1024 256 128", &[Left], Kind::MissedCorner),
            ("0 0 0 0/4 16 8 2/1024 256 64 32/0 0 0 2", &[Down], Kind::MissedCorner),
            ("2 4 8 2/8 16 32 2/16 64 8 32/512 256 128 64", &[Up], Kind::NoRoom),
        ],
    },
    Lesson {
        title: "lesson-beyond",
        text: "lesson-beyond-text",
        moral: "rule-chain",
        picture: "0 0 0 0/4 2 0 0/8 16 32 64/2048 512 256 128",
        marks: &[8, 9, 10, 11],
        drills: &[
            ("0 0 0 0/4 2 0 0/0 16 32 128/2048 1024 512 256", &[Down, Right], Kind::BrokenChain),
            ("0 0 0 0/16 4 2 0/16 32 64 128/2048 1024 512 256", &[Down], Kind::MissedChain),
        ],
    },
];
