//! Everything that needs the player's attention, grouped by cause.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::rc::Rc;

use super::cause::list;
use super::{Cause, Inquiry, PersonRef, insecure_rooms};
use crate::content::{OBJECT, ROOM};
use crate::people::Job;
use crate::trouble::{self, Census, RIOT_DANGER};
use crate::world::{DIRTY, World};
use crate::{Access, Career, IncidentKind, PersonId, Role, Tick, career};

/// From this danger on, the player is warned.
const TENSE: u8 = 50;
/// Of each kind of alert, this many causes are listed.
const MAX_CAUSES: usize = 12;
const DIRTY_TILES_NOTICED: usize = 30;

/// Something that needs the player's attention.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alert {
    /// How much it matters.
    pub severity: Severity,
    /// A word for its kind, such as `stuck`, `needs` or `escape`.
    pub kind: &'static str,
    /// Who is affected and how, such as "12 prisoners are hungry".
    pub headline: String,
    /// How many people or things it is about.
    pub count: usize,
    /// What is behind it, how to fix it, and where.
    pub cause: Cause,
    /// For an escape or a riot, the moment to go back to: an hour before, if that is still within reach.
    pub rewind_to: Option<Tick>,
}

/// How much an alert matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// It is happening now, or will end the career.
    Emergency,
    /// People are suffering.
    Warning,
    /// It will lead to trouble.
    Notice,
}

impl Severity {
    /// Its name in a script's answers.
    pub fn name(self) -> &'static str {
        ["emergency", "warning", "notice"][self as usize]
    }
}

impl Alert {
    fn new(
        severity: Severity,
        kind: &'static str,
        count: usize,
        headline: String,
        cause: Cause,
    ) -> Self {
        Self { severity, kind, headline, count, cause, rewind_to: None }
    }
}

/// Such as "12 prisoners are hungry: there is no cook. Hire a cook."
impl fmt::Display for Alert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}. {}", self.headline, self.cause, self.cause.fix)
    }
}

pub(super) fn gather(inquiry: &mut Inquiry, earliest: Tick) -> Vec<Alert> {
    let world = inquiry.world;
    let mut alerts = Vec::new();
    alerts.extend(incidents(world, earliest));
    alerts.extend(world.state.career.iter().flat_map(|career| of_career(world, career)));
    for mut group in
        [stuck(inquiry), troubles(inquiry), beds_cut_off(inquiry), invalid_rooms(inquiry)]
    {
        group.sort_by_key(|alert| (alert.severity, std::cmp::Reverse(alert.count)));
        alerts.extend(group.into_iter().take(MAX_CAUSES));
    }
    if world.roster.count(Role::Prisoner) > 0 {
        alerts.extend(security(world).into_iter().chain(upkeep(world)).flatten());
    }
    // A room that is someone's trouble needs no alert of its own.
    let explained: BTreeSet<_> = alerts
        .iter()
        .filter(|alert| alert.kind != "room")
        .map(|alert| alert.cause.clone())
        .collect();
    alerts.retain(|alert| alert.kind != "room" || !explained.contains(&alert.cause));
    alerts.sort_by_key(|alert| alert.severity);
    alerts
}

fn everyone(world: &World) -> impl Iterator<Item = PersonRef<'_>> {
    world.state.people.iter().map(|(id, person)| PersonRef::new(world, id, person))
}

