use std::ops::RangeInclusive;

use turnkey_grid::{Dir, Point};

use super::{ItemId, Link, SwitchId};

/// An enemy kind's place in [`Dungeon::kinds`](super::Dungeon::kinds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KindId(pub u16);

/// How an enemy spends its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Behaviour {
    /// Stands its ground, and strikes a hero beside it.
    Guard,
    /// Chases the hero by a shortest way, and strikes when beside them.
    Hunt,
    /// Stands its ground, aims at a hero in a straight line, and shoots on its next turn.
    Shoot,
    /// Walks its round, and strikes a hero beside it.
    Patrol,
    /// Chases the hero, aims when in a straight line, and rushes along it on its next turn.
    Charge,
    /// Keeps away from the hero, and never strikes.
    Flee,
    /// Stands its ground, and never strikes. It may summon, as any enemy may.
    Summon,
    /// Stands its ground, and never strikes. It may watch, as any enemy may.
    Still,
}

/// The blows and arrows that an enemy turns aside, unless it is dazed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shield {
    /// Those from the side that it faces.
    Front,
    /// All of them.
    All,
}

/// A kind of enemy. Each one rolls its own values from these ranges.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EnemyKind {
    /// Its name in files.
    pub name: String,
    /// Its name for players.
    pub title: String,
    /// The damage that defeats it.
    pub life: RangeInclusive<u32>,
    /// The damage of its blows.
    pub strength: RangeInclusive<u32>,
    /// What it takes off the hero's blows.
    pub armour: RangeInclusive<u32>,
    /// How it spends its turn.
    pub behaviour: Behaviour,
    /// The tiles that a shot flies, or from which it starts a charge.
    pub range: u8,
    /// It chases or flees when it is at most this many moves from the hero's tile.
    pub sight: u8,
    /// Whether it winds up for a turn before each blow, so that the hero can step away.
    pub slow: bool,
    /// Whether it winds up for a blow that covers all eight tiles around it.
    pub sweeps: bool,
    /// What it turns aside.
    pub shield: Option<Shield>,
    /// The turns for which it is helpless after an attack that misses.
    pub daze: u8,
    /// Whether a wound makes it jump to the next tile of its round.
    pub blinks: bool,
    /// The length of its cone of sight. With one, it leaves the hero alone until the alarm sounds.
    pub watch: u8,
    /// Whether its blows send the hero back to the start.
    pub catches: bool,
    /// The kind that it calls up.
    pub summons: Option<KindId>,
    /// The most that it has called up at one time.
    pub most: u8,
    /// The turns between two summonings, or the steps that it flees between two rests.
    pub every: u8,
    /// The turns that it waits at each tile of its round, or before it faces another way.
    pub pause: u8,
    /// What each one leaves on its tile.
    pub drops: Vec<ItemId>,
    /// The switch that defeating any one turns on.
    pub switch: Option<SwitchId>,
    /// How it changes as it is wounded, with the most life first.
    pub phases: Vec<Phase>,
}

/// A later part of a fight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phase {
    /// It begins when the enemy is down to this much life.
    pub life: u32,
    /// What the player reads then.
    pub text: Option<String>,
    /// The switch that turns on then.
    pub switch: Option<SwitchId>,
    /// How the enemy fights from then on. Its life, drops, switch and phases are not used.
    pub kind: EnemyKind,
}

/// What one enemy in a room has of its own, besides its kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Post {
    /// The switch that defeating it turns on.
    pub switch: Option<SwitchId>,
    /// What it leaves on its tile, besides what its kind does.
    pub drops: Vec<ItemId>,
    /// How switches must stand for it to be there.
    pub shown: Vec<Link>,
    /// The tiles that it visits in turn, before it goes back to its own. There are at most 100.
    pub round: Vec<Point>,
    /// The way that it faces at first. One that stands still faces each in turn, of at most 100.
    pub facing: Vec<Dir>,
}

impl Behaviour {
    /// Whether it ever walks.
    pub(crate) fn walks(self) -> bool {
        matches!(self, Self::Hunt | Self::Patrol | Self::Charge | Self::Flee)
    }
}

impl EnemyKind {
    /// A weak hunter.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            title: super::spaced(name),
            life: 4..=4,
            strength: 1..=1,
            armour: 0..=0,
            behaviour: Behaviour::Hunt,
            range: 4,
            sight: 100,
            slow: false,
            sweeps: false,
            shield: None,
            daze: 0,
            blinks: false,
            watch: 0,
            catches: false,
            summons: None,
            most: 2,
            every: 3,
            pause: 2,
            drops: Vec::new(),
            switch: None,
            phases: Vec::new(),
        }
    }

    /// How one with so much life left fights.
    pub(crate) fn at_life(&self, life: u32) -> &Self {
        self.phases.iter().rfind(|phase| life <= phase.life).map_or(self, |phase| &phase.kind)
    }

    /// How it fights at first, and in each phase.
    pub(crate) fn forms(&self) -> impl Iterator<Item = &Self> + Clone {
        std::iter::once(self).chain(self.phases.iter().map(|phase| &phase.kind))
    }
}

impl Phase {
    /// A phase that has no text and works no switch.
    pub fn new(life: u32, kind: EnemyKind) -> Self {
        Self { life, text: None, switch: None, kind }
    }
}
