//! What research, rooms, furniture and the difficulty do to the prison's figures.

use turnkey_grid::Pos;

use super::World;
use crate::build::Limits;
use crate::content::{Bonus, Crisis, CrisisKind, RuleOption};
use crate::person_id::PersonId;

/// However many objects help in one room, they add no more per cent than this.
const MOST_HELP: u32 = 100;

impl World {
    /// The sum of a bonus over the topics that are done and the types of room that are valid.
    pub(crate) fn bonus(&self, bonus: Bonus) -> i64 {
        let topics =
            self.state.research.done.iter().filter_map(|topic| topic.def().bonus.get(&bonus));
        let rooms = self.content.rooms().filter_map(|room| {
            room.def().bonus.get(&bonus).filter(|_| self.places().is_offered(room))
        });
        topics.chain(rooms).map(|points| i64::from(*points)).sum()
    }

    /// A figure with its bonus in per cent.
    pub(crate) fn adjusted(&self, bonus: Bonus, figure: i64) -> i64 {
        figure * (100 + self.bonus(bonus)).max(0) / 100
    }

    /// How fast work goes on a tile, in per cent. Each kind of object that helps its room counts once.
    pub(crate) fn diligence(&self, at: Pos) -> u32 {
        let Some(room) = self.rooms.at(at) else { return 100 };
        let helping = self
            .content
            .objects()
            .filter(|kind| kind.def().helps > 0 && room.has(*kind) && kind.works_in(room.kind));
        100 + MOST_HELP.min(helping.map(|kind| u32::from(kind.def().helps)).sum())
    }

    /// A prisoner's chance in a hundred of offending again, were they released now.
    pub(crate) fn reoffending(&self, id: PersonId) -> u8 {
        self.state.people.inmate(id).reoffending(self.now(), self.bonus(Bonus::Reoffending))
    }

    /// An event's strength at this game's difficulty.
    pub(crate) fn strength(&self, crisis: Crisis) -> u32 {
        (u32::from(crisis.def().strength) * self.state.rules.difficulty_def().severity)
            .div_ceil(100)
    }

    /// The same for the event of this kind that is on.
    pub(crate) fn strength_of(&self, kind: CrisisKind) -> Option<u32> {
        Some(self.strength(self.state.crises.current(kind)?.crisis))
    }

    /// What may not be built yet, and where.
    pub(crate) fn limits(&self) -> Limits<'_> {
        Limits {
            researched: self
                .state
                .rules
                .has(RuleOption::Research)
                .then_some(&self.state.research.done),
            plot: self.state.career.as_ref().and_then(|career| career.scenario().plot()),
            bans_moats: self.state.career.is_some() && self.state.rules.def().tight_money,
        }
    }
}
