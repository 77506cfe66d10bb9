//! The palette of things.

use eframe::egui::Ui;
use turnkey_dungeon::TileType;
use turnkey_editor::{Files, Kind, Room, STOCK, Shelf, Topic, Value, ready_made, stem};

use super::palette::{Card, card, import_button};
use super::spaced;
use crate::editor::tool::{Drawer, Stamp};
use crate::editor::{Editor, Selection};
use crate::screen::Shell;
use crate::widgets::segments;

const ENEMY_HELP: &str = "Its life and behaviour are on the Dungeon page.";
const ITEM_HELP: &str = "It lies on the floor. With a price, it is for sale.";

impl Editor {
    pub(super) fn thing_palette(&mut self, ui: &mut Ui, room: &Room, shell: &mut Shell<'_>) {
        let files = self.project.files();
        let items = named_cards(files, room, Topic::Item, Kind::Item, "contents", ITEM_HELP);
        let stamp = self.palette.stamp.clone();
        let drawers = [
            (Drawer::Things, "Things"),
            (Drawer::Enemies, "Enemies"),
            (Drawer::Items, "Items"),
            (Drawer::Scenery, "Props"),
        ];
        let drawers: Vec<_> =
            drawers.into_iter().filter(|it| it.0 != Drawer::Items || !items.is_empty()).collect();
        let before = self.palette.drawer;
        segments(ui, &mut self.palette.drawer, &drawers);
        let cards = match self.palette.drawer {
            Drawer::Things => thing_cards(files, room),
            Drawer::Enemies => {
                named_cards(files, room, Topic::Enemy, Kind::Enemy, "kind", ENEMY_HELP)
            }
            Drawer::Items => items,
            Drawer::Scenery => scenery_cards(room),
        };
        let first =
            cards.first().filter(|_| self.palette.drawer != before).map(|card| card.value.clone());
        if let Some(chosen) = self.cards(ui, "", cards, |it| *it == stamp).or(first) {
            (self.palette.stamp, self.gesture, self.selection) = (chosen, None, Selection::Nothing);
        }
        import_button(ui, shell);
    }
}

/// The things that are neither enemies, items nor scenery.
fn thing_cards(files: &Files, room: &Room) -> Vec<Card<Stamp>> {
    let dungeon = &room.tileset.dungeon;
    let plain = |kind: Kind, help| {
        card(
            Stamp::Thing(kind, Value::EMPTY),
            &spaced(kind.name()),
            files.prop_model(dungeon, kind.name()),
            help,
        )
    };
    let tile =
        |kind, tile, help| Card { model: room.tileset.usual_model(tile), ..plain(kind, help) };
    let mut things = vec![
        plain(Kind::Chest, "It holds items, and may be trapped."),
        card(Stamp::Start, "Start", files.prop_model(dungeon, "hero"), "Where the hero begins."),
        tile(Kind::Door, TileType::DoorNorth, "Click a wall or an edge, and then where it leads."),
        plain(Kind::Lever, "It turns a switch on and off."),
        plain(Kind::Plate, "Stepping on it turns a switch on for good."),
        card(
            with(Kind::Plate, "held", true.into()),
            "Held plate",
            files.prop_model(dungeon, "held_plate"),
            "It is on only while something stands on it.",
        ),
        plain(Kind::Block, "The hero pushes it. It holds a plate down, or fills a pit."),
        plain(Kind::Sign, "Something to read."),
        plain(Kind::Character, "Someone who talks, gives or sells."),
        tile(Kind::Stairs, TileType::StairsDown, "Click a floor tile, and then where they lead."),
        plain(Kind::Teleporter, "Click a tile, and then where it leads."),
        plain(Kind::Bridge, "It spans a pit."),
        plain(Kind::Rubble, "It blocks the way until a bomb clears it."),
    ];
    things.retain(|card| suits(card, room));
    things
}

/// The dungeon's enemies or items, and then the stock ones. `key` is the key that names one.
fn named_cards(
    files: &Files,
    room: &Room,
    topic: Topic,
    kind: Kind,
    key: &'static str,
    help: &'static str,
) -> Vec<Card<Stamp>> {
    let (dungeon, format) = (&room.tileset.dungeon, room.tileset.format);
    // The stock ones keep their places when they are first used.
    let (stock, mut names) = (ready_made(topic, format), files.names(dungeon, topic));
    names.retain(|name| !stock.contains(&name.as_str()));
    names.extend(stock.into_iter().map(String::from));
    names
        .iter()
        .map(|name| {
            card(
                with(kind, key, name.as_str().into()),
                &spaced(name),
                files.model_of(dungeon, topic, name),
                help,
            )
        })
        .filter(|card| suits(card, room))
        .collect()
}

/// The scenery of the room's legend, and then the stock models.
fn scenery_cards(room: &Room) -> Vec<Card<Stamp>> {
    let own = room
        .legend()
        .filter_map(|(_, symbol)| symbol.scenery())
        .filter(|model| !model.starts_with(STOCK));
    let models = own.chain(Shelf::Scenery.names().into_iter().map(|name| format!("{STOCK}{name}")));
    models
        .map(|it| {
            card(
                with(Kind::Prop, "model", it.as_str().into()),
                &spaced(stem(&it)),
                it,
                "Scenery, which blocks its tile.",
            )
        })
        .collect()
}

fn with(kind: Kind, key: &'static str, value: Value) -> Stamp {
    Stamp::Thing(kind, Value::table([(key, value)]))
}

/// Whether the dungeon's format has such a thing.
fn suits(card: &Card<Stamp>, room: &Room) -> bool {
    let (Stamp::Thing(kind, keys), format) = (&card.value, room.tileset.format) else {
        return true;
    };
    kind.format() <= format && (format != 1 || !keys.is_on("held"))
}
