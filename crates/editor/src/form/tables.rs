//! The forms of the world, the dungeon and its tables, and the room.

use std::sync::LazyLock;

use turnkey_audio::{GameKind, Sound};
use turnkey_dungeon::TileType;
use turnkey_dungeon_files::{limits, stock_props};

use super::field::Input::*;
use super::field::{Field, at_least, within};
use crate::room::Kind;
use crate::stock::Shelf;

const NAME: Field = Field::new("name", "Name", Line, "Its name for players.");
const FORMAT: Field = Field::new(
    "format",
    "Format",
    Number(1, limits::NEWEST_FORMAT as i64),
    "Format 2 has blocks, stairs, characters and more.",
)
.usually("1");

const fn part(key: &'static str) -> Field {
    Field::new(key, key, Part, "")
}

const fn amount(key: &'static str, label: &'static str, help: &'static str) -> Field {
    Field::new(key, label, at_least(0), help).usually("0")
}

const fn flag(key: &'static str, label: &'static str, help: &'static str) -> Field {
    Field::new(key, label, Flag, help)
}

pub(super) const WORLD: &[Field] = &[
    NAME,
    Field::new("dungeons", "Dungeons", Dungeons, "They are played in this order.").required(),
    FORMAT,
];

pub(super) const DUNGEON: &[Field] = &[
    NAME,
    Field::new("intro", "Intro", Text, "What the player reads at the start."),
    Field::new("outro", "Outro", Text, "What the player reads on winning."),
    Field::new("life", "Hero's life", at_least(1), "The hero's full life.").usually("20"),
    Field::new("strength", "Strength", at_least(1), "The damage of a bare blow.").usually("2"),
    amount("pit_damage", "Pit damage", "The life that a fall costs.").usually("2"),
    amount("spike_damage", "Spike damage", "The life that rising spikes cost.")
        .usually("3")
        .later(),
    flag("back", "Turns can be taken back", "Whether the player may undo moves.")
        .usually("true")
        .later(),
    FORMAT,
    Field::new("start", "Start", Target, "Drag the hero to change this.").required(),
    part("alarm"),
    part("tiles"),
    part("legend"),
    part("props"),
    part("sounds"),
    part("items"),
    part("enemies"),
    part("objective"),
];

pub(super) const ALARM: &[Field] = &[
    Field::new(
        "turns",
        "Turns",
        within(limits::ALARM_TURNS),
        "How long it sounds after the hero was last seen.",
    )
    .usually("8")
    .later(),
    Field::new("switch", "Switch", Switch, "This is on while it sounds.").later(),
];

pub(super) const ROOM: &[Field] = &[
    NAME,
    Field::new("text", "Text", Text, "What the player reads on first entering."),
    flag("dark", "Dark", "Without a light, the hero sees little and can use nothing.").later(),
    flag(
        "resets",
        "Resets on leaving",
        "Its blocks, pits and crumbling floors go back, so that a puzzle cannot be ruined.",
    )
    .later(),
    Field::new("solved_by", "Solved by", Switches, "It resets, but not while all of these are on.")
        .later(),
    Field::new("cleared", "Cleared", Switch, "This switch turns on when it has no enemy left.")
        .later(),
    Field::new(
        "beats",
        "Spike beats",
        within(limits::BEATS),
        "The turns between two risings of its spikes.",
    )
    .usually("3")
    .later(),
    Field::new("sketch", "Sketch", Drawn, ""),
    Field::new("map", "Map", Drawn, ""),
    Field::new("size", "Size", Drawn, ""),
    part("format"),
    part("legend"),
];

pub(super) const ITEM: &[Field] = &[
    NAME,
    Field::new(
        "plural",
        "Plural",
        Line,
        "With a name for several, it is found and spoken of by the number.",
    )
    .later(),
    Field::new("model", "Model", Model(Shelf::Items), "What it looks like."),
    flag("reusable", "Reusable", "Doors, trades and throwing do not use it up."),
    amount("strength", "Strength", "A weapon: this is added to the hero's blows."),
    amount("armour", "Armour", "This is taken off enemies' blows."),
    amount("heal", "Heals", "A potion: the life that it gives back."),
    amount("life", "Extra life", "Each one adds this to the hero's full life.").later(),
    amount("shot", "Shot", "A bow: the damage of an arrow.").later(),
    Field::new("ammo", "Ammunition", Item, "The item that each shot uses up.").later(),
    amount("blast", "Blast", "A bomb: its damage.").later(),
    Field::new(
        "range",
        "Range",
        within(limits::RANGE),
        "The tiles that an arrow flies (8) or a bomb is thrown (2).",
    )
    .later(),
    flag("light", "Gives light", "It lights dark rooms.").later(),
    Field::new("switch", "Switch", Switch, "This turns on when the hero gets it.").later(),
];

const BEHAVIOURS: &[&str] =
    &["guard", "hunt", "shoot", "patrol", "charge", "flee", "summon", "still"];

