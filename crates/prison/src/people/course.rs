//! A prisoner's progress in the programmes.

use serde::{Deserialize, Serialize};

use super::Life;
use crate::content::{Programme, ProgrammeDef};

/// Someone who has failed a test so often does not take that programme again.
const MOST_FAILURES: u8 = 2;

/// How far a prisoner has come in one programme.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Course {
    /// Which programme.
    pub programme: Programme,
    /// The study toward the next test.
    pub minutes: u32,
    /// The tests that they have failed.
    pub failures: u8,
    /// Whether they have passed.
    pub is_passed: bool,
}

impl Course {
    /// Whether they have neither passed nor been turned away.
    pub fn is_open(&self) -> bool {
        !self.is_passed && self.failures < MOST_FAILURES
    }
}

impl Life {
    pub(crate) fn course(&self, programme: Programme) -> Course {
        let found = self.courses.iter().copied().find(|it| it.programme == programme);
        found.unwrap_or(Course { programme, minutes: 0, failures: 0, is_passed: false })
    }

    pub(crate) fn set_course(&mut self, course: Course) {
        self.courses.retain(|it| it.programme != course.programme);
        self.courses.push(course);
    }

    /// One of the gains of a programme, summed over those that they have passed.
    #[inline]
    pub(crate) fn gained(&self, gain: fn(&ProgrammeDef) -> u8) -> i32 {
        self.courses
            .iter()
            .filter(|it| it.is_passed)
            .map(|it| i32::from(gain(it.programme.def())))
            .sum()
    }
}
