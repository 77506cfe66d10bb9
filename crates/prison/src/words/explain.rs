//! The words for each reason. Those that take more than a sentence or two have their own modules.

use super::cause::{Words, say};
use super::grammar::{a_role, counted};
use super::labels::{goal_label, hazard_label};
use super::{Reason, Unrest, events, keeping, room, route, shortage, supply};
use crate::content::{CALM, Content, Need};
use crate::jobs::dispatch::PRISONERS_PER_GUARD;
use crate::security::RIOT_DANGER;

const ECONOMISE: &str =
    "Take in more prisoners, meet a grant, fire staff, or demolish what you can spare.";
const SEE_TO_FACTORS: &str = "See to the danger level's factors.";

impl Reason {
    pub(super) fn words(&self, content: Content) -> Words {
        match *self {
            Self::NoRoom(kind) => room::no_room(kind),
            Self::NoObject(kind) => (
                format!("there is no {kind} in a valid room"),
                format!("Place {} in a room that prisoners can reach.", kind.with_article()),
            ),
            Self::NoStaff(role) => {
                (format!("there is no {role}"), format!("Hire {}.", a_role(role)))
            }
            Self::NotInRegime(activity, risk) => (
                format!(
                    "the {}regime has no `{}` hour",
                    risk.map_or(String::new(), |it| format!("{}-risk ", it.name())),
                    activity.name()
                ),
                format!("Paint some `{}` hours in the timetable.", activity.name()),
            ),
            Self::NoFreeBed { has_holding_cell: true } => say(
                "there is no free bed",
                "They sleep in the holding cell. Build more cells, or a dormitory.",
            ),
            Self::NoFreeBed { has_holding_cell: false } => say(
                "there is no free bed",
                "Build cells or a dormitory, or a holding cell for them to sleep in meanwhile.",
            ),

            Self::BadRoom(room, ref hints) => room::bad_room(room, hints),
            Self::HemmedIn(kind, room) => say(
                format!("nobody can get at the {kind} in the {room}"),
                "Leave a free tile beside it.",
            ),
            Self::Neglected(kind, at) => {
                let keeper = kind.def().upkeep.map_or("member of staff", |it| it.role.name());
                (format!("the {kind} at {at} is neglected"), format!("Have a {keeper} tend it."))
            }
            Self::BedOutsideCell(at) => say(
                format!("the bed at {at} is in no cell or dormitory"),
                "Fill its room as a cell.",
            ),
            Self::Broken(kind, at) => say(format!("the {kind} at {at} is broken"), "Repair it."),
            Self::NoAisle(at) => say(
                format!("the bed at {at} has no aisle"),
                "Leave a free tile along one of its sides.",
            ),
            Self::NeedsRepair(condition, price) => keeping::needs_repair(condition, price),
            Self::ShutInSector(sector) => say(
                format!("no route out of the {} sector, which is closed to them", sector.name()),
                "Give them a sector next to it, or change their risk.",
            ),
            Self::PoorRoom(kind, at, grade, weakest) => {
                say(format!("the {kind} at {at} has a grade of {grade}"), weakest.advice())
            }
            Self::ManyBeds(kind, at, beds) => say(
                format!("the {kind} at {at} has {beds} beds"),
                "Build cells with one or two beds, or split it with a wall.",
            ),
            Self::Overfull(kind, at, most) => say(
                format!("the {kind} at {at} held more than the {most} that it has space for"),
                "Enlarge it, build another, or share it in shifts with a timetable for each risk of prisoner.",
            ),
            Self::HardDoneBy(grudge) => keeping::hard_done_by(grudge),
            Self::BasicMeals => say(
                "the policy is for basic meals",
                "Choose better meals in the policy, which cost more.",
            ),
            Self::Punished => say(
                "they are serving a punishment",
                "It ends by itself. The policy sets how long it is.",
            ),
            Self::Deprived(need) => say(
                format!("they have been {} for too long", content.need(need).feeling),
                "Select one to see what keeps them from meals or from bed.",
            ),
            Self::DiedOfNeglect { limit } => keeping::died(limit),
            Self::GrantsLeft(count) => say(
                counted(count, ["grant has yet to be met", "grants have yet to be met"]),
                "The scenario is lost unless all are met by then.",
            ),
            Self::Unsupplied(kind, _, utility, ref lack) => supply::unsupplied(kind, utility, lack),
            Self::AwaitsTopic(topic) => say(
                format!("it waits for \"{}\", which has not been ordered", topic.def().label),
                "Order that too.",
            ),
            Self::NoTopic(role) => {
                say(format!("the {role} has no topic to work on"), "Order one in Research.")
            }
            Self::NoPlaceFor(role, kind) => say(
                format!("there is no {kind} to spare for the {role}"),
                format!("Place another {kind}."),
            ),
            Self::TooFewOperators => say(
                "too few operators are at monitor desks",
                "Have an operator and a monitor desk for every eight cameras.",
            ),
            Self::Foretold(crisis, at, count) => events::foretold(crisis, at, count),
            Self::Inspection(crisis, ref faults) => events::inspection(crisis, faults),
            Self::UnderWay(crisis, count) => events::under_way(crisis, count),
            Self::Aftermath(kind, count, money) => events::aftermath(kind, count, money),
            Self::BlindSpot(at) => say(
                format!("no guard can see {at}, where fights and thefts are likeliest"),
                "Set a post or a patrol there. The sight overlay shows what is unwatched.",
            ),
            Self::UnwatchedDormitory(at) => say(
                format!("no guard could see the beds at {at}"),
                "Post a guard there, or give them cells with one or two beds.",
            ),
            Self::NoGuardToSpare(at) => say(
                format!("no guard is free to go to {at}"),
                "Hire more guards, or end a post or a patrol.",
            ),
            Self::HeldGround(room, at) => say(
                format!(
                    "they hold the {} at {at}, and guards will not take them on unless ordered",
                    room.map_or("ground".into(), |it| it.to_string())
                ),
                "Send the guards in, or pay for outside help. A lockdown stops others joining, and bolts the doors.",
            ),
            Self::RiotCost(cause, cost, broken) => keeping::riot_cost(content, cause, cost, broken),
            Self::NotCalm => {
                say(format!("each point of danger above {CALM} takes 1% off"), SEE_TO_FACTORS)
            }
            Self::Unpaid(why) => keeping::unpaid(why),
            Self::WorkTakenBack(goal) => say(
                format!("its goal \"{}\" is no longer met", goal_label(goal)),
                "Put it back. No further grant is paid until you do.",
            ),
            Self::NoRoute(barrier, at) => route::no_route("no route", barrier, at),
            Self::NoRouteFor(errand, barrier, at) => route::no_route_for(errand, barrier, at),
            Self::StaffHaveNoRoute(role, barrier, at) => {
                route::no_route(&format!("the {role}s have no route"), barrier, at)
            }
            Self::ManyBarriers => say(
                "no route, in many separate parts of the prison",
                "Select one of them to see what is in their way.",
            ),
            Self::Sent => say(
                "they do nothing but wait where you sent them",
                "Select them and choose Carry on, which releases them.",
            ),

            Self::StaffSent(role, _) => say(
                format!("the {role}s do nothing but wait where you sent them"),
                "Select one and choose Carry on, which releases them.",
            ),

            Self::TooFew(Need::Food, kind, more) => shortage::too_few_seats(kind, more),
            Self::TooFew(need, kind, more) => shortage::too_few(content.need(need), kind, more),
            Self::CooksBehind(more) => say(
                "the cooks cannot keep up",
                format!(
                    "Hire {}, with a cooker for each.",
                    counted(more, ["more cook", "more cooks"])
                ),
            ),
            Self::Queue { is_stairs, at, waiting } => shortage::queue(is_stairs, at, waiting),
            Self::TooFar(need, amenity, at, tiles) => shortage::too_far(need, amenity, at, tiles),
            Self::TooFewHours(activity) => (
                format!("there are too few `{}` hours", activity.name()),
                format!("Paint more `{}` hours in the timetable.", activity.name()),
            ),
            Self::RareVisits => say(
                "there is no phone, and a visitor comes every other day at most",
                "Place a phone in a room that prisoners can reach.",
            ),
            Self::NoFreeMedicalBed => {
                say("every medical bed is taken", "Add a medical bed, or hire another doctor.")
            }
            Self::NobodyCame(role, at) => (
                format!("no {role} has come to {at} for hours"),
                format!("Hire another {role} near there."),
            ),
            Self::ShortNights => {
                say("the nights are too short", "Paint more `sleep` hours in the timetable.")
            }
            Self::TooLittleTimeOut => say(
                "there is too little time outside the cells",
                "Paint more `yard` or `free` hours.",
            ),
            Self::TooFewGuards => say(
                "there are too few guards, which raises the danger",
                format!("Hire one for every {PRISONERS_PER_GUARD} prisoners."),
            ),
            Self::NoGuardInSight { are_fights: true } => {
                say("there are fights, and too few guards in sight", "Hire more guards.")
            }
            Self::NoGuardInSight { are_fights: false } => say(
                "they spend long out of their cells with no guard in sight",
                "Hire more guards.",
            ),
            Self::NoGuardToEscort => say(
                "no guard is free to escort them in",
                "Hire a guard, or release one whom you sent elsewhere.",
            ),
            Self::Lockdown(None) => say("the prison is in lockdown", "End the lockdown."),
            Self::Lockdown(Some(risk)) => {
                say(format!("{} risks are in lockdown", risk.name()), "End their lockdown.")
            }
            Self::Breached(at) => {
                say(format!("the broken door or fence at {at} lets a runaway out"), "Repair it.")
            }
            Self::BedsForOtherRisks => say(
                "the free beds are in sectors for risks that you do not accept",
                "Accept those risks, or change the sectors.",
            ),

            Self::Unrest(unrest, hazard) => {
                let why = hazard.map(|hazard| hazard_label(content, hazard).to_lowercase());
                (why.unwrap_or("their needs went unmet".into()), remedy_for(unrest))
            }
            Self::RanFrom { at, when, is_still_open } => say(
                format!("the last ran from {at} at {when}"),
                match is_still_open {
                    true => "Close the way out, and meet their needs.",
                    false => "That way out is closed now. Meet their needs.",
                },
            ),
            Self::Tunnelled(bed, mouth) => say(
                format!("a tunnel was dug from the bed at {bed} to {mouth}"),
                "Have guards search for tools, and put metal detectors at the workshop's doors. \
                 The security overlay shows the tunnel.",
            ),
            Self::OpenToEdge(room, at) => say(
                format!("an unhappy prisoner can run from the {room} at {at} to the map's edge"),
                "Fence it in, and use jail or staff doors on the way out. \
                 The security overlay shows the gap.",
            ),
            Self::FreshSoil(at) => say(
                format!("there is fresh soil near {at}"),
                "Have guards search the prisoners there. The security overlay shows the tunnel.",
            ),
            Self::ManyHighRisks => say(
                "over a third of the prisoners are of high risk",
                "Accept lower risks, or be ready with guards, metal detectors and searches.",
            ),

            Self::BankruptAt(when) => {
                say(format!("it goes bankrupt on day {} at {when}", when.day()), ECONOMISE)
            }
            Self::DailyLoss(loss) => {
                say(format!("each day costs ${loss} more than it brings"), ECONOMISE)
            }
            Self::EscapeLimit(limit) => say(
                format!("the career is lost at {limit}"),
                "Keep the prison secure and its prisoners content.",
            ),
            Self::ReleaseAwaitsMorning => say(
                "they sleep on until the timetable wakes them, for ten hours at most",
                "Nothing is paid for them meanwhile. They will leave by themselves.",
            ),
        }
    }
}

fn remedy_for(unrest: Unrest) -> String {
    match unrest {
        Unrest::Riot => "Guards must put it down. A lockdown stops others joining.".into(),
        Unrest::PastRiot => SEE_TO_FACTORS.into(),
        Unrest::Running => "Guards who see them give chase. Close the way out.".into(),
        Unrest::Fight => "A guard within earshot will stop it.".into(),
        Unrest::Tension => format!(
            "A riot breaks out at {RIOT_DANGER}. {SEE_TO_FACTORS} A lockdown buys a few hours."
        ),
        Unrest::Unhappiness { is_career: true } => {
            "Meet their needs. They will run or riot, and you are not paid for them.".into()
        }
        Unrest::Unhappiness { is_career: false } => {
            "Meet their needs, or they will run or riot.".into()
        }
    }
}
