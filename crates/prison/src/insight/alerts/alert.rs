//! What an alert holds.

use std::fmt;

use turnkey_grid::Pos;

use crate::content::Content;
use crate::named::named_enum;
use crate::time::Tick;
use crate::words::{Cause, Headline, Reason, RewindLimit};

/// Something that needs the player's attention.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alert {
    /// How much it matters.
    pub severity: Severity,
    /// What it is about.
    pub kind: AlertKind,
    /// Who is affected and how, such as "12 prisoners are hungry".
    pub headline: String,
    /// How many people or things it is about.
    pub count: usize,
    /// What is behind it, how to fix it, and where.
    pub cause: Cause,
    /// For an escape or a riot, the moment to go back to: an hour before, if that is still within
    /// reach. For an event, it is the warning.
    pub rewind_to: Option<Tick>,
    /// For an escape or a riot that is out of reach, a sentence on why.
    pub no_rewind: Option<String>,
}

named_enum! {
    /// How much an alert matters.
    #[non_exhaustive]
    pub enum Severity {
        /// It is happening now, or will end the career.
        Emergency = "emergency",
        /// People are suffering.
        Warning = "warning",
        /// It will lead to trouble.
        Notice = "notice",
    }
}

named_enum! {
    /// What an alert is about.
    #[non_exhaustive]
    pub enum AlertKind {
        /// A riot is on, or was within the last day.
        Riot = "riot",
        /// Someone has escaped within the last day.
        Escape = "escape",
        /// Prisoners are running for the map's edge.
        Running = "running",
        /// Prisoners are fighting.
        Fight = "fight",
        /// The danger level is high.
        Danger = "danger",
        /// Prisoners would run or riot.
        Unhappy = "unhappy",
        /// The career is in debt.
        Debt = "debt",
        /// Its money is running out.
        Money = "money",
        /// The escapes so far, which count toward losing it.
        Escapes = "escapes",
        /// No bus can bring prisoners.
        Intake = "intake",
        /// People have somewhere to be and no route to it.
        Stuck = "stuck",
        /// People are shut in, hurt, without a bed or in need.
        Needs = "needs",
        /// Beds cannot be reached.
        Beds = "beds",
        /// Rooms cannot be used.
        Room = "room",
        /// A runaway could reach the map's edge.
        Insecure = "insecure",
        /// Someone is digging.
        Tunnel = "tunnel",
        /// High-risk prisoners have formed gangs.
        Gangs = "gangs",
        /// There are too few guards.
        Guards = "guards",
        /// Floors are dirty, and no janitor comes.
        Dirt = "dirt",
        /// Staff are tired, and have no staff room.
        Staff = "staff",
        /// Work is on the board that nobody can do.
        Work = "work",
        /// Prisoners are held past their sentence.
        Overdue = "overdue",
        /// People have been left where the player sent them.
        Sent = "sent",
        /// Prisoners are wasting away, or have died.
        Health = "health",
        /// Prisoners mind their rooms, the crowding, their treatment or their meals.
        Conditions = "conditions",
        /// Things are worn or broken.
        Repairs = "repairs",
        /// Nothing is paid for prisoners who are not housed and fed, or less for the danger.
        Unpaid = "unpaid",
        /// A grant's work has been taken back.
        Grant = "grant",
        /// Prisoners are out of every guard's sight, or have robbed one another there.
        BlindSpot = "blind_spot",
        /// Posts and patrols lack guards, or a route.
        Beats = "beats",
        /// Objects go without power or water.
        Supply = "supply",
        /// Research stands still.
        Research = "research",
        /// Nobody can attend a programme, a hearing or a chore.
        Reform = "reform",
        /// Cameras go unwatched, or staff lack their equipment.
        Equipment = "equipment",
        /// An event has been announced, is on, or is just over.
        Event = "event",
        /// The scenario's last day is near.
        Deadline = "deadline",
    }
}

/// An alert before it is put into words.
pub(super) struct Finding {
    pub(super) severity: Severity,
    pub(super) headline: Headline,
    pub(super) count: usize,
    pub(super) reason: Reason,
    /// Where to look, if the reason has no tile of its own.
    pub(super) at: Option<Pos>,
    /// When the escape or riot that it is about began.
    pub(super) began: Option<Tick>,
}

