//! What comes by road, for a client to show. No rule depends on these answers.

use turnkey_grid::{Pos, Rect};

use super::Prison;
use crate::career::{self, BETWEEN_BUSES};
use crate::content::{Activity, CrisisKind, Facility, Role, RoomUse};
use crate::jobs::cooking;
use crate::state::Stage;
use crate::time::Tick;

#[doc(hidden)]
impl Prison {
    /// The next moment at which a bus can stop, for the intake or for a transfer.
    #[doc(hidden)]
    pub fn next_bus(&self) -> Tick {
        let scheduled = Tick((self.now().0 / BETWEEN_BUSES + 1) * BETWEEN_BUSES);
        self.next_transfer().map_or(scheduled, |transfer| transfer.min(scheduled))
    }

    /// Whether that bus will bring anyone, as things stand. It looks at every bed.
    #[doc(hidden)]
    pub fn expects_bus(&self) -> bool {
        let when = self.next_bus();
        self.next_transfer() == Some(when) || career::expects_bus(&self.world, when)
    }

    /// When the latest prisoner came, if that was by bus and they have yet to be shown in.
    #[doc(hidden)]
    pub fn last_bus(&self) -> Option<Tick> {
        let latest = self.world.roster.with_role(Role::Prisoner).iter().max()?;
        let inmate = self.world.state.people.inmate(*latest);
        inmate.is_newcomer.then_some(inmate.admitted)
    }

    /// Whether a lorry would come during this hour: a meal is next, and a cook's fridge can be supplied.
    #[doc(hidden)]
    pub fn expects_food(&self) -> bool {
        let is_meal = |when| self.regime().at(when) == Activity::Eat;
        let mut fridges = self.world.places().all(Facility::Fridge);
        is_meal(self.now() + Tick::HOUR)
            && !is_meal(self.now())
            && self.headcount(Role::Cook) > 0
            && fridges.any(|at| cooking::has_supplies(&self.world, at))
    }

    /// A rectangle around the first deliveries area on the ground.
    #[doc(hidden)]
    pub fn deliveries(&self) -> Option<Rect> {
        let first = self.world.places().all(RoomUse::Arrivals).find(|at| at.z == 0)?;
        let room = self.rooms().at(first)?;
        self.rooms().tiles(&room).map(|at: Pos| Rect::at(at.point())).reduce(Rect::union)
    }

    fn next_transfer(&self) -> Option<Tick> {
        let announced = self.crises().iter().filter(|it| it.stage == Stage::Announced);
        let transfers = announced.filter(|it| it.crisis.def().kind == CrisisKind::Transfer);
        transfers.map(|it| it.starts).min()
    }
}
