//! What prisoners are meant to be doing.

use super::World;
use crate::content::{Activity, Risk};
use crate::person_id::PersonId;
use crate::state::Regime;

impl World {
    /// The timetable that a prisoner follows.
    #[inline]
    pub(crate) fn regime_of(&self, prisoner: PersonId) -> &Regime {
        self.state.regime_for(self.state.people.inmate(prisoner).category())
    }

    /// What a prisoner should be doing, lockdown and punishment included.
    pub(crate) fn activity_of(&self, prisoner: PersonId) -> Activity {
        let inmate = self.state.people.inmate(prisoner);
        match self.activity_for(inmate.category()) {
            activity @ (Activity::Sleep | Activity::Eat) => activity,
            _ if self.now() < inmate.life.punished_until => Activity::Lockup,
            activity => activity,
        }
    }

    /// What prisoners of a risk should be doing, lockdown included.
    pub(crate) fn activity_for(&self, risk: Risk) -> Activity {
        match self.state.regime_for(risk).at(self.now()) {
            Activity::Sleep => Activity::Sleep,
            _ if self.state.security.locks_down(risk) => Activity::Lockup,
            activity => activity,
        }
    }

    /// What the clock shows, which is what medium risks should be doing.
    pub(crate) fn main_activity(&self) -> Activity {
        self.activity_for(Risk::Medium)
    }
}
