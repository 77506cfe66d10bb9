//! Makes a career of a prison that has been running elsewhere, as an import does.

use turnkey_nav::Crowd;

use super::Prison;
use crate::content::{Need, Scenario, Topic, Unlock};
use crate::person_id::PersonId;
use crate::refusal::Refusal;
use crate::rules::Difficulty;
use crate::state::{Setup, Snapshot};
use crate::time::Tick;

/// No event is drawn while the player gets to know the place.
const RESPITE: u64 = 4 * Tick::DAY;

/// What a prison brings with it, apart from its buildings and people.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Handover {
    /// Its balance, if that is not the scenario's starting sum.
    pub money: Option<i64>,
    /// The topics that are done. So are those that they wait for, and those that open its rooms and staff.
    pub researched: Vec<Topic>,
    /// What is known of its prisoners.
    pub prisoners: Vec<(PersonId, Past)>,
}

/// How far a prisoner has come. Whatever is not given comes from the seed.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Past {
    /// The days that they were given, and the ticks of those that they have served.
    pub sentence: Option<(u8, u64)>,
    /// The levels of their needs, from 0 to 100.
    pub needs: Vec<(Need, u8)>,
}

impl Prison {
    /// An empty field at a later time than [`Self::new`] gives.
    #[doc(hidden)]
    pub fn new_at(setup: Setup, now: Tick) -> Result<Self, Refusal> {
        let mut snapshot = Snapshot::empty(setup)?;
        snapshot.state.crowd = Crowd::starting_at(snapshot.tiles.0.extent(), now.0);
        snapshot.state.tick = now;
        Self::restore(snapshot)
    }

    /// Makes a career of a prison that is already running, on the normal difficulty. See
    /// [`Self::begin`] for a new one.
    #[doc(hidden)]
    pub fn take_over(self, scenario: Scenario, handover: &Handover) -> Result<Self, Refusal> {
        let (content, now, mut topics) = (self.content(), self.now(), self.topics_in_use());
        topics.extend(handover.researched.iter().filter_map(|topic| topic.within(content)));
        let mut snapshot = self.begin(scenario, Difficulty::Normal)?.snapshot();
        let state = &mut snapshot.state;
        while let Some(topic) = topics.pop() {
            if state.research.done.insert(topic) {
                topics.extend(topic.after());
            }
        }
        state.crises.next_draw = now + RESPITE;
        if let Some(career) = &mut state.career {
            career.reopen(now.day(), handover.money.unwrap_or(career.money()));
        }
        for (id, Past { sentence, needs }) in &handover.prisoners {
            state.people.prisoners_job(*id).ok_or(Refusal::NotPrisoner(*id))?;
            let inmate = state.people.inmate_mut(*id);
            if let Some((days, served)) = *sentence {
                // Time that was served before the first day comes off the sentence.
                let before = (served.saturating_sub(now.0) / Tick::DAY).min(days.into()) as u8;
                (inmate.admitted, inmate.sentence_days) =
                    (Tick(now.0.saturating_sub(served)), days - before);
            }
            needs.iter().for_each(|(need, level)| inmate.needs.set(content, *need, *level, now));
        }
        Self::restore(snapshot)
    }

    /// The topics that open a room type or a role that is here already.
    fn topics_in_use(&self) -> Vec<Topic> {
        let rooms = self.rooms().all();
        let is_here = |unlock: Unlock| match unlock {
            Unlock::Room(kind) => rooms.iter().any(|room| room.kind == kind),
            Unlock::Role(role) => self.headcount(role) > 0,
            _ => false,
        };
        self.content().topics().filter(|topic| topic.opens().any(is_here)).collect()
    }
}
