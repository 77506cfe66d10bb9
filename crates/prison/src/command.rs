//! The commands, and how those that are not about building are carried out.

use turnkey_grid::Pos;

use crate::build::Edit;
use crate::content::OBJECT;
use crate::people::Job;
use crate::routine::rouse_prisoners;
use crate::world::World;
use crate::{Activity, Build, Door, Intake, Lock, PersonId, Role, Structure, Tally, Tick, Tile};

/// The most people in a prison at once.
const MAX_PEOPLE: usize = 200_000;
/// The most people over a whole game, as ids are never used again.
const MAX_IDS: usize = 1_000_000;
const MAX_NAME: usize = 60;

/// All that a player, a script or a test can do to a prison, apart from letting time pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Command {
    /// Changes what is built.
    Build(Build),
    /// Takes back the last build command.
    Undo,
    /// Builds again what was last undone.
    Redo,
    /// Sets tiles outright, for a sum in a career. It is how a replay repeats an undo, and it ends the history.
    Restore { tiles: Vec<(Pos, Tile)>, cost: i64 },
    /// Sets the lock of the door on a tile.
    Lock(Pos, Lock),
    /// Adds people, in the sandbox only.
    Spawn { role: Role, at: Pos, count: u32 },
    /// Adds a member of staff, who is paid in a career.
    Hire { role: Role, at: Pos },
    /// Removes a member of staff.
    Fire(PersonId),
    /// Has people drop their routine, walk to a tile and wait there.
    Send(Who, Pos),
    /// Returns people who were sent to their routine.
    Release(Who),
    /// Sets the hours from `from` up to `to`, which may lie past midnight.
    Regime { from: u8, to: u8, activity: Activity },
    /// Has guards search prisoners.
    Search(Who),
    /// Keeps prisoners in their cells, whatever the regime says, or ends that.
    Lockdown(bool),
    /// Says which prisoners a career accepts.
    Intake(Intake),
    /// Gives someone a name of up to 60 characters.
    Rename(PersonId, String),
    /// Gives a prisoner the bed on a tile. Its owner, if any, finds another.
    AssignBed(PersonId, Pos),
}

/// The people whom a command is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    /// Everyone to whom it can apply.
    All,
    /// These, each of whom must exist.
    These(Vec<PersonId>),
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The counts of a build command, an undo or a redo.
    Built(Tally),
    /// How many doors, people or hours it changed.
    Changed(u64),
    /// The people whom it added.
    Added(Vec<PersonId>),
}

/// Why a command could not be carried out. The prison is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what it means")]
pub enum Refusal {
    #[error("a map is 8 to 1,024 tiles a side, on 1 to 16 levels")]
    BadSize,
    #[error("{0} is outside the map")]
    OutsideMap(Pos),
    #[error("nobody can stand at {0}")]
    NotWalkable(Pos),
    #[error("there is no door at {0}")]
    NoDoor(Pos),
    #[error("there is no bed at {0}")]
    NoBed(Pos),
    #[error("there is nobody with the id {0}")]
    Nobody(PersonId),
    #[error("only guards, cooks, doctors and janitors are hired and fired")]
    NotStaff,
    #[error("person {0} is not a prisoner")]
    NotPrisoner(PersonId),
    #[error("a prison holds at most 200,000 people at once, and a million in all")]
    TooManyPeople,
    #[error("an hour is a number from 0 to 24")]
    BadHour,
    #[error("a name is 1 to 60 characters on one line, with no double quotes")]
    BadName,
    #[error("this works only in the sandbox; in a career, hire staff and accept prisoners")]
    SandboxOnly,
    #[error("this works only in a career")]
    CareerOnly,
    #[error("there is no money for a day's wages")]
    NoMoney,
    #[error("a tile is written FLOOR/STRUCTURE/ROOM, such as concrete/wall:brick/-")]
    NotATile,
    #[error("what would stand at {0} cannot be built there")]
    Unbuildable(Pos),
    #[error("the game can go back as far as tick {}, and not forward", .0.0)]
    OutOfReach(Tick),
    /// A snapshot holds something that no game could have come to.
    #[error("{0}")]
    Inconsistent(String),
}

impl From<Build> for Command {
    fn from(build: Build) -> Self {
        Self::Build(build)
    }
}

impl From<PersonId> for Who {
    fn from(id: PersonId) -> Self {
        Self::These(vec![id])
    }
}

pub(crate) fn room_for(world: &World, count: u32) -> Result<(), Refusal> {
    let (present, ever) = (world.roster.everyone(), world.state.people.next_id().0 as usize);
    let fits = present + count as usize <= MAX_PEOPLE && ever + count as usize <= MAX_IDS;
    fits.then_some(()).ok_or(Refusal::TooManyPeople)
}

pub(crate) fn lock(world: &mut World, pos: Pos, lock: Lock) -> Result<Outcome, Refusal> {
    let before = world.site.tile(pos);
    let door = before.door().ok_or(Refusal::NoDoor(pos))?;
    let after = Tile { structure: Some(Structure::Door(Door { lock, ..door })), ..before };
    if after != before {
        world.write(&[Edit { pos, before, after }]);
    }
    Ok(Outcome::Changed((after != before).into()))
}

pub(crate) fn spawn(
    world: &mut World,
    role: Role,
    at: Pos,
    count: u32,
) -> Result<Outcome, Refusal> {
    if world.state.career.is_some() {
        return Err(Refusal::SandboxOnly);
    }
    add(world, role, at, count)
}

