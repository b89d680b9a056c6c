//! The course: seven short lessons, each with an example board and a few drills on its topic.

use crate::coach::{Drill, HabitKind, ReasonKind, ReviewLesson};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::{Board, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LessonTopic {
    Corner,
    Row,
    Chain,
    ForcedMove,
    BuriedTile,
    Recovery,
    BeyondTarget,
}

pub struct Lesson {
    /// `title_id`, `text_id` and `main_point_id` are message ids in the language files.
    pub title_id: &'static str,
    pub text_id: &'static str,
    /// The lesson's main point, in one sentence.
    pub main_point_id: &'static str,
    example_board: &'static str,
    /// The cells of the example board that the text is about.
    pub highlighted_cells: &'static [usize],
    /// Each drill's board, its correct moves, and the kind of mistake that the other moves make.
    drills: &'static [(&'static str, &'static [Direction], ReasonKind)],
}

impl LessonTopic {
    pub const ALL: [Self; 7] = [
        Self::Corner,
        Self::Row,
        Self::Chain,
        Self::ForcedMove,
        Self::BuriedTile,
        Self::Recovery,
        Self::BeyondTarget,
    ];

    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self as usize]
    }

    /// Returns the topic whose lesson teaches what a review has found.
    pub fn for_review(lesson: &ReviewLesson) -> Option<Self> {
        match &lesson.habit {
            Some(habit) => Some(Self::for_habit(habit.kind)),
            None => Self::for_mistake(lesson.examples.first()?.explanation.kind()),
        }
    }

    /// Returns the topic whose lesson corrects a habit.
    pub fn for_habit(kind: HabitKind) -> Self {
        match kind {
            HabitKind::NoCorner | HabitKind::LeavesWall => Self::Corner,
            HabitKind::SlidesRow => Self::Row,
            HabitKind::MissesMerges => Self::Chain,
            HabitKind::ShunsMove => Self::Recovery,
        }
    }

    pub fn for_mistake(kind: ReasonKind) -> Option<Self> {
        Some(match kind {
            ReasonKind::LeavesCorner => Self::Corner,
            ReasonKind::LooseRow => Self::Row,
            ReasonKind::MissedGoal | ReasonKind::MissedChain | ReasonKind::BrokenChain => {
                Self::Chain
            }
            ReasonKind::ForcedMove => Self::ForcedMove,
            ReasonKind::BuriedTile => Self::BuriedTile,
            ReasonKind::MissedCorner | ReasonKind::NoRoom => Self::Recovery,
            ReasonKind::Other => return None,
        })
    }

    pub fn includes_drill(self, drill: &Drill) -> bool {
        match self {
            Self::BeyondTarget => drill.goal > Setup::default_target(drill.board.size()),
            _ => Self::for_mistake(drill.kind) == Some(self),
        }
    }
}

impl Lesson {
    pub fn example_board(&self) -> Option<Board> {
        self.example_board.to_owned().try_into().ok()
    }

    pub fn drills(&self) -> impl Iterator<Item = Drill> {
        self.drills.iter().filter_map(|&(board, answers, kind)| {
            let board: Board = board.to_owned().try_into().ok()?;
            let goal = crate::coach::current_goal_tile(&board, Setup::default_target(board.size()));
            Some(Drill { board, goal, answers: answers.into(), kind, round: None })
        })
    }
}

