//! Events in words.

use turnkey_grid::Dir;

use super::{Event, Game, Status};
use crate::{Door, Fixture, ItemId, Lock, Spot};

impl Game {
    /// What to tell the player about an event of the last command, if it needs words.
    pub fn describe(&self, event: &Event) -> Option<String> {
        let dungeon = self.dungeon();
        Some(match *event {
            Event::Began { retry: true } => "You try again.".into(),
            Event::Began { retry: false } => return dungeon.intro.clone(),
            Event::Entered { to, first: true, .. } => return dungeon.room(to.room).text.clone(),
            Event::Fell { damage, .. } => format!("You fall into a pit, and lose {damage} life."),
            Event::Refused { lock, dir } => self.describe_lock(lock, dir),
            Event::Unlocked { door, .. } => {
                let price = dungeon.room(door.room).doors.get(&door.at)?.price();
                format!("You unlock the door with {}.", dungeon.describe_items(price))
            }
            Event::Opened { empty: true, .. } => "The chest is empty.".into(),
            Event::Found { item, count, .. } => self.describe_find(item, count),
            Event::Trapped { damage, .. } => format!("A trap! You lose {damage} life."),
            Event::Pulled { .. } => "You pull the lever.".into(),
            Event::Pressed { at } if self.ground().block_at(at).is_some() => {
                "A plate clicks.".into()
            }
            Event::Pressed { .. } => "A plate clicks under you.".into(),
            // An alarm may work every door in the dungeon, and its own message tells of that.
            Event::DoorSwitched { door, .. }
                if dungeon
                    .room(door.room)
                    .doors
                    .get(&door.at)
                    .is_some_and(|it| self.heeds_alarm(it)) =>
            {
                return None;
            }
            Event::DoorSwitched { door, open } => {
                self.placed(door, "a door", if open { "opens" } else { "shuts" })
            }
            Event::Shown { spot, there } => {
                self.placed(spot, self.noun(spot), if there { "appears" } else { "vanishes" })
            }
            Event::Read { sign, .. } => match dungeon.room(sign.room).fixtures.get(&sign.at)? {
                Fixture::Sign(text) => text.clone(),
                _ => return None,
            },
            Event::Talked { to, traded, .. } => return self.describe_talk(to, traded),
            Event::Drank { item, healed } => {
                format!("You drink the {}, and regain {healed} life.", dungeon.item(item).title)
            }
            Event::Pushed { filled: true, .. } => "The block fills the pit.".into(),
            Event::Reset { room } => {
                format!("Behind you, {} goes back as it was.", dungeon.room(room).title)
            }
            Event::Groped { .. } => "It is too dark to make that out. You need a light.".into(),
            Event::Discovered { .. } => "A secret door!".into(),
            Event::Broke { wall: true, .. } => "The blast opens a way through the wall.".into(),
            Event::Broke { .. } => "The blast clears the way.".into(),
            Event::Calmed {} => "The alarm stops.".into(),
            Event::ObjectiveMet { index } => {
                format!("Done: {}", dungeon.describe(dungeon.objectives.get(index)?))
            }
            Event::Ended { status: Status::Dead } => "You have died.".into(),
            Event::Ended { .. } => {
                dungeon.outro.clone().unwrap_or_else(|| format!("You have won {}!", dungeon.name))
            }
            _ => return self.describe_fight(event),
        })
    }

    /// The pages that a character said in the last command, in which the hero may have `traded`.
    pub fn speech(&self, to: Spot, traded: bool) -> &[String] {
        let Some(Fixture::Character(character)) = self.dungeon().room(to.room).fixtures.get(&to.at)
        else {
            return &[];
        };
        let is_done = character.trade.as_ref().is_some_and(|trade| match traded {
            true => !trade.wants.is_empty(),
            false => self.stock(to) == 0,
        });
        if is_done && !character.thanks.is_empty() { &character.thanks } else { &character.says }
    }

    /// What is on offer at a tile and for how much, while there is any left.
    #[doc(hidden)]
    pub fn describe_offer(&self, spot: Spot) -> Option<String> {
        let dungeon = self.dungeon();
        let trade = dungeon
            .room(spot.room)
            .fixtures
            .get(&spot.at)?
            .trade()
            .filter(|_| self.stock(spot) > 0)?;
        let [wants, gives] =
            [&trade.wants, &trade.gives].map(|items| dungeon.describe_items(items.iter().copied()));
        match (wants.is_empty(), gives.is_empty()) {
            (true, _) => None,
            (false, true) => Some(format!("Wants {wants}.")),
            (false, false) => Some(format!("Offers {gives} for {wants}.")),
        }
    }

