//! The forms of what a room can hold.

use turnkey_dungeon_files::limits;

use super::field::Input::*;
use super::field::{Field, at_least, within};
use crate::room::Kind;
use crate::stock::Shelf;

const AT: Field = Field::new("at", "Tile", Drawn, "Drag it to move it.");
const SHOWN: Field =
    Field::new("shown_by", "Shown by", Switches, "It is there only while all of these are on.")
        .later();
const HIDDEN: Field =
    Field::new("hidden_by", "Hidden by", Switches, "It is there only while all of these are off.")
        .later();
const TO: Field =
    Field::new("to", "Leads to", Target, "Drag from it with the Wire tool to change this.")
        .required();
const WAY_NAME: Field =
    Field::new("name", "Name", Line, "What other ways call it, where several lead to one room.")
        .later();
const STOCK: Field =
    Field::new("stock", "Stock", within(limits::STOCK), "How many times it can be bought.")
        .usually("1");
const PRICE: Field = Field::new("price", "Price", Items, "With a price, it is for sale.");

const fn switch(help: &'static str) -> Field {
    Field::new("switch", "Switch", Switch, help)
}

const DOOR: &[Field] = &[
    TO,
    Field::new("key", "Key", Item, "The item that unlocks it."),
    Field::new("needs", "Also needs", Items, "Other items that it takes at the same time.").later(),
    Field::new("opened_by", "Opened by", Switches, "It opens only while all of these are on."),
    Field::new("shut_by", "Shut by", Switches, "It opens only while all of these are off."),
    Field::new("secret", "Secret", Flag, "It looks like a wall until the hero walks into it.")
        .later(),
    Field::new("cracked", "Cracked", Flag, "It is a cracked wall until a bomb opens it.").later(),
    WAY_NAME,
    SHOWN,
    HIDDEN,
    AT,
];

const CHEST: &[Field] = &[
    Field::new("contents", "Contents", Items, "What the hero finds in it."),
    Field::new("trap", "Trap", at_least(0), "The life that opening it costs.").usually("0"),
    switch("Opening it turns this on.").later(),
    SHOWN,
    HIDDEN,
    AT,
];

const ITEM: &[Field] = &[
    Field::new("contents", "Contents", Items, "What lies here.").required(),
    PRICE,
    STOCK,
    switch("Buying it turns this on."),
    SHOWN,
    HIDDEN,
    AT,
];

const PLATE: &[Field] = &[
    switch("Stepping on it turns this on.").required(),
    Field::new(
        "held",
        "Must be held down",
        Flag,
        "It is on only while the hero, a block or an enemy is on it.",
    )
    .later(),
    SHOWN,
    HIDDEN,
    AT,
];

const ENEMY: &[Field] = &[
    Field::new("kind", "Kind", Enemy, "Its kind, which has its life and its behaviour.").required(),
    Field::new("drops", "Drops", Items, "What this one leaves, besides what its kind does.")
        .later(),
    switch("Defeating it turns this on.").later(),
    Field::new(
        "path",
        "Path",
        Path,
        "A kind that patrols walks these. Drag from it to a tile with the Wire tool to add one.",
    )
    .later(),
    Field::new(
        "facing",
        "Facing",
        Choices(&["north", "east", "south", "west"]),
        "The ways that it faces in turn.",
    )
    .later(),
    SHOWN,
    HIDDEN,
    AT,
];

const CHARACTER: &[Field] = &[
    Field::new("name", "Name", Line, "Their name for players.").usually("Stranger"),
    Field::new("model", "Model", Model(Shelf::People), "What they look like."),
    Field::new("says", "Says", Pages, "Their pages of talk."),
    Field::new("wants", "Wants", Items, "What they ask for in return for what they give."),
    Field::new("gives", "Gives", Items, "If they want nothing, this is a gift."),
    Field::new("sells", "Sells", Items, "A merchant sells this for a price, in place of giving."),
    PRICE,
    STOCK,
    Field::new("thanks", "Thanks", Pages, "What they say on being paid, and once nothing is left."),
    switch("Their trade turns this on."),
    SHOWN,
    HIDDEN,
    AT,
];

const SCENERY: Field = Field::new("model", "Model", Model(Shelf::Scenery), "What it looks like.");
const LEVER: &[Field] = &[switch("Pulling it turns this on or off.").required(), SHOWN, HIDDEN, AT];
const SIGN: &[Field] =
    &[Field::new("text", "Text", Text, "What the hero reads.").required(), SHOWN, HIDDEN, AT];
const PROP: &[Field] = &[SCENERY.required(), SHOWN, HIDDEN, AT];

impl Kind {
    /// The keys that it can have.
    pub(crate) fn fields(self) -> &'static [Field] {
        match self {
            Self::Door => DOOR,
            Self::Stairs | Self::Teleporter => &[TO, WAY_NAME, SHOWN, HIDDEN, AT],
            Self::Bridge | Self::Block => &[SHOWN, HIDDEN, AT],
            Self::Plate => PLATE,
            Self::Item => ITEM,
            Self::Chest => CHEST,
            Self::Lever => LEVER,
            Self::Sign => SIGN,
            Self::Prop => PROP,
            Self::Rubble => &[SCENERY, SHOWN, HIDDEN, AT],
            Self::Character => CHARACTER,
            Self::Enemy => ENEMY,
        }
    }
}
