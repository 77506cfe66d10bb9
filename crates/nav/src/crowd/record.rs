//! A walker as it is saved and hashed, whatever its layout in memory.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use turnkey_grid::Pos;

use super::{Pace, Status, Walker};
use crate::Class;
use crate::spot::Spot;

#[derive(Hash, Serialize, Deserialize)]
struct Record<'a> {
    at: Spot,
    from: Spot,
    start: u64,
    end: u64,
    class: Class,
    pace: Pace,
    status: Status,
    goal: Option<Pos>,
    asked: Option<u64>,
    route: Cow<'a, [Spot]>,
    gate: Option<Spot>,
}

impl<'a> Record<'a> {
    fn of(walker: &'a Walker) -> Self {
        let Walker { at, from, end, class, pace, status, gate, .. } = *walker;
        let (start, goal, asked) = (walker.stride().start, walker.goal(), walker.errand.asked);
        let route = walker.route().into();
        Self { at, from, start, end, class, pace, status, goal, asked, route, gate }
    }

    fn into_walker(mut self) -> Option<Walker> {
        let mut walker = Walker::new(self.at, self.class, self.end);
        walker.ticks = self.end.checked_sub(self.start)?.try_into().ok()?;
        (walker.from, walker.pace, walker.status) = (self.from, self.pace, self.status);
        (walker.errand.goal, walker.errand.asked, walker.gate) = (self.goal, self.asked, self.gate);
        self.route.to_mut().reverse();
        walker.reroute(0, &self.route);
        Some(walker)
    }
}

impl Hash for Walker {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        Record::of(self).hash(hasher);
    }
}

impl Serialize for Walker {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Record::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Walker {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let walker = Record::deserialize(deserializer)?.into_walker();
        walker.ok_or_else(|| D::Error::custom("a walker's step is damaged"))
    }
}
