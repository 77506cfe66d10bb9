//! What a stay does to a prisoner beyond their needs: the strain of how they are kept, their ties
//! to others, and their history. In rule set 1 nearly all of it stays empty.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use turnkey_grid::Pos;

use super::Course;
use crate::content::{Programme, Risk};
use crate::named::named_enum;
use crate::person_id::PersonId;
use crate::time::Tick;

/// A room of this grade is neither resented nor enjoyed.
pub(crate) const FAIR_GRADE: u8 = 6;
/// Up to this many beds in a room leave their owners some privacy.
pub(crate) const PRIVATE_BEDS: u8 = 2;
const WORST_PRIVACY: i32 = 18;
const FRESH_CLOTHES: i32 = 5;
const FLU: i32 = 15;
const ENTRIES_KEPT: usize = 12;

named_enum! {
    /// What a prisoner can be punished for.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Offence {
        /// Attacking another prisoner.
        Fight = "fight",
        /// Hiding a knife or a tool. Its punishment also deters theft.
        Contraband = "contraband",
        /// Running, digging or cutting a fence.
        Escape = "escape",
        /// Taking part in a riot.
        Riot = "riot",
    }
}

/// Something apart from a need that adds to a prisoner's grievance, or takes from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Strain {
    Room,
    Privacy,
    Crowding,
    Resentment,
    Meals,
    Clothes,
    Therapy,
    Illness,
}

/// What a prisoner resents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Grudge {
    Punished,
    Searched,
    Overworked,
    Demoted,
    Wronged,
    Bereaved,
    Overawed,
    Refused,
}

/// Something that happened to a prisoner here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Happening {
    Attacked(PersonId),
    AttackedBy(PersonId),
    Robbed(PersonId),
    RobbedBy(PersonId),
    Befriended(PersonId),
    LostFriend(PersonId),
    /// The hours of the punishment.
    Punished(Offence, u8),
    Reclassified(Risk),
    Rioted,
    Ran,
    Weakened,
    Visited,
    JoinedGang(u8),
    Passed(Programme),
    Failed(Programme),
    RefusedParole,
    Paroled,
    Released,
    Returned,
    Exposed,
    CaughtFlu,
}

/// Where a prisoner stands in an epidemic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Infection {
    #[default]
    Clear,
    Ill,
    Immune,
}

named_enum! {
    /// Whether a prisoner tells on the others.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum Informant {
        /// They are paid to, and nobody knows.
        Active = "active",
        /// They were found out, and never will again.
        Exposed = "exposed",
    }
}

named_enum! {
    /// How contraband is come by.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    #[non_exhaustive]
    pub enum ContrabandSource {
        /// A knife from a kitchen.
        Kitchen = "kitchen",
        /// A tool from a workbench.
        Workshop = "workshop",
        /// Brought in on the bus.
        Arrival = "arrival",
        /// Passed across a visitor's table.
        Visit = "visit",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Life {
    /// The risk that the player has classified them as, if it differs from the one that they came
    /// with.
    pub(crate) category: Option<Risk>,
    /// The grade of the room with their bed, and its number of beds, as of the last hour.
    pub(crate) grade: Option<u8>,
    pub(crate) beds_in_room: u8,
    /// From 0 to 100, and the last place that added to it.
    pub(crate) crowding: u8,
    pub(crate) crowded_at: Option<Pos>,
    /// From 0 to 100, for punishments, searches, overwork and wrongs done to them.
    pub(crate) resentment: u8,
    /// The last thing that added much to it.
    pub(crate) grudge: Option<Grudge>,
    /// The strain of the last meal that they ate.
    pub(crate) diet: i8,
    /// Whether they were up and about with no guard in sight, as of the last hour.
    pub(crate) is_unwatched: bool,
    /// From 0 to 100, at which they die. Hunger and lack of sleep add to it.
    pub(crate) weakness: u8,
    /// Until then they are in solitary, or else kept in their cell but for meals.
    pub(crate) punished_until: Tick,
    /// Whether their last task ignored sectors, and so may have left them behind a closed one.
    pub(crate) is_astray: bool,
    /// The last day on which they worked, and for how many minutes.
    pub(crate) worked: (u64, u32),
    /// An index into the content's gangs.
    pub(crate) gang: Option<u8>,
    /// Either may have left since.
    pub(crate) friend: Option<PersonId>,
    pub(crate) enemy: Option<PersonId>,
    /// The latest, oldest first.
    pub(crate) history: Arc<[(Tick, Happening)]>,
    pub(crate) courses: Vec<Course>,
    /// Whether the laundry had a uniform for them today.
    pub(crate) has_fresh_clothes: bool,
    pub(crate) infection: Infection,
    pub(crate) informant: Option<Informant>,
    /// How and where they came by what they hide.
    pub(crate) contraband_from: Option<(ContrabandSource, Pos)>,
    /// When they were last heard for parole, and whether they got it.
    pub(crate) heard: Option<Tick>,
    pub(crate) is_paroled: bool,
    /// The sentences that they served here before this one.
    pub(crate) earlier_terms: u8,
}

impl Strain {
    pub(crate) const ALL: [Self; 8] = [
        Self::Room,
        Self::Privacy,
        Self::Crowding,
        Self::Resentment,
        Self::Meals,
        Self::Clothes,
        Self::Therapy,
        Self::Illness,
    ];
}

impl Life {
    /// What one strain adds to their grievance. A good room and good meals take from it.
    #[inline]
    pub(crate) fn strain(&self, strain: Strain) -> i32 {
        match strain {
            Strain::Room => {
                self.grade.map_or(0, |grade| 2 * (i32::from(FAIR_GRADE) - i32::from(grade)))
            }
            Strain::Privacy if !self.is_in_dormitory() => 0,
            Strain::Privacy => WORST_PRIVACY.min(2 + i32::from(self.beds_in_room) / 3),
            Strain::Crowding => i32::from(self.crowding) / 8,
            Strain::Resentment => i32::from(self.resentment) / 3,
            Strain::Meals => self.diet.into(),
            Strain::Clothes => -FRESH_CLOTHES * i32::from(self.has_fresh_clothes),
            Strain::Therapy => -self.gained(|programme| programme.calm),
            Strain::Illness => FLU * i32::from(self.infection == Infection::Ill),
        }
    }

    pub(crate) fn is_in_dormitory(&self) -> bool {
        self.beds_in_room > PRIVATE_BEDS
    }

    pub(crate) fn resent(&mut self, grudge: Grudge, points: u8) {
        // A small grudge does not replace a much larger one as the reason for their resentment.
        if points > 0 && points >= self.resentment / 4 {
            self.grudge = Some(grudge);
        }
        self.resentment = self.resentment.saturating_add(points).min(100);
    }

    pub(crate) fn remember(&mut self, now: Tick, happening: Happening) {
        let kept = &self.history[self.history.len().saturating_sub(ENTRIES_KEPT - 1)..];
        self.history = kept.iter().copied().chain([(now, happening)]).collect();
    }
}
