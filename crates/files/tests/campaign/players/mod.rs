//! Scripted players of the campaign. They send script lines, pay for everything, and see only
//! what the window shows.

mod desk;
mod habits;
mod plan;
mod player;
mod watch;

use turnkey_prison::{Difficulty, Ending, Prison, Tick};

use desk::Desk;
use player::Player;
pub(crate) use watch::Watch;

/// A player takes ten seconds at normal speed over each command, and looks about as often.
const PACE: u64 = 10 * Tick::MINUTE;

/// The scenarios that can be won, in order.
pub(crate) const SCENARIOS: [&str; 6] =
    ["fallow_field", "tallow_street", "marlgate", "gannet_rock", "larch_vale", "cinder_flats"];
pub(crate) const ENDLESS: &str = "open_country";
/// Longer than any scenario allows.
pub(crate) const DAYS: u64 = 33;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Follows the whole plan, and answers the alerts.
    Careful,
    /// Builds what the grants ask for, reads no alerts, and takes in two prisoners for each bed.
    Careless,
    /// Builds only what the grants ask for, but answers the alerts.
    Stingy,
    /// Does nothing.
    Idle,
    /// Is careful, but builds a bare dormitory wherever the plan has cells.
    Pen,
    /// Is stingy, and holds the danger down with a lockdown between meals.
    Jailer,
    /// Is careful, but first demolishes the site for its salvage.
    Seller,
}

/// One game to play.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sitting<'a> {
    pub(crate) scenario: &'a str,
    pub(crate) style: Style,
    pub(crate) difficulty: Difficulty,
    pub(crate) seed: u64,
}

/// How a game went.
#[derive(Debug)]
pub(crate) struct Story {
    pub(crate) ending: Option<Ending>,
    pub(crate) length: Tick,
    pub(crate) grants: usize,
    pub(crate) topics: usize,
    pub(crate) events: usize,
    pub(crate) score: i32,
    pub(crate) watch: Watch,
}

impl Sitting<'_> {
    /// Plays until the scenario ends, or for so many days.
    pub(crate) fn play(self, days: u64) -> Story {
        self.play_with(days, |_, _| {})
    }

    /// The same, and shows the game at each turn, with the line that was sent and its answer.
    pub(crate) fn play_with(
        self,
        days: u64,
        mut onlooker: impl FnMut(&Prison, Option<&str>),
    ) -> Story {
        let mut desk = Desk::open(self.scenario, self.difficulty, self.seed);
        let (mut player, mut watch) = (Player::new(self.style, desk.prison()), Watch::default());
        while desk.career().ending().is_none() && desk.prison().now().0 < days * Tick::DAY {
            let turn = player.act(&mut desk);
            watch.count(&turn, desk.prison());
            onlooker(desk.prison(), turn.line());
            desk.wait(PACE);
        }
        let prison = desk.prison();
        Story {
            ending: desk.career().ending().map(|(how, _)| how),
            length: prison.now(),
            grants: desk.career().grants_met(),
            topics: prison.inquiry().research().iter().filter(|it| it.is_done).count(),
            events: prison.crises().len(),
            score: prison.score().into_iter().flatten().map(|it| it.points).sum(),
            watch,
        }
    }
}