static LESSONS: [Lesson; 7] = [
    Lesson {
        title_id: "lesson-corner",
        text_id: "lesson-corner-text",
        main_point_id: "rule-corner",
        example_board: "0 0 0 0/2 0 0 0/16 4 2 0/256 64 32 8",
        highlighted_cells: &[12],
        drills: &[
            ("0 0 0 0/0 0 0 0/0 4 8 0/512 128 32 0", &[Left], ReasonKind::LeavesCorner),
            ("0 0 0 0/0 0 4 2/0 2 16 8/1024 256 64 32", &[Left], ReasonKind::LeavesCorner),
            ("0 0 0 0/0 2 0 0/0 4 0 8/0 32 128 512", &[Right], ReasonKind::LeavesCorner),
        ],
    },
    Lesson {
        title_id: "lesson-row",
        text_id: "lesson-row-text",
        main_point_id: "rule-row",
        example_board: "0 0 0 0/0 0 0 2/0 2 4 8/512 128 64 16",
        highlighted_cells: &[12, 13, 14, 15],
        drills: &[
            ("0 0 0 0/0 0 0 0/0 2 64 8/1024 512 256 0", &[Down], ReasonKind::LooseRow),
            ("0 0 0 0/0 0 0 0/0 32 64 4/1024 512 0 0", &[Down], ReasonKind::LooseRow),
        ],
    },
    Lesson {
        title_id: "lesson-chain",
        text_id: "lesson-chain-text",
        main_point_id: "rule-merges",
        example_board: "0 0 0 0/2 0 0 0/4 8 8 16/256 128 64 32",
        highlighted_cells: &[9, 10, 11, 12, 13, 14, 15],
        drills: &[
            ("0 0 0 0/2 0 0 0/4 2 0 0/512 128 64 64", &[Left], ReasonKind::MissedChain),
            ("0 0 0 0/0 2 0 0/4 8 64 64/1024 512 256 128", &[Right], ReasonKind::MissedChain),
        ],
    },
    Lesson {
        title_id: "lesson-trap",
        text_id: "lesson-trap-text",
        main_point_id: "rule-forced",
        example_board: "0 0 0 0/0 0 0 0/4 16 8 0/512 256 64 32",
        highlighted_cells: &[11],
        drills: &[
            (
                "0 0 16 0/8 2 0 0/4 16 32 64/1024 512 256 128",
                &[Right, Left],
                ReasonKind::ForcedMove,
            ),
            (
                "0 32 0 0/16 0 8 0/4 8 64 16/1024 512 256 128",
                &[Right, Left],
                ReasonKind::ForcedMove,
            ),
        ],
    },
    Lesson {
        title_id: "lesson-buried",
        text_id: "lesson-buried-text",
        main_point_id: "rule-buried",
        example_board: "0 0 0 0/0 2 0 0/8 32 16 4/512 2 128 64",
        highlighted_cells: &[13],
        drills: &[
            ("0 0 0 0/0 0 0 0/0 64 0 16/1024 512 4 128", &[Left], ReasonKind::BuriedTile),
            ("0 0 0 0/0 0 0 0/8 0 32 0/64 2 256 1024", &[Right], ReasonKind::BuriedTile),
        ],
    },
    Lesson {
        title_id: "lesson-recover",
        text_id: "lesson-recover-text",
        main_point_id: "rule-return",
        example_board: "0 0 0 2/0 0 0 0/4 8 2 0/0 512 128 32",
        highlighted_cells: &[12, 13],
        drills: &[
            ("0 0 0 2/0 0 0 4/2 8 16 32/0 1024 256 128", &[Left], ReasonKind::MissedCorner),
            ("0 0 0 0/4 16 8 2/1024 256 64 32/0 0 0 2", &[Down], ReasonKind::MissedCorner),
            ("2 4 8 2/8 16 32 2/16 64 8 32/512 256 128 64", &[Up], ReasonKind::NoRoom),
        ],
    },
    Lesson {
        title_id: "lesson-beyond",
        text_id: "lesson-beyond-text",
        main_point_id: "rule-chain",
        example_board: "0 0 0 0/4 2 0 0/8 16 32 64/2048 512 256 128",
        highlighted_cells: &[8, 9, 10, 11],
        drills: &[
            (
                "0 0 0 0/4 2 0 0/0 16 32 128/2048 1024 512 256",
                &[Down, Right],
                ReasonKind::BrokenChain,
            ),
            ("0 0 0 0/16 4 2 0/16 32 64 128/2048 1024 512 256", &[Down], ReasonKind::MissedChain),
        ],
    },
];
