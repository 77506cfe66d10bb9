//! The chain of goals that teaches the game and ends it.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Career;
use super::intake::REFORMED;
use crate::content::OBJECT;
use crate::insight::insecure_rooms;
use crate::world::World;
use crate::{Access, Account, IncidentKind, ObjectKind, Role, RoomType, Tick, content};

/// Below this danger, the prison counts as calm.
const CALM: u8 = 20;

/// A set of goals, and the money for meeting them all at once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grant {
    /// A few words.
    pub title: String,
    /// What to do, and how.
    pub text: String,
    /// What it pays.
    pub reward: i64,
    /// Whether the buses start when it is reached.
    #[serde(default)]
    opens_intake: bool,
    goals: Vec<Goal>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Goal {
    Rooms {
        #[serde(rename = "type")]
        kind: RoomType,
        count: usize,
    },
    Objects {
        kind: ObjectKind,
        count: usize,
    },
    Staff {
        role: Role,
        count: usize,
    },
    Beds(usize),
    UpstairsBeds(usize),
    Prisoners(usize),
    Reformed(usize),
    CalmHours(usize),
    Secure,
}

/// How far one goal of a grant has come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// What is counted, such as "Beds in valid rooms".
    pub label: String,
    /// How many there are.
    pub have: usize,
    /// How many it takes.
    pub want: usize,
    /// The room to build for it, if it asks for one.
    pub room: Option<RoomType>,
    /// The object to place for it, if it asks for one.
    pub object: Option<ObjectKind>,
    /// Whom to hire for it, if it asks for staff.
    pub role: Option<Role>,
    /// Whether it asks for the ways out to be closed.
    pub is_security: bool,
}

impl Grant {
    /// The whole chain. Meeting the last wins the career.
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            grant: Vec<Grant>,
        }
        static FILE: LazyLock<File> =
            LazyLock::new(|| content::parse(include_str!("../../content/grants.toml")));
        &FILE.grant
    }
}

impl Progress {
    /// Whether the goal is met.
    pub fn is_met(&self) -> bool {
        self.have >= self.want
    }
}

/// The goals of the current grant, each measured when it is asked for.
pub(crate) fn progress(world: &World) -> impl Iterator<Item = Progress> {
    world.state.career.iter().flat_map(move |career| {
        career
            .grant()
            .into_iter()
            .flat_map(|grant| &grant.goals)
            .map(move |goal| measure(world, career, *goal))
    })
}

/// Calm hours count only while the grant's other goals are met.
pub(super) fn watch_calm(world: &mut World) {
    let (now, order) = (world.now(), &world.state.order);
    let Some(career) = &world.state.career else { return };
    let goals = || career.grant().into_iter().flat_map(|grant| &grant.goals);
    let is_about_calm = |goal: &Goal| matches!(goal, Goal::CalmHours(_));
    let is_calm = goals().any(is_about_calm)
        && order.danger < CALM
        && order.recent(IncidentKind::Escape, now, Tick::MINUTE).next().is_none()
        && goals().all(|goal| is_about_calm(goal) || measure(world, career, *goal).is_met());
    if let Some(career) = world.state.career.as_mut().filter(|_| !is_calm) {
        career.calm_since = now;
    }
}

pub(super) fn award(world: &mut World) {
    let is_met = progress(world).all(|goal| goal.is_met());
    let now = world.now();
    let Some(career) =
        world.state.career.as_mut().filter(|career| is_met && career.ending.is_none())
    else {
        return;
    };
    let Some(grant) = career.grant() else { return };
    (career.grants_met, career.calm_since) = (career.grants_met + 1, now);
    if career.grant().is_some_and(|next| next.opens_intake) {
        career.first_bus = Tick(0);
    }
    world.book(Account::Grants, grant.reward);
}

fn measure(world: &World, career: &Career, goal: Goal) -> Progress {
    let beds = || world.places.all(OBJECT.bed);
    let (label, have, want) = match goal {
        Goal::Rooms { kind, count } => {
            let valid = world
                .rooms
                .all()
                .iter()
                .filter(|room| room.kind == kind && room.is_valid())
                .count();
            (format!("{} ready for use", kind.def().label), valid, count)
        }
        Goal::Objects { kind, count } => {
            let objects =
                world.site.extent().chunks().flat_map(|chunk| world.site.objects_in(chunk));
            (
                format!("{} placed", kind.def().label),
                objects.filter(|object| object.kind == kind).count(),
                count,
            )
        }
        Goal::Staff { role, count } => (
            format!("Hire {count} {}{}", role.name(), if count == 1 { "" } else { "s" }),
            world.roster.count(role),
            count,
        ),
        Goal::Beds(count) => ("Beds in valid rooms".into(), beds().count(), count),
        Goal::UpstairsBeds(count) => {
            ("Beds above the ground level".into(), beds().filter(|bed| bed.z > 0).count(), count)
        }
        Goal::Prisoners(count) => ("Prisoners".into(), world.roster.count(Role::Prisoner), count),
        Goal::Reformed(count) => (
            format!("Released with under {REFORMED}% chance of reoffending"),
            career.reformed as usize,
            count,
        ),
        Goal::CalmHours(count) => {
            let hours = world.now().since(career.calm_since) / Tick::HOUR;
            (format!("Hours held, with danger below {CALM} and no escape"), hours as usize, count)
        }
        Goal::Secure => {
            let has_gate = beds().any(|bed| world.map.reaches_edge(bed, Access::Guard.class()));
            let is_secure = has_gate && insecure_rooms(world, &world.map).next().is_none();
            ("A gate, and no way out".into(), is_secure.into(), 1)
        }
    };
    let room = if let Goal::Rooms { kind, .. } = goal { Some(kind) } else { None };
    let role = if let Goal::Staff { role, .. } = goal { Some(role) } else { None };
    let object = match goal {
        Goal::Objects { kind, .. } => Some(kind),
        Goal::Beds(_) | Goal::UpstairsBeds(_) => Some(OBJECT.bed),
        _ => None,
    };
    Progress { label, have, want, room, object, role, is_security: matches!(goal, Goal::Secure) }
}
