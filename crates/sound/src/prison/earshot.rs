//! A look at who is within earshot.

use turnkey_prison::{PersonId, Pose, Prison};

use super::Listener;

/// Only so many people are asked what they are doing. They stand for the rest.
const MOST_ASKED: usize = 128;
/// The steps and work of so many of the nearest can be told apart.
const MOST_FOLLOWED: usize = 12;
const MOST_FIRES: usize = 4_096;

/// What is going on within earshot. Making it reads everyone's tile, so a large prison's is best
/// made in the background.
///
/// Each count is weighted by how near the middle of the view its people or tiles are.
#[derive(Debug, Default)]
pub struct Earshot {
    pub(super) awake: f32,
    pub(super) unruly: f32,
    pub(super) burning: f32,
    /// The nearest people who are up and about on the listener's level.
    pub(super) nearest: Vec<PersonId>,
    asked: usize,
}

impl Earshot {
    /// The seconds for which one is good.
    pub const SECONDS: f64 = 0.5;

    /// Of the prison as it is now.
    pub fn of(prison: &Prison, listener: &Listener) -> Self {
        let walkers = prison.crowd().walkers();
        let mut near: Vec<_> = walkers
            .map(|(id, walker)| (listener.presence(walker.at()), PersonId(id)))
            .filter(|(presence, _)| *presence > 0.0)
            .collect();
        let burning = prison.fires().take(MOST_FIRES).map(|at| listener.presence(at)).sum();
        let mut earshot = Self { burning, ..Self::default() };
        let stride = near.len().div_ceil(MOST_ASKED).max(1);
        for &(presence, id) in near.iter().step_by(stride) {
            let Some(person) = prison.person(id) else { continue };
            let weight = presence * stride as f32;
            earshot.awake += if matches!(person.pose(), Pose::Lie(_)) { 0.0 } else { weight };
            earshot.unruly += if person.is_unruly() { weight } else { 0.0 };
            earshot.asked += 1;
        }
        if listener.detail() > 0.0 {
            if near.len() > MOST_ASKED {
                near.select_nth_unstable_by(MOST_ASKED, |a, b| b.0.total_cmp(&a.0));
                near.truncate(MOST_ASKED);
            }
            near.sort_by(|a, b| b.0.total_cmp(&a.0));
            let people = near.iter().filter_map(|(_, id)| prison.person(*id));
            let busy = people.inspect(|_| earshot.asked += 1).filter(|person| {
                let is_walking = prison.now().0 <= person.stride().end;
                person.at().z == listener.level
                    && (is_walking || matches!(person.pose(), Pose::Work(_)))
            });
            earshot.nearest = busy.map(|person| person.id()).take(MOST_FOLLOWED).collect();
        }
        earshot
    }

    /// How many people were asked what they are doing, which is the dear part of listening.
    pub fn asked(&self) -> usize {
        self.asked
    }
}