/// "1 prisoner is", or "2 prisoners are".
fn counted(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn stuck(inquiry: &mut Inquiry) -> Vec<Alert> {
    let mut counts: BTreeMap<Rc<Cause>, usize> = BTreeMap::new();
    for cause in everyone(inquiry.world).filter_map(|person| inquiry.why_stuck(person)) {
        *counts.entry(cause).or_default() += 1;
    }
    let alert = |(cause, count): (Rc<Cause>, usize)| {
        Alert::new(
            Severity::Warning,
            "stuck",
            count,
            counted(count, ["person is stuck", "people are stuck"]),
            Cause::clone(&cause),
        )
    };
    counts.into_iter().map(alert).collect()
}

fn troubles(inquiry: &mut Inquiry) -> Vec<Alert> {
    #[derive(Default)]
    struct Affected {
        feelings: Vec<&'static str>,
        people: usize,
        last: Option<PersonId>,
    }
    // By cause, those who will feel it and those who do.
    let mut groups: BTreeMap<Rc<Cause>, [Affected; 2]> = BTreeMap::new();
    for person in everyone(inquiry.world) {
        inquiry.each_trouble(person, |feeling, cause, is_felt| {
            let group = &mut groups.entry(cause.clone()).or_default()[usize::from(is_felt)];
            group.people += usize::from(group.last.replace(person.id) != Some(person.id));
            if !group.feelings.contains(&feeling) {
                group.feelings.push(feeling);
            }
        });
    }
    let alert = |(cause, [soon, now]): (Rc<Cause>, [Affected; 2])| {
        let (severity, group, verbs) = match now.people {
            0 => (Severity::Notice, soon, ["prisoner will be", "prisoners will be"]),
            _ if now.feelings == ["ill or hurt"] => {
                (Severity::Warning, now, ["person is", "people are"])
            }
            _ => (Severity::Warning, now, ["prisoner is", "prisoners are"]),
        };
        let headline = format!(
            "{} {}",
            counted(group.people, verbs),
            list(group.feelings.iter().map(|feeling| (*feeling).to_owned()))
        );
        Alert::new(severity, "needs", group.people, headline, Cause::clone(&cause))
    };
    groups.into_iter().map(alert).collect()
}

/// The beds that cannot be reached from where most prisoners are.
fn beds_cut_off(inquiry: &mut Inquiry) -> Vec<Alert> {
    let (world, class) = (inquiry.world, Access::Prisoner.class());
    let mut crowds = BTreeMap::new();
    for at in world
        .state
        .people
        .inmates()
        .filter(|(_, _, inmate)| !inmate.is_newcomer)
        .map(|(id, ..)| world.position(id))
    {
        crowds.entry(world.map.component(at, class)).or_insert((0, at)).0 += 1;
    }
    let Some((_, from)) = crowds.into_values().max() else { return Vec::new() };
    let mut counts: BTreeMap<Rc<Cause>, usize> = BTreeMap::new();
    for cause in world.places.all(OBJECT.bed).filter_map(|bed| inquiry.route(from, bed, class)) {
        *counts.entry(cause).or_default() += 1;
    }
    let alert = |(cause, count): (Rc<Cause>, usize)| {
        Alert::new(
            Severity::Notice,
            "beds",
            count,
            counted(count, ["bed cannot be reached", "beds cannot be reached"]),
            Cause::clone(&cause),
        )
    };
    counts.into_iter().map(alert).collect()
}

fn invalid_rooms(inquiry: &mut Inquiry) -> Vec<Alert> {
    let rooms = inquiry.invalid_rooms();
    let mut groups = BTreeMap::new();
    for room in rooms.iter() {
        groups.entry((room.kind, room.problems().collect::<Vec<_>>())).or_insert((0, room)).0 += 1;
    }
    let alert = |(count, first)| {
        Alert::new(
            Severity::Notice,
            "room",
            count,
            counted(count, ["room cannot be used", "rooms cannot be used"]),
            Cause::bad_room(first),
        )
    };
    groups.into_values().map(alert).collect()
}

fn incidents(world: &World, earliest: Tick) -> impl Iterator<Item = Alert> {
    let (order, now) = (&world.state.order, world.now());
    let hour_before = move |when: Tick| {
        Some(Tick(when.0.saturating_sub(Tick::HOUR)).max(earliest)).filter(|then| *then < when)
    };
    let worst = trouble::factors(world, &Census::of(world)).into_iter().next();
    let why = worst.map_or("their needs went unmet".into(), |factor| factor.label.to_lowercase());
    let doing = |job: fn(Job) -> bool| {
        everyone(world)
            .filter(move |person| job(person.person.task.job))
            .map(|person| person.at())
            .collect::<Vec<_>>()
    };

    let riot = order.recent(IncidentKind::Riot, now, Tick::DAY).next_back().map(|riot| {
        let rioters = doing(|job| job == Job::Riot);
        let (severity, headline, fix) = match order.riot {
            Some(_) => (
                Severity::Emergency,
                format!(
                    "Riot! {}",
                    counted(rioters.len(), ["prisoner has joined it", "prisoners have joined it"])
                ),
                "Guards must put it down. A lockdown stops others joining.",
            ),
            None => (
                Severity::Notice,
                format!("There was a riot at {}", riot.when),
                "See to the danger level's factors.",
            ),
        };
        let cause = Cause::new(why.clone(), fix).at(rioters.first().copied().unwrap_or(riot.at));
        Alert {
            rewind_to: hour_before(riot.when),
            ..Alert::new(severity, "riot", rioters.len(), headline, cause)
        }
    });
    let escapes: Vec<_> = order.recent(IncidentKind::Escape, now, Tick::DAY).collect();
    let escape = escapes.last().map(|last| {
        let start_of = |who| {
            order.recent(IncidentKind::Breakout, now, 2 * Tick::DAY).rfind(|start| start.who == who)
        };
        let start = start_of(last.who).unwrap_or(last);
        // A breakout is one event, however many follow the first.
        let first = escapes
            .iter()
            .find(|escape| last.when.since(escape.when) <= Tick::HOUR)
            .unwrap_or(last);
        let began = start_of(first.who).unwrap_or(first).when;
        let cause = Cause::new(
            format!("the last ran from {} at {}", start.at, start.when),
            "Close the way out, and meet their needs.",
        )
        .at(start.at);
        let severity = if now.since(last.when) < 3 * Tick::HOUR {
            Severity::Emergency
        } else {
            Severity::Warning
        };
        let headline = counted(escapes.len(), ["prisoner has escaped", "prisoners have escaped"]);
        Alert {
            rewind_to: hour_before(began),
            ..Alert::new(severity, "escape", escapes.len(), headline, cause)
        }
    });
    let live = |kind, job, verbs, fix| {
        let places = doing(job);
        let cause = Cause::new(why.clone(), fix).at(*places.first()?);
        Some(Alert::new(
            Severity::Emergency,
            kind,
            places.len(),
            counted(places.len(), verbs),
            cause,
        ))
    };
    let running = live(
        "running",
        |job| job == Job::Flee,
        ["prisoner is running away", "prisoners are running away"],
        "Guards who see them give chase. Close the way out.",
    );
    let fighting = live(
        "fight",
        |job| matches!(job, Job::Attack(_)),
        ["fight has broken out", "fights have broken out"],
        "A guard within earshot will stop it.",
    );
    let tense = (order.danger >= TENSE && order.riot.is_none()).then(|| {
        let fix = format!("A riot breaks out at {RIOT_DANGER}. See to the danger level's factors, or order a lockdown.");
        Alert::new(Severity::Warning, "danger", 1, format!("The danger level is {}", order.danger), Cause::new(why.clone(), fix))
    });
    [riot, escape, running, fighting, tense].into_iter().flatten()
}

fn security(world: &World) -> [Option<Alert>; 3] {
    let open: Vec<_> = insecure_rooms(world, &world.map).collect();
    let way_out = open.first().map(|room| {
        let severity = if Census::of(world).unhappy > 0 { Severity::Warning } else { Severity::Notice };
        let what = format!("an unhappy prisoner can run from the {} at {} to the map's edge", room.kind, room.at);
        let cause = Cause::new(what, "Fence it in, and use jail or staff doors on the way out. The security overlay shows the gap.").at(room.at);
        Alert::new(severity, "insecure", open.len(), counted(open.len(), ["room is not secure", "rooms are not secure"]), cause)
    });
    let diggers: Vec<_> = world
        .state
        .people
        .inmates()
        .filter(|(id, ..)| trouble::tunnel_progress(world, *id) >= 33)
        .filter_map(|(_, _, inmate)| inmate.bed)
        .collect();
    let tunnel = diggers.first().map(|bed| {
        let cause = Cause::new(
            format!("there is fresh soil near {bed}"),
            "Have guards search the prisoners there.",
        )
        .at(*bed);
        Alert::new(Severity::Warning, "tunnel", diggers.len(), "Someone is digging".into(), cause)
    });
    let unguarded = (world.roster.count(Role::Guard) == 0).then(|| {
        Alert::new(
            Severity::Notice,
            "guards",
            1,
            "Nobody escorts prisoners or stops trouble".into(),
            Cause::no_staff(Role::Guard),
        )
    });
    [way_out, tunnel, unguarded]
}

fn upkeep(world: &World) -> [Option<Alert>; 2] {
    let extent = world.site.extent();
    let worn = extent.chunks().filter_map(|chunk| Some((chunk, world.state.wear.chunk(chunk)?)));
    let dirty = worn.flat_map(|(chunk, tiles)| {
        (0..=u8::MAX)
            .zip(tiles)
            .filter(|(_, wear)| wear.dirt >= DIRTY)
            .map(move |(index, _)| extent.pos(chunk, index))
    });
    let dirty: Vec<_> =
        dirty.take(if world.roster.count(Role::Janitor) == 0 { usize::MAX } else { 0 }).collect();
    let dirt = (dirty.len() >= DIRTY_TILES_NOTICED).then(|| {
        Alert::new(
            Severity::Notice,
            "dirt",
            dirty.len(),
            format!("{} tiles are dirty", dirty.len()),
            Cause::no_staff(Role::Janitor).at(dirty[0]),
        )
    });
    let tired = everyone(world).filter(PersonRef::is_tired).count();
    let no_rest = (tired > 0 && !world.places.is_offered(ROOM.staff_room)).then(|| {
        let headline =
            counted(tired, ["member of staff is tired and slow", "staff are tired and slow"]);
        Alert::new(Severity::Notice, "staff", tired, headline, Cause::no_room(ROOM.staff_room))
    });
    [dirt, no_rest]
}

fn of_career(world: &World, career: &Career) -> impl Iterator<Item = Alert> + use<> {
    const ECONOMISE: &str =
        "Take in more prisoners, meet a grant, fire staff, or demolish what you can spare.";
    let (balance, escaped, is_on) =
        (career::daily_balance(world), world.state.order.escaped, career.ending().is_none());
    let money = match career.bankruptcy().filter(|_| is_on) {
        Some(when) => {
            let cause =
                Cause::new(format!("it goes bankrupt on day {} at {when}", when.day()), ECONOMISE);
            Some(Alert::new(Severity::Emergency, "debt", 1, "The prison is in debt".into(), cause))
        }
        None => (is_on && balance < 0 && career.money() + 2 * balance < 0).then(|| {
            let cause =
                Cause::new(format!("each day costs ${} more than it brings", -balance), ECONOMISE);
            Alert::new(
                Severity::Warning,
                "money",
                1,
                "The money will run out within two days".into(),
                cause,
            )
        }),
    };
    let escapes = (is_on && escaped > 0).then(|| {
        let severity =
            if 2 * escaped >= Career::MAX_ESCAPES { Severity::Emergency } else { Severity::Notice };
        let cause = Cause::new(
            format!("the career is lost at {}", Career::MAX_ESCAPES),
            "Keep the prison secure and its prisoners content.",
        );
        Alert::new(
            severity,
            "escapes",
            escaped as usize,
            counted(escaped as usize, ["escape so far", "escapes so far"]),
            cause,
        )
    });
    let expects_bus = world.now() >= career.first_bus() && career.intake().limit != Some(0);
    let no_stop = (expects_bus && !world.places.is_offered(ROOM.deliveries)).then(|| {
        Alert::new(
            Severity::Notice,
            "intake",
            1,
            "No prisoners can arrive".into(),
            Cause::no_room(ROOM.deliveries),
        )
    });
    [money, escapes, no_stop].into_iter().flatten()
}