impl Finding {
    pub(super) fn new(
        severity: Severity,
        headline: Headline,
        count: usize,
        reason: Reason,
    ) -> Self {
        Self { severity, headline, count, reason, at: None, began: None }
    }

    pub(super) fn at(self, at: Pos) -> Self {
        Self { at: Some(at), ..self }
    }

    pub(super) fn worded(&self, content: Content, past: RewindLimit) -> Alert {
        let Self { severity, count, began, .. } = *self;
        let hour_before = |when: Tick| Tick(when.0.saturating_sub(Tick::HOUR)).max(past.earliest);
        let rewind_to = began.map(hour_before).filter(|then| Some(*then) < began);
        let no_rewind = began.filter(|_| rewind_to.is_none()).map(|_| past.why_no_rewind());
        let cause = self.reason.worded(content);
        let cause = Cause { at: cause.at.or(self.at), ..cause };
        Alert {
            severity,
            kind: self.kind(),
            headline: self.headline.words(content, count),
            count,
            cause,
            rewind_to,
            no_rewind,
        }
    }

    fn kind(&self) -> AlertKind {
        match self.headline {
            Headline::Riot | Headline::PastRiot(_) => AlertKind::Riot,
            Headline::Escaped => AlertKind::Escape,
            Headline::Running => AlertKind::Running,
            Headline::Fights => AlertKind::Fight,
            Headline::Danger(_) => AlertKind::Danger,
            Headline::Unhappy => AlertKind::Unhappy,
            Headline::InDebt => AlertKind::Debt,
            Headline::MoneyRunsOut { .. } => AlertKind::Money,
            Headline::EscapesSoFar => AlertKind::Escapes,
            Headline::NoIntake => AlertKind::Intake,
            Headline::Stuck => AlertKind::Stuck,
            Headline::Feel(_) | Headline::WillFeel(_) => AlertKind::Needs,
            Headline::BedsCutOff => AlertKind::Beds,
            Headline::BadRooms => AlertKind::Room,
            Headline::InsecureRooms => AlertKind::Insecure,
            Headline::Digging => AlertKind::Tunnel,
            Headline::Gangs => AlertKind::Gangs,
            Headline::NoGuards | Headline::Unwatched => AlertKind::Guards,
            Headline::NoSolitary => AlertKind::Room,
            Headline::Dirt => AlertKind::Dirt,
            Headline::TiredStaff => AlertKind::Staff,
            Headline::AwaitUpkeep | Headline::AwaitSearch => AlertKind::Work,
            Headline::Overdue => AlertKind::Overdue,
            Headline::LeftWaiting | Headline::GuardsIdleInRiot => AlertKind::Sent,
            Headline::Wasting { .. } | Headline::Deaths => AlertKind::Health,
            Headline::Strained(_) => AlertKind::Conditions,
            Headline::Damaged(_) => AlertKind::Repairs,
            Headline::Unpaid | Headline::Withheld(_) => AlertKind::Unpaid,
            Headline::GrantLapsed { .. } => AlertKind::Grant,
            Headline::OutOfSight | Headline::Thefts => AlertKind::BlindSpot,
            Headline::BeatsShort => AlertKind::Beats,
            Headline::Unsupplied(_) => AlertKind::Supply,
            Headline::Stalled(_) | Headline::IdleResearchers => AlertKind::Research,
            Headline::Unused(_) => AlertKind::Reform,
            Headline::UnwatchedCameras | Headline::Unequipped(_) => AlertKind::Equipment,
            Headline::Crisis(..) => AlertKind::Event,
            Headline::LastDay(_) => AlertKind::Deadline,
        }
    }
}

/// Such as "12 prisoners are hungry: there is no cook. Hire a cook."
impl fmt::Display for Alert {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}. {}", self.headline, self.cause, self.cause.fix)?;
        self.no_rewind.iter().try_for_each(|why| write!(f, " {why}"))
    }
}
