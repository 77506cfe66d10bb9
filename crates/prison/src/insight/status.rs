//! The prison in numbers.

use super::{Inquiry, PersonRef, everyone};
use crate::content::{Activity, Content, Need, Role};
use crate::state::{Hazard, RiotReport};
use crate::words::hazard_label;
use crate::{career, security};

/// The prison in numbers. Taking it looks at everyone once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// What prisoners should be doing, lockdown included.
    pub activity: Activity,
    /// How many prisoners there are.
    pub prisoners: usize,
    /// How many staff there are.
    pub staff: usize,
    /// The prisoners who are where the activity takes place.
    pub attending: usize,
    /// The people who have somewhere to be and no route to it.
    pub stuck: usize,
    /// The prisoners with no bed of their own.
    pub bedless: usize,
    /// The prisoners who would flee or riot.
    pub unhappy: usize,
    /// All who have escaped.
    pub escaped: u32,
    /// All who have died.
    pub deaths: u32,
    /// The prisoners' mean level of each need.
    pub needs: Vec<(Need, u8)>,
    /// From 0 to 100. A riot breaks out at 80.
    pub danger: u8,
    /// The reasons for it, the largest first. The level creeps toward their sum.
    pub factors: Vec<Factor>,
    /// In a career, what a day brings at these numbers: income, less wages, upkeep and meals.
    pub daily_balance: Option<i64>,
}

/// One reason for the danger level.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Factor {
    /// What it is, such as "Prisoners are hungry".
    pub label: String,
    /// What it adds. Some things take away.
    pub points: i32,
}

impl Status {
    /// The danger at which a riot breaks out.
    pub const RIOT_DANGER: u8 = security::RIOT_DANGER;
}

impl Inquiry<'_> {
    /// The prison in numbers.
    pub fn status(&mut self) -> Status {
        let (world, totals) = (self.world, self.totals());

        Status {
            activity: world.main_activity(),
            prisoners: world.roster.count(Role::Prisoner),
            staff: Role::STAFF.iter().map(|role| world.roster.count(*role)).sum(),
            attending: everyone(world).filter(PersonRef::is_attending).count(),
            stuck: everyone(world).filter(PersonRef::is_stuck).count(),
            bedless: totals.bedless as usize,
            unhappy: totals.unhappy as usize,
            escaped: world.state.security.escaped,
            deaths: *world.state.security.deaths,
            needs: world.content.needs().iter().map(|need| (*need, totals.mean(*need))).collect(),
            danger: world.state.security.danger,
            factors: security::hazards(world, &totals)
                .into_iter()
                .map(|it| factor(world.content, it))
                .collect(),
            daily_balance: world.state.career.as_ref().map(|_| career::daily_balance(world)),
        }
    }
}

impl RiotReport {
    /// What the danger level was made of when it broke out, the largest first.
    pub fn causes(&self, content: Content) -> Vec<Factor> {
        self.causes.iter().map(|it| factor(content, *it)).collect()
    }
}

fn factor(content: Content, (hazard, points): (Hazard, i32)) -> Factor {
    Factor { label: hazard_label(content, hazard), points }
}
