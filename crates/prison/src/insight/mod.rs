//! The answers to questions about a prison: its numbers, its alerts, and the causes behind them.
//! Nothing here changes it.

mod action;
mod alerts;
mod consequences;
mod cut_off;
mod goals;
mod hints;
mod inquiry;
mod labour;
mod obstacles;
mod person;
mod progress;
mod record;
mod room_stats;
mod route;
mod shortage;
mod status;
mod stuck;
mod supply;
mod tunnels;
mod watch;
mod work;

use crate::world::World;
pub use action::Action;
pub use alerts::{Alert, AlertKind, Severity};
pub use consequences::Consequences;
pub(crate) use consequences::consequences;
pub use goals::Progress;
pub(crate) use goals::goals;
pub use inquiry::{Inquiry, Trouble};
pub use labour::Labour;
pub use person::{PersonRef, Pose};
pub use progress::{ProgrammeProgress, TopicProgress};
pub use record::{Record, Story};
pub use room_stats::RoomStats;
pub(crate) use route::route;
pub use status::{Factor, Status};
pub use supply::Network;
pub(crate) use supply::{network_at, networks};
pub use tunnels::Tunnel;
pub(crate) use tunnels::tunnels;
pub use watch::Staffing;
pub(crate) use watch::{staffing, view_from, watched};
pub use work::{WorkKind, WorkOrder};

pub(crate) fn everyone(world: &World) -> impl Iterator<Item = PersonRef<'_>> {
    world.state.people.iter().map(|(id, person)| PersonRef::new(world, id, person))
}
