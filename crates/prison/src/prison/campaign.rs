//! What can be asked about utilities, research, reform, events and the scenario.

use turnkey_grid::{Pos, Rect};

use super::Prison;
use crate::content::{Topic, Unlock, Utility};
use crate::insight::{Factor, Network};
use crate::jobs::sight;
use crate::site::Object;
use crate::state::{Find, Occurrence, Reform};
use crate::time::Tick;
use crate::{career, insight};

impl Prison {
    /// Every network of a utility, in the order of their first tiles. Without utilities there are none.
    pub fn networks(&self, utility: Utility) -> Vec<Network> {
        insight::networks(&self.world, utility)
    }

    /// The network whose line runs under a tile.
    pub fn network_at(&self, utility: Utility, at: Pos) -> Option<Network> {
        insight::network_at(&self.world, utility, at)
    }

    /// Whether an object gets a utility, unless it needs none. [`crate::Inquiry::no_supply`] says why not.
    pub fn is_supplied(&self, object: Object, utility: Utility) -> Option<bool> {
        let needs_it = self.world.supply.is_some() && object.kind.demand(utility).is_some();
        needs_it.then(|| !self.site().lacks(object, utility))
    }

    /// Whether guards and cameras see only a few tiles into this one.
    pub fn is_dark(&self, at: Pos) -> bool {
        self.site().extent().contains(at) && sight::is_dark(&self.world, at)
    }

    /// The topic that something waits for, if it cannot be had yet.
    pub fn lock_on(&self, unlock: Unlock) -> Option<Topic> {
        self.world.limits().lock_on(self.content(), unlock)
    }

    /// The land that may be built on, if that is not all of it.
    pub fn plot(&self) -> Option<Rect> {
        self.world.limits().plot
    }

    /// The totals of work and reform.
    pub fn reform(&self) -> &Reform {
        &self.world.state.reform
    }

    /// What a career pays an informant for a day.
    #[doc(hidden)]
    pub fn informants_pay(&self) -> i64 {
        self.content().prices().informant
    }

    /// The last sixty pieces of contraband that were found, oldest first. Rule set 1 traces none.
    pub fn finds(&self) -> impl DoubleEndedIterator<Item = &Find> + ExactSizeIterator {
        self.world.state.surveillance.finds.iter()
    }

    /// The latest events, oldest first, with those that have only been announced.
    pub fn crises(&self) -> &[Occurrence] {
        &self.world.state.crises.all
    }

    /// The tiles that are burning.
    pub fn fires(&self) -> impl Iterator<Item = Pos> {
        self.world.state.crises.burning()
    }

    /// When the scenario is lost, if it has a last day.
    pub fn deadline(&self) -> Option<Tick> {
        career::deadline(self.rules(), self.career()?)
    }

    /// The sum of [`Self::score`], or 0 for a sandbox.
    #[doc(hidden)]
    pub fn points(&self) -> i64 {
        self.score().iter().flatten().map(|part| i64::from(part.points)).sum()
    }

    /// What a career's score is the sum of. From rule set 2 on, it stands still once the career has ended.
    pub fn score(&self) -> Option<Vec<Factor>> {
        let parts = career::score(&self.world, self.career()?).into_iter();
        Some(
            parts
                .map(|(merit, points)| Factor {
                    label: crate::words::merit_label(merit).into(),
                    points,
                })
                .collect(),
        )
    }
}
