//! The palette of things.

use eframe::egui::Ui;
use turnkey_dungeon::TileType;
use turnkey_editor::{Kind, Room, STOCK, Shelf, Topic, Value, ready_made, stem};

use super::palette::{Card, card, import_button};
use super::spaced;
use crate::editor::tool::{Drawer, Stamp};
use crate::editor::{Editor, Selection};
use crate::screen::Shell;
use crate::widgets::segments;

impl Editor {
    pub(super) fn thing_palette(&mut self, ui: &mut Ui, room: &Room, shell: &mut Shell<'_>) {
        let (files, dungeon, format) =
            (self.project.files(), &room.tileset.dungeon, room.tileset.format);
        let with = |kind, key, value: Value| Stamp::Thing(kind, Value::table([(key, value)]));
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
            card(
                Stamp::Start,
                "Start",
                files.prop_model(dungeon, "hero"),
                "Where the hero begins.",
            ),
            tile(
                Kind::Door,
                TileType::DoorNorth,
                "Click a wall or an edge, and then where it leads.",
            ),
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
            tile(
                Kind::Stairs,
                TileType::StairsDown,
                "Click a floor tile, and then where they lead.",
            ),
            plain(Kind::Teleporter, "Click a tile, and then where it leads."),
            plain(Kind::Bridge, "It spans a pit."),
            plain(Kind::Rubble, "It blocks the way until a bomb clears it."),
        ];
        let named = |topic, kind, key, help| -> Vec<_> {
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
                .collect()
        };
        let enemies = named(
            Topic::Enemy,
            Kind::Enemy,
            "kind",
            "Its life and behaviour are on the Dungeon page.",
        );
        let mut items = named(
            Topic::Item,
            Kind::Item,
            "contents",
            "It lies on the floor. With a price, it is for sale.",
        );
        let suits = |card: &Card<Stamp>| !matches!(&card.value, Stamp::Thing(kind, keys) if kind.format() > format || format == 1 && keys.is_on("held"));
        things.retain(suits);
        items.retain(suits);
        let own = room
            .legend()
            .filter_map(|(_, symbol)| symbol.scenery())
            .filter(|model| !model.starts_with(STOCK));
        let models =
            own.chain(Shelf::Scenery.names().into_iter().map(|name| format!("{STOCK}{name}")));
        let scenery = models
            .map(|it| {
                card(
                    with(Kind::Prop, "model", it.as_str().into()),
                    &spaced(stem(&it)),
                    it,
                    "Scenery, which blocks its tile.",
                )
            })
            .collect();
        let stamp = self.stamp.clone();
        let drawers = [
            (Drawer::Things, "Things"),
            (Drawer::Enemies, "Enemies"),
            (Drawer::Items, "Items"),
            (Drawer::Scenery, "Props"),
        ];
        let drawers: Vec<_> =
            drawers.into_iter().filter(|it| it.0 != Drawer::Items || !items.is_empty()).collect();
        let before = self.drawer;
        segments(ui, &mut self.drawer, &drawers);
        let cards = match self.drawer {
            Drawer::Things => things,
            Drawer::Enemies => enemies,
            Drawer::Items => items,
            Drawer::Scenery => scenery,
        };
        let first = cards.first().filter(|_| self.drawer != before).map(|card| card.value.clone());
        if let Some(chosen) = self.cards(ui, "", cards, |it| *it == stamp).or(first) {
            (self.stamp, self.gesture, self.selection) = (chosen, None, Selection::Nothing);
        }
        import_button(ui, shell);
    }
}
