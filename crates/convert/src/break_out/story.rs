//! The dungeon file, and all that the player reads.

use std::collections::BTreeMap;

use turnkey_dungeon_files::title;
use turnkey_prison::Role;
use turnkey_source::plural;

use super::Draft;
use super::legend::Legend;
use super::plot::RoomTile;
use super::regions::OUTSIDE;
use super::security::Staffing;
use super::watch::{Duty, Watcher, Who};
use crate::toml_file::{TomlFile, Value};

const OPENING: &str = "Tonight your cell door has failed to lock.";
const OUTRO: &str =
    "The last door swings shut behind you, and for once you are on the right side of it.";
const ADVICE: &str = "Keep out of the cones of sight. Once the alarm sounds the locked doors stay \
    shut, and a guard who gets hold of you marches you back here.";
/// How far a camera sees, and staff who have other work to do.
const CAMERA_SIGHT: i32 = 5;
const CIVILIAN_SIGHT: i32 = 3;

impl Draft<'_> {
    /// All of it but the tiles and the legend.
    pub(super) fn dungeon_file(&self, par: Option<usize>, legend: &mut Legend) -> TomlFile {
        let (mut file, cell) = (TomlFile::default(), self.wing.cell);
        let mut intro = vec![OPENING.into(), self.briefing(par)];
        match self.plot.cellmate {
            Some(_) => intro.push("Ask your cellmate for the plan.".into()),
            None => intro.extend(self.tips()),
        }
        let par = par.map(|turns| format!(" It can be done unseen in {turns} turns."));
        file.set("format", 2).set("name", format!("Break out: {}", title(self.name)));
        file.set(
            "start",
            Value::spot(&self.names[&cell].id, self.interiors[&cell].local(self.plot.start)),
        );
        file.set("intro", intro.join(" "))
            .set("outro", OUTRO.to_owned() + &par.unwrap_or_default());
        file.include(include_str!("../../content/break_out/rules.toml"));
        // Every objective must be met to win, so a key that the hero can do without must not become
        // one.
        for one in self.plot.keys.iter().filter(|one| !self.plot.may_lack(one.key, OUTSIDE)) {
            file.array_table("objective").set("collect", one.key.item());
            file.set(
                "text",
                format!("Get the {} from {}", one.key.title(), self.phrase(one.place)),
            );
        }
        if let Some(forger) = self.plot.forger {
            file.array_table("objective").set("collect", "forged_pass");
            file.set("text", format!("Buy a forged pass in {}", self.phrase(forger)));
        }
        file.array_table("objective")
            .set("reach", &*self.names[&OUTSIDE].id)
            .set("text", "Get outside");
        let kinds: BTreeMap<_, _> = self.watch.all.iter().map(|one| (one.kind(), one)).collect();
        file.table("enemies");
        file.comment("Nobody can be beaten in a fight, but one blow from behind breaks a camera.");
        for (kind, watcher) in kinds {
            file.set(&kind, self.kind_of(watcher, legend));
        }
        file
    }

    /// How hard the prison is to leave, and why.
    pub(super) fn briefing(&self, par: Option<usize>) -> String {
        let (security, guards) = (&self.security, self.watch.guards_on_duty());
        let cameras = self.watch.all.iter().filter(|watcher| watcher.who == Who::Camera).count();
        let state = match security.staffing() {
            Staffing::Short => "overworked",
            Staffing::Fair => "alert",
            Staffing::Ample => "sharp",
        };
        let mut parts = vec![match guards {
            0 => "No guard is in your way.".into(),
            _ => format!(
                "This prison has {} for {}, so they are {state} and see {} tiles. You must get past {guards}.",
                plural(security.guards, "guard"),
                plural(security.prisoners, "prisoner"),
                security.sight()
            ),
        }];
        if cameras > 0 {
            parts.push(format!("An operator watches {}.", plural(cameras, "camera")));
        } else if !security.cameras.is_empty() && !security.has_operator {
            parts.push("No operator watches the cameras.".into());
        }
        parts.extend(
            (!self.plot.keys.is_empty())
                .then(|| format!("The doors take {}.", plural(self.plot.keys.len(), "key"))),
        );
        if self.plot.forger.is_some() {
            parts.push(format!(
                "Content inmates have more to lose, and {}% are, so their help costs {} of cigarettes{}.",
                security.percent_content(),
                plural(security.price(), "packet"),
                if security.is_searched { ", and daily searches leave none to spare" } else { "" }
            ));
        }
        parts.extend(par.map(|turns| format!("Par is {}.", plural(turns, "turn"))));
        parts.join(" ")
    }

    pub(super) fn write_inmates(&self, file: &mut TomlFile, room: usize) {
        let prisoners = self.prison.people().filter(|person| person.role() == Role::Prisoner);
        let names: Vec<_> = prisoners.take(2).map(|person| person.name()).collect();
        let forger = self.plot.forger.filter(|place| Some(*place) != self.plot.cellmate);
        for (number, place) in [self.plot.cellmate, forger].into_iter().enumerate() {
            let Some(place) = place.filter(|place| place.room == room) else { continue };
            let (is_cellmate, is_forger) = (number == 0, Some(place) == self.plot.forger);
            let part = if is_cellmate { "your cellmate" } else { "the forger" };
            let name = names.get(number).map_or("A friend", String::as_str);
            let mut says = if is_cellmate { self.tips() } else { Vec::new() };
            says.extend(is_forger.then(|| self.offer()));
            file.thing("character", self.interiors[&room].local(place.at));
            file.set("name", format!("{name}, {part}")).set("model", "../models/inmate.toml");
            file.set_lines("says", says);
            if is_forger {
                let price = Value::table([("cigarettes", (self.security.price() as i32).into())]);
                file.set("wants", price).set("gives", "forged_pass");
                file.set("thanks", "That will get you through the last door. You never saw me.");
            }
        }
    }

    /// Where everything is, a page at a time.
    fn tips(&self) -> Vec<String> {
        let mut pages = Vec::new();
        for one in &self.plot.keys {
            let (key, room) = (one.key.title(), self.phrase(one.place));
            pages.push(match self.watch.carrier(one.key) {
                Some(_) => format!(
                    "An officer in {room}, in a white cap, has the {key}. Creep up unseen and pick that pocket."
                ),
                None => format!("Someone has left the {key} lying in {room}."),
            });
        }
        if let Some(forger) = self.plot.forger.filter(|place| Some(*place) != self.plot.cellmate) {
            pages.push(format!(
                "Nobody gets through the last door without a pass. There is a forger in {}, who takes \
                 cigarettes. {}",
                self.phrase(forger),
                self.hiding_places()
            ));
        }
        pages.push(ADVICE.into());
        pages
    }

    fn offer(&self) -> String {
        let price = plural(self.security.price(), "packet");
        format!(
            "A pass for the last door? That will be {price} of cigarettes. {}",
            self.hiding_places()
        )
    }

    fn hiding_places(&self) -> String {
        let mut rooms = Vec::new();
        for room in self.plot.packets.iter().map(|place| self.phrase(*place)) {
            rooms.extend((!rooms.contains(&room)).then_some(room));
        }
        match &rooms[..] {
            [first @ .., last] if !first.is_empty() => {
                format!("Try {} and {last}.", first.join(", "))
            }
            _ => format!("Try {}.", rooms.concat()),
        }
    }

    fn phrase(&self, place: RoomTile) -> &str {
        &self.names[&place.room].phrase
    }

    fn kind_of(&self, watcher: &Watcher, legend: &mut Legend) -> Value {
        let mut keys: Vec<(_, Value)> = Vec::new();
        match watcher.who {
            Who::Camera => {
                keys.extend([
                    ("model", "stock:security_camera".into()),
                    ("watch", CAMERA_SIGHT.into()),
                ]);
                keys.push(("pause", 3.into()));
            }
            Who::Civilian(role) => {
                keys.extend([("model", legend.figure(role).into()), ("life", 9.into())]);
                keys.extend([("shield", "all".into()), ("behaviour", "still".into())]);
                keys.extend([("watch", CIVILIAN_SIGHT.into()), ("pause", 4.into())]);
            }
            Who::Guard => {
                let role = if watcher.key.is_some() { Role::Chief } else { Role::Guard };
                let sight = self.security.sight() as i32;
                let (behaviour, pause) = match watcher.duty {
                    // That is long enough to catch up from the end of the cone, and to step past.
                    Duty::Round { dawdles: true, .. } => ("patrol", sight + 3),
                    Duty::Round { .. } => ("patrol", 2),
                    Duty::Post(_) | Duty::OnCall => ("hunt", 3),
                };
                keys.extend([
                    ("name", watcher.noun().into()),
                    ("model", legend.figure(role).into()),
                ]);
                keys.extend([("life", 9.into()), ("strength", 2.into()), ("shield", "all".into())]);
                keys.extend([("catches", true.into()), ("sight", 30.into())]);
                keys.extend([("behaviour", behaviour.into()), ("watch", sight.into())]);
                keys.push(("pause", pause.into()));
            }
        }
        Value::Table(keys)
    }
}