/// What a phase of an enemy can change.
const FIGHTING: &[Field] = &[
    Field::new(
        "strength",
        "Strength",
        Roll(0),
        "The damage of its blows: a number, or a range such as 1-3.",
    )
    .usually("1"),
    Field::new("armour", "Armour", Roll(0), "This is taken off the hero's blows.").usually("0"),
    Field::new("behaviour", "Behaviour", Choice(BEHAVIOURS, 3), "How it moves and attacks.")
        .usually("hunt"),
    Field::new(
        "sight",
        "Sight",
        within(limits::SIGHT),
        "It chases or flees from this many moves away.",
    )
    .usually("100"),
    Field::new(
        "range",
        "Range",
        within(limits::RANGE),
        "The tiles that a shot flies, or from which it charges.",
    )
    .usually("4"),
    flag("slow", "Slow", "It winds up for a turn before each blow."),
    flag("sweeps", "Sweeps", "It winds up, and then strikes all eight tiles around it.").later(),
    flag("blinks", "Blinks", "A wound makes it jump to the next tile of its path.").later(),
    flag("catches", "Catches", "Its blows also send the hero back to the start.").later(),
    Field::new(
        "shield",
        "Shield",
        Choice(&["none", "front", "all"], 0),
        "The sides from which it turns blows aside.",
    )
    .usually("none")
    .later(),
    Field::new(
        "daze",
        "Daze",
        within(limits::DAZE),
        "The turns for which it is helpless after an attack that misses.",
    )
    .usually("0")
    .later(),
    Field::new(
        "watch",
        "Watch",
        within(limits::WATCH),
        "The length of its cone of sight. It then waits for the alarm.",
    )
    .usually("0")
    .later(),
    Field::new(
        "pause",
        "Pause",
        within(limits::PAUSE),
        "The turns that it waits at each tile of its path.",
    )
    .usually("2")
    .later(),
    Field::new("summons", "Summons", Enemy, "The kind of enemy that it calls up.").later(),
    Field::new(
        "every",
        "Every",
        within(limits::EVERY),
        "The turns between summonings, or the steps that it flees between rests.",
    )
    .usually("3")
    .later(),
    Field::new("most", "At most", within(limits::MOST), "The most that it summons at a time.")
        .usually("2")
        .later(),
];

pub(super) static ENEMY: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let first = [
        NAME,
        Field::new(
            "model",
            "Model",
            Model(Shelf::Enemies),
            "Its file, which also gives whatever is left empty here.",
        )
        .required(),
        Field::new(
            "life",
            "Life",
            Roll(1),
            "A number, or a range such as 4-7 for each one to roll.",
        )
        .usually("4"),
    ];
    let last = [
        Field::new("drops", "Drops", Items, "What each one leaves.").later(),
        Field::new("switch", "Switch", Switch, "Defeating any one turns this on.").later(),
        part("phase"),
    ];
    [&first, FIGHTING, &last].concat()
});

pub(super) static PHASE: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let first = [
        Field::new(
            "at_life",
            "At life",
            at_least(1),
            "It begins when the enemy's life is down to this.",
        )
        .required(),
        Field::new("text", "Text", Text, "What the player reads when it begins."),
        Field::new("switch", "Switch", Switch, "This turns on when it begins."),
    ];
    [&first, FIGHTING].concat()
});

/// An objective has one of these.
pub(crate) const GOALS: [&str; 4] = ["collect", "reach", "defeat", "switches"];

pub(super) const OBJECTIVE: &[Field] = &[
    Field::new("collect", "Collect", Item, "It is met when the hero holds this."),
    Field::new("reach", "Reach", Room, "It is met when the hero enters this room."),
    Field::new("defeat", "Defeat", Enemy, "It is met when every one of this kind is defeated."),
    Field::new("switches", "Turn on", Switches, "It is met when all of these are on at once.")
        .later(),
    Field::new("text", "Text", Line, "Your own words for it."),
];

pub(super) static PROPS: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let field = |(key, stock, format)| Field {
        format,
        ..Field::new(
            key,
            key,
            Model(Shelf::All),
            "The model that is used in place of the stock one.",
        )
        .usually(stock)
    };
    stock_props().map(field).collect()
});

pub(super) static SOUNDS: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let help = "OGG or WAV files in the dungeon's folder, which replace the built-in sound.";
    let names = ["music"].into_iter().chain(Sound::all_in(GameKind::Dungeon).map(Sound::name));
    names.map(|name| Field::new(name, name, Files, help).later()).collect()
});

static TYPE_NAMES: LazyLock<Vec<&str>> =
    LazyLock::new(|| TileType::all().map(TileType::name).collect());

pub(super) static SYMBOL: LazyLock<Vec<Field>> = LazyLock::new(|| {
    let old_types = TileType::all().filter(|kind| kind.format() == 1).count();
    let own = [
        Field::new(
            "type",
            "Type",
            Choice(&TYPE_NAMES, old_types),
            "The type of tile that it draws.",
        ),
        Field::new(
            "design",
            "Designs",
            Designs,
            "The designs that it picks among. With none, any of its type.",
        ),
        Field::new("beat", "Beat", within(limits::BEAT), "The beat on which its spikes rise.")
            .later(),
    ];
    own.into_iter().chain(Kind::all().map(|kind| part(kind.name()))).collect()
});
