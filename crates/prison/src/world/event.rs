//! What a tick hands out.

use turnkey_grid::Pos;

use crate::content::{Activity, Crisis, Programme, Topic};
use crate::person_id::PersonId;
use crate::state::{Ending, Incident};

/// Something that happened in a tick, for a client's sounds, effects and messages.
///
/// Events are neither saved nor hashed, and no rule depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The timetable has moved on to this activity.
    Bell(Activity),
    /// Someone has come in from outside.
    Arrived(PersonId),
    /// Someone has been released, has escaped, has died, or has ended their visit.
    Left(PersonId),
    /// Something that is also kept in the list of incidents.
    Incident(Incident),
    /// A blow has landed on this person.
    Hurt(PersonId),
    /// A cook has put meals on the table with this north-west tile.
    MealsServed(Pos),
    /// The grant with this index in [`crate::Career::grants`] has been met and paid.
    GrantMet(usize),
    /// The career's money has fallen below zero.
    InDebt,
    /// The career has ended.
    Ended(Ending),
    /// The object, door or fence on this tile has broken.
    Broken(Pos),
    /// The grant with this index has been paid back, as its work was undone.
    GrantForfeited(usize),
    /// A topic has been researched.
    Researched(Topic),
    /// An event has been announced.
    CrisisAnnounced(Crisis),
    /// An event has begun.
    CrisisBegan(Crisis),
    /// An event is over. [`crate::Prison::crises`] has what it came to.
    CrisisEnded(Crisis),
    /// A prisoner has passed a programme.
    Passed(PersonId, Programme),
    /// A prisoner has been granted parole.
    Paroled(PersonId),
    /// Someone who was released has offended again, and is back with this id.
    Returned(PersonId),
}