    fn describe_talk(&self, to: Spot, traded: bool) -> Option<String> {
        let fixture = self.dungeon().room(to.room).fixtures.get(&to.at)?;
        let mut parts = Vec::new();
        if let (Fixture::Character(character), pages @ [_, ..]) = (fixture, self.speech(to, traded))
        {
            parts.push(format!("{}: “{}”", character.title, pages.join(" ")));
        }
        match fixture.trade().filter(|trade| !trade.wants.is_empty()) {
            Some(trade) if traded => {
                let price = self.dungeon().describe_items(trade.wants.iter().copied());
                let is_kept = trade.wants.iter().all(|item| self.dungeon().item(*item).reusable);
                parts.push(format!("You {} {price}.", if is_kept { "show" } else { "hand over" }));
            }
            Some(_) if self.stock(to) == 0 && parts.is_empty() => parts.push("Sold out.".into()),
            _ => parts.extend(self.describe_offer(to)),
        }
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    fn describe_lock(&self, lock: Lock, dir: Dir) -> String {
        let (dungeon, hero) = (self.dungeon(), self.hero());
        let door = self.room().doors.get(&hero.at);
        match lock {
            Lock::Sealed | Lock::Hidden => "This door does not open.".into(),
            Lock::Switch => self.describe_switches(hero),
            Lock::Cracked if self.room().beyond(hero.at, dir).is_some() => {
                "A bomb would clear this.".into()
            }
            Lock::Cracked => "The wall is cracked. A bomb would open it.".into(),
            Lock::Key(key) => {
                let price: Vec<_> = door.map_or(vec![key], |door| door.price().collect());
                format!("Locked. It needs {}.", dungeon.describe_items(price))
            }
        }
    }

    /// What works a door that switches hold shut.
    #[doc(hidden)]
    pub fn describe_switches(&self, door: Spot) -> String {
        let (dungeon, progress) = (self.dungeon(), &self.frame.now.progress);
        let room = dungeon.room(door.room);
        let links = room.doors.get(&door.at).into_iter().flat_map(|door| &door.links);
        let unmet: Vec<_> = links.filter(|link| !progress.meets(&[**link])).collect();
        let waits_for =
            |switch, on| unmet.iter().any(|link| Some(link.switch) == switch && link.on == on);
        let fixtures = || dungeon.rooms.iter().flat_map(|room| room.fixtures.values());
        let is_worked_by = |is_kind: fn(&Fixture) -> bool| {
            fixtures().any(|one| {
                is_kind(one) && unmet.iter().any(|link| one.switch() == Some(link.switch))
            })
        };
        if waits_for(dungeon.alarm_switch, false) {
            "This door is shut while the alarm sounds."
        } else if waits_for(room.cleared, true) {
            "This door opens when the room has no enemy left."
        } else if is_worked_by(|one| matches!(one, Fixture::HeldPlate(_))) {
            "This door depends on what weighs on the plates."
        } else if is_worked_by(|one| matches!(one, Fixture::Lever(_) | Fixture::Plate(_))) {
            "A lever or a plate works this door."
        } else {
            "Something else must happen before this door opens."
        }
        .into()
    }

    /// Whether the alarm, and nothing else, shuts a door.
    pub(super) fn heeds_alarm(&self, door: &Door) -> bool {
        matches!(door.links[..], [link] if !link.on && Some(link.switch) == self.dungeon().alarm_switch)
    }

    fn describe_find(&self, id: ItemId, count: usize) -> String {
        let item = self.dungeon().item(id);
        let powers = [
            ("strength +", item.strength),
            ("armour +", item.armour),
            ("heals ", item.heal),
            ("life +", item.life),
            ("shoots for ", item.shot),
            ("blast ", item.blast),
        ];
        let powers = powers.iter().filter(|power| power.1 > 0);
        let powers: Vec<_> = powers.map(|(name, amount)| format!("{name}{amount}")).collect();
        match powers.join(", ") {
            none if none.is_empty() => format!("You find {}.", item.counted(count)),
            powers => format!("You find {} ({powers}).", item.counted(count)),
        }
    }

    /// What a switch shows or hides on a tile.
    fn noun(&self, spot: Spot) -> &'static str {
        let room = self.dungeon().room(spot.room);
        match room.fixtures.get(&spot.at).filter(|_| room.shown.contains_key(&spot.at)) {
            Some(Fixture::Chest { .. }) => "a chest",
            Some(Fixture::Bridge) => "a bridge",
            Some(Fixture::Teleporter(_)) => "a teleporter",
            Some(Fixture::Character(_)) => "someone",
            Some(_) => "something",
            None if room.blocks.contains_key(&spot.at) => "a block",
            None => "a door",
        }
    }

    /// Says what something did, and where if that was not here.
    fn placed(&self, spot: Spot, noun: &str, verb: &str) -> String {
        let capital = noun[..1].to_uppercase() + &noun[1..];
        if spot.room == self.hero().room {
            format!("{capital} {verb}.")
        } else if self.has_visited(spot.room) {
            format!("{capital} {verb} in {}.", self.dungeon().room(spot.room).title)
        } else {
            format!("Somewhere, {noun} {verb}.")
        }
    }
}
