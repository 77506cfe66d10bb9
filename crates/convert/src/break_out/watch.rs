//! Who keeps watch: guards on their rounds and at their posts, other staff, and cameras.

use turnkey_grid::{Dir, Point};
use turnkey_prison::Role;

use super::regions::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Who {
    Guard,
    /// They raise the alarm, and catch nobody.
    Civilian(Role),
    Camera,
}

pub(super) enum Duty {
    /// Walks to the stops in turn, and back to the start. One who `dawdles` pauses long at each.
    Round { stops: Vec<Point>, dawdles: bool },
    /// Stands, and faces these ways in turn.
    Post(Vec<Dir>),
    /// Comes in when the alarm sounds.
    OnCall,
}

pub(super) struct Watcher {
    pub(super) who: Who,
    pub(super) room: usize,
    pub(super) at: Point,
    pub(super) duty: Duty,
    pub(super) key: Option<Key>,
    /// The ways to face, should the round have to be given up.
    pub(super) outlook: Vec<Dir>,
    /// The stops that the round could start from instead.
    pub(super) other_starts: Vec<Point>,
}

#[derive(Default)]
pub(super) struct Watch {
    pub(super) all: Vec<Watcher>,
}

impl Watcher {
    /// Its kind of enemy.
    pub(super) fn kind(&self) -> String {
        let manner = match self.duty {
            _ if self.who != Who::Guard => "",
            Duty::Round { dawdles: false, .. } => "",
            Duty::Round { .. } => "dawdling_",
            Duty::Post(_) | Duty::OnCall => "posted_",
        };
        format!("{manner}{}", self.noun())
    }

    /// What it is to the player.
    pub(super) fn noun(&self) -> &'static str {
        match self.who {
            Who::Guard if self.key.is_some() => "officer",
            Who::Guard => "guard",
            Who::Civilian(role) => role.name(),
            Who::Camera => "camera",
        }
    }

    fn is_guard_on_duty(&self) -> bool {
        self.who == Who::Guard && !matches!(self.duty, Duty::OnCall)
    }
}

impl Watch {
    pub(super) fn carrier(&self, key: Key) -> Option<&Watcher> {
        self.all.iter().find(|watcher| watcher.key == Some(key))
    }

    pub(super) fn guards_on_duty(&self) -> usize {
        self.all.iter().filter(|watcher| watcher.is_guard_on_duty()).count()
    }

    /// Starts a watcher's round from another of its stops. Says whether one was left to try.
    pub(super) fn start_elsewhere(&mut self, index: usize) -> bool {
        let Watcher { at, duty, other_starts, .. } = &mut self.all[index];
        let (Duty::Round { stops, .. }, Some(start)) = (duty, other_starts.pop()) else {
            return false;
        };
        let first = stops.iter().position(|stop| *stop == start).unwrap_or(0);
        stops.push(*at);
        stops.rotate_left(first);
        *at = stops.remove(0);
        true
    }

    /// Makes a watcher one step easier to pass, and returns what has become of them.
    pub(super) fn ease(&mut self, index: usize) -> &'static str {
        let watcher = &mut self.all[index];
        match &mut watcher.duty {
            Duty::Round { dawdles: dawdles @ false, .. } => {
                *dawdles = true;
                "pauses for longer"
            }
            Duty::Round { .. } => {
                watcher.duty = Duty::Post(watcher.outlook.clone());
                "stands instead of walking"
            }
            Duty::Post(ways) if ways.len() < Dir::ALL.len() => {
                *ways = Dir::ALL.into();
                "looks each way in turn"
            }
            Duty::Post(_) | Duty::OnCall => {
                self.all.remove(index);
                "was left out"
            }
        }
    }
}
