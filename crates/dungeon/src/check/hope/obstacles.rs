//! Whether the hero might get past each kind of obstacle, with all that has been reached so far.

use super::Prospect;
use crate::check::pushes::{Demand, NEVER, Weights};
use crate::check::workers::Worker;
use crate::rules::Mark;
use crate::{Behaviour, Door, Fixture, Link, Spot, SwitchId, TileType};

impl Prospect<'_> {
    fn might_be(&self, switch: SwitchId, on: bool) -> bool {
        let turns_off = |worker: &Worker| matches!(worker, Worker::Lever(_) | Worker::Alarm);
        match on {
            true => self.on.contains(&switch),
            false => {
                !self.progress.has(Mark::On(switch))
                    || self.hope.workers.all(switch).iter().any(turns_off)
            }
        }
    }

    fn might_meet<'l>(&self, links: impl IntoIterator<Item = &'l Link>) -> bool {
        links.into_iter().all(|link| self.might_be(link.switch, link.on))
    }

    /// Whether some switches might be on together.
    pub(super) fn might_hold(
        &self,
        switches: impl Iterator<Item = SwitchId> + Clone,
        weights: Weights,
    ) -> bool {
        let mut demand = Demand::new(&self.hope.workers, switches.clone(), weights);
        demand.keep_rooms(|room| self.hope.dungeon.room(room).enemies.is_empty());
        switches.into_iter().all(|switch| self.might_be(switch, true))
            && self.hope.pushes.cost(self.progress, &demand) < NEVER
    }

    pub(super) fn might_cross(&self, spot: Spot) -> bool {
        let (ground, at) = (self.ground(spot.room), spot.at);
        let (fixture, shown) = (ground.room.fixtures.get(&at), ground.room.shown.get(&at));
        let might_go =
            || shown.into_iter().flatten().any(|link| self.might_be(link.switch, !link.on));
        let is_clear = fixture
            .is_none_or(|one| !one.blocks() || matches!(one, Fixture::Rubble(_)) || might_go());
        let is_firm = !ground.is_hole(at)
            || fixture == Some(&Fixture::Bridge) && self.might_meet(shown.into_iter().flatten())
            || ground.room.resets && ground.room.is(at, TileType::Crumbling)
            || self.hope.pushes.can_reach(ground, at);
        is_clear && is_firm
    }

    pub(super) fn might_pass(&self, spot: Spot, door: &Door) -> bool {
        let links = door.links.iter().chain(&door.shown);
        let wanted_on = links.clone().filter(|link| link.on).map(|link| link.switch);
        let is_paid = !self.ground(spot.room).is_locked(spot.at)
            || door.price().all(|item| self.items.contains(&item));
        self.has_tile(spot)
            && !self.sealed.contains(&spot)
            && is_paid
            && self.might_meet(links)
            && self.might_hold(wanted_on, Weights::ForDoor(spot))
    }

    pub(super) fn might_use(&self, spot: Spot, fixture: &Fixture) -> bool {
        let ground = self.ground(spot.room);
        let is_pressed = matches!(fixture, Fixture::Plate(_) | Fixture::HeldPlate(_))
            && self.hope.pushes.can_reach(ground, spot.at);
        let is_spent = self.progress.has(Mark::Opened(spot))
            || fixture.trade().is_some() && ground.stock(spot.at) == 0;
        let mut wants = fixture.trade().into_iter().flat_map(|trade| &trade.wants);
        (is_pressed || self.is_beside(spot))
            && !is_spent
            && self.might_meet(ground.room.shown.get(&spot.at).into_iter().flatten())
            && wants.all(|item| self.items.contains(item))
    }

    /// One that the hero cannot walk up to may still be shot, be spiked, charge or jump.
    pub(super) fn might_defeat(&self, enemy: Spot) -> bool {
        let (dungeon, room) = (self.hope.dungeon, self.ground(enemy.room).room);
        let is_armed =
            self.items.iter().any(|item| dungeon.item(*item).shot + dungeon.item(*item).blast > 0);
        let mut forms = dungeon.kinds.iter().flat_map(|kind| kind.forms());
        let is_wild = forms.any(|kind| kind.blinks || kind.behaviour == Behaviour::Charge);
        self.might_meet(room.posts.get(&enemy.at).into_iter().flat_map(|post| &post.shown))
            && (self.hope.ignores_enemies
                || self.is_beside(enemy)
                || is_armed
                || room.has(TileType::Spikes)
                || is_wild)
    }
}
