//! A walker as it is saved and hashed, whatever its layout in memory.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use turnkey_grid::Pos;

use super::{Errand, Pace, Status, Walker};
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
        // Every field is named, so that a new one cannot be left out of saves and hashes unnoticed.
        let Walker { at, from, end, ticks, class, pace, status, gate, next: _, ref errand } =
            *walker;
        let Errand { goal, asked, ref route } = **errand;
        let (start, route) = (end - u64::from(ticks), route.as_slice().into());
        Self { at, from, start, end, class, pace, status, goal, asked, route, gate }
    }

    fn into_walker(mut self) -> Option<Walker> {
        let mut walker = Walker::new(self.at, self.class, self.end);
        walker.ticks = self.end.checked_sub(self.start)?.try_into().ok()?;
        (walker.from, walker.pace, walker.status) = (self.from, self.pace, self.status);
        walker.gate = self.gate;
        let errand = walker.errand_mut();
        (errand.goal, errand.asked) = (self.goal, self.asked);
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