pub(crate) fn hire(world: &mut World, role: Role, at: Pos) -> Result<Outcome, Refusal> {
    let wage = role.wage().ok_or(Refusal::NotStaff)?;
    if world.state.career.as_ref().is_some_and(|career| career.money() < wage) {
        return Err(Refusal::NoMoney);
    }
    add(world, role, at, 1)
}

fn add(world: &mut World, role: Role, at: Pos, count: u32) -> Result<Outcome, Refusal> {
    on_map(world, at)?;
    if !world.site.is_walkable(at) {
        return Err(Refusal::NotWalkable(at));
    }
    room_for(world, count)?;
    Ok(Outcome::Added((0..count).map(|_| world.admit(role, at, None)).collect()))
}

pub(crate) fn fire(world: &mut World, id: PersonId) -> Result<Outcome, Refusal> {
    if !world.state.people.get(id).ok_or(Refusal::Nobody(id))?.role.is_staff() {
        return Err(Refusal::NotStaff);
    }
    world.dismiss(id);
    Ok(Outcome::Changed(1))
}

pub(crate) fn send(world: &mut World, who: &Who, to: Pos) -> Result<Outcome, Refusal> {
    on_map(world, to)?;
    // In a career, those who have thrown off the rules take no orders.
    let obeys = |world: &World, id| {
        world.state.career.is_none() || !world.state.people[id].task.job.is_unruly()
    };
    each(world, who, obeys, |world, id| world.set_off(id, Job::Sent, to, None))
}

pub(crate) fn release(world: &mut World, who: &Who) -> Result<Outcome, Refusal> {
    each(
        world,
        who,
        |world, id| world.state.people[id].task.job == Job::Sent,
        |world, id| world.stand(id, Job::Idle, 1),
    )
}

pub(crate) fn search(world: &mut World, who: &Who) -> Result<Outcome, Refusal> {
    let is_unsuspected = |world: &World, id| {
        world.state.people[id].inmate.as_ref().is_some_and(|inmate| !inmate.is_suspected)
    };
    each(world, who, is_unsuspected, |world, id| {
        world.state.people.inmate_mut(id).is_suspected = true;
        if world.state.people[id].task.job.is_routine() {
            world.wake_in(id, 1);
        }
    })
}

pub(crate) fn regime(
    world: &mut World,
    from: u8,
    to: u8,
    activity: Activity,
) -> Result<Outcome, Refusal> {
    if from.max(to) > 24 {
        return Err(Refusal::BadHour);
    }
    let changed = world.state.regime.set(from, to, activity);
    if changed > 0 {
        rouse_prisoners(world);
    }
    Ok(Outcome::Changed(changed))
}

pub(crate) fn lockdown(world: &mut World, is_on: bool) -> Outcome {
    let changed = std::mem::replace(&mut world.state.order.lockdown, is_on) != is_on;
    if changed {
        rouse_prisoners(world);
    }
    Outcome::Changed(changed.into())
}

pub(crate) fn intake(world: &mut World, intake: Intake) -> Result<Outcome, Refusal> {
    world.state.career.as_mut().ok_or(Refusal::CareerOnly)?.accept(intake);
    Ok(Outcome::Changed(1))
}

pub(crate) fn rename(world: &mut World, id: PersonId, name: &str) -> Result<Outcome, Refusal> {
    world.state.people.get(id).ok_or(Refusal::Nobody(id))?;
    let name = name.trim();
    // A replay must be able to write it in quotes.
    if !(1..=MAX_NAME).contains(&name.chars().count())
        || name.contains(|letter: char| letter.is_control() || "\"”".contains(letter))
    {
        return Err(Refusal::BadName);
    }
    world.state.people[id].name = Some(name.into());
    Ok(Outcome::Changed(1))
}

pub(crate) fn assign_bed(world: &mut World, id: PersonId, at: Pos) -> Result<Outcome, Refusal> {
    world
        .state
        .people
        .get(id)
        .ok_or(Refusal::Nobody(id))?
        .inmate
        .as_ref()
        .ok_or(Refusal::NotPrisoner(id))?;
    let bed = world
        .site
        .object_at(at)
        .filter(|object| object.kind == OBJECT.bed)
        .ok_or(Refusal::NoBed(at))?
        .at;
    if let Some(holder) = world.places.holder(bed) {
        world.evict(holder, bed);
    }
    if let Some(old) = world.state.people.inmate(id).bed {
        world.evict(id, old);
    }
    world.set_bed(id, Some(bed));
    Ok(Outcome::Changed(1))
}

fn on_map(world: &World, pos: Pos) -> Result<(), Refusal> {
    world.site.extent().contains(pos).then_some(()).ok_or(Refusal::OutsideMap(pos))
}

/// Acts on those of the people to whom the command applies, and counts them.
fn each(
    world: &mut World,
    who: &Who,
    applies: impl Fn(&World, PersonId) -> bool,
    act: impl Fn(&mut World, PersonId),
) -> Result<Outcome, Refusal> {
    let mut ids = match who {
        Who::All => world.state.people.iter().map(|(id, _)| id).collect(),
        Who::These(ids) => ids.clone(),
    };
    if let Some(missing) = ids.iter().find(|id| world.state.people.get(**id).is_none()) {
        return Err(Refusal::Nobody(*missing));
    }
    ids.retain(|id| applies(world, *id));
    ids.iter().for_each(|id| act(world, *id));
    Ok(Outcome::Changed(ids.len() as u64))
}
