use turnkey_grid::Pos;

use crate::person_id::PersonId;
use crate::time::Tick;

/// Why a command could not be carried out. The prison is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what it means")]
pub enum Refusal {
    #[error("a map is 8 to 1,024 tiles a side, on 1 to 16 levels")]
    BadSize,
    #[error("{0} is outside the map")]
    OutsideMap(Pos),
    #[error("nobody can stand at {0}")]
    NotWalkable(Pos),
    #[error("there is no door at {0}")]
    NoDoor(Pos),
    #[error("there is no bed at {0}")]
    NoBed(Pos),
    #[error("there is nobody with the id {0}")]
    Nobody(PersonId),
    #[error("only staff are hired and fired")]
    NotStaff,
    #[error("person {0} is not a prisoner")]
    NotPrisoner(PersonId),
    #[error("a prison holds at most 200,000 people at once, and a million in all")]
    TooManyPeople,
    #[error("an hour is a number from 0 to 24")]
    BadHour,
    #[error("a name is 1 to 60 characters on one line, with no double quotes")]
    BadName,
    #[error("this works only in the sandbox; in a career, hire staff and accept prisoners")]
    SandboxOnly,
    #[error("this works only in a career")]
    CareerOnly,
    #[error("there is no money for a day's wages")]
    NoMoney,
    #[error("a tile is written FLOOR/STRUCTURE/ROOM, such as concrete/wall:brick/-")]
    NotATile,
    #[error("what would stand at {0} cannot be built there")]
    Unbuildable(Pos),
    #[error("no undo of these tiles costs less than {0}")]
    TooCheap(i64),
    #[error("the game can go back only to a moment between tick {} and now", .0.0)]
    OutOfReach(Tick),
    #[error("this needs rule set 2: upgrade the game")]
    NeedsUpgrade,
    #[error("a punishment is 0 to 24 hours")]
    BadPunishment,
    #[error("the bed at {0} is in a sector that is closed to that prisoner")]
    WrongSector(Pos),
    #[error(
        "a post has at most 100 guards, a patrol 2 to 64 stops on different tiles, and a prison 1,000 of both"
    )]
    BadBeat,
    #[error("there is no post or patrol with the id {0}")]
    NoBeat(u32),
    #[error("there is no riot")]
    NoRiot,
    #[error("nothing at {0} can be worn or broken")]
    Unbreakable(Pos),
    #[error("outside help costs ${0}, and there is not that much")]
    HelpTooDear(i64),
    #[error("outside help has no route from the map's edge to the rioters: unlock the gate")]
    HelpShutOut,
    #[error("no more outside help is needed: enough are here for the rioters who are left")]
    HelpNotNeeded,
    #[error("this needs the research topic \"{0}\"")]
    NotResearched(String),
    #[error("this game has no such research: it needs a career with the `research` option")]
    NoResearch,
    #[error("this research costs ${0}, and there is not that much")]
    ResearchTooDear(i64),
    #[error("a prison has only one {0}")]
    OnlyOne(String),
    #[error("person {0} was found out, and will not inform again")]
    Exposed(PersonId),
    #[error("this game has no such event: it needs rule set 2 with the `events` option")]
    NoEvents,
    #[error(
        "that event cannot come now: one like it is on its way, or a power cut lacks utilities, a fire something to start in, or a transfer a deliveries area"
    )]
    ImpossibleEvent,
    /// A snapshot holds something that no game could have come to.
    #[error("{0}")]
    Inconsistent(String),
}
