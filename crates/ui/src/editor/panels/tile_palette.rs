//! The palette of tiles.

use eframe::egui::Ui;
use turnkey_dungeon::TileType;
use turnkey_editor::{Ink, Look, Room, STOCK, Shelf, Symbol, Thing, stem};

use super::palette::{Card, card, import_button};
use super::spaced;
use crate::editor::Editor;
use crate::screen::Shell;

impl Editor {
    pub(super) fn tile_palette(&mut self, ui: &mut Ui, room: &Room, shell: &mut Shell<'_>) {
        let ink = self.palette.ink.clone();
        let kind = match &ink {
            Ink::Tile(look) if look.prop.is_none() => Some(look.kind),
            _ => None,
        };
        let mut chosen = self.cards(ui, "Tiles", type_cards(room), |it| {
            *it == ink || kind.is_some_and(|kind| *it == Ink::plain(kind))
        });
        chosen = chosen.or(self.cards(ui, "Legend", self.legend_cards(room), |it| *it == ink));
        let kind = kind.unwrap_or(TileType::Floor);
        if kind == TileType::Spikes && !room.is_numbered() {
            chosen =
                chosen.or(self.cards(ui, "Other beats", self.beat_cards(room), |it| *it == ink));
        }
        let title = format!("Designs of {}", spaced(kind.name()));
        chosen = chosen.or(self.cards(ui, &title, design_cards(room, kind), |it| *it == ink));
        self.palette.ink = chosen.unwrap_or(ink);
        import_button(ui, shell);
    }

    /// A card for each character of the room's legend.
    fn legend_cards(&self, room: &Room) -> Vec<Card<Ink>> {
        let tileset = &room.tileset;
        let entry = |(character, symbol): (char, &Symbol)| {
            let look = room.look_of(symbol);
            let thing =
                symbol.things.last().map(|(kind, keys)| Thing::unplaced(*kind, keys, symbol));
            let model = thing
                .as_ref()
                .and_then(|it| self.project.files().thing_model(&tileset.dungeon, it));
            let model = model
                .or(look.designs.first().cloned())
                .unwrap_or_else(|| tileset.usual_model(look.kind));
            let name =
                look.beat.map_or_else(|| spaced(stem(&model)), |beat| format!("Beat {beat}"));
            let is_plain = thing.is_none() && look != Look::plain(look.kind) || look.prop.is_some();
            let ink = if is_plain { Ink::Tile(look) } else { Ink::Letter(character) };
            (is_plain || !room.is_numbered()).then(|| Card {
                letter: shown_letter(room, character),
                ..card(ink, &name, model, "A character of the legend.")
            })
        };
        room.legend().filter_map(entry).collect()
    }

    /// Spikes for each of the room's beats that plain spikes do not rise on.
    fn beat_cards(&self, room: &Room) -> Vec<Card<Ink>> {
        let (tileset, kind) = (&room.tileset, TileType::Spikes);
        let beats = self
            .project
            .files()
            .top(&room.path)
            .and_then(|top| top.get("beats")?.as_integer())
            .unwrap_or(3);
        let beat = |beat| {
            card(
                Ink::Tile(Look { beat: Some(beat), ..Look::plain(kind) }),
                &format!("Beat {beat}"),
                tileset.usual_model(kind),
                "Spikes that rise on this beat.",
            )
        };
        (1..beats.min(12)).map(beat).collect()
    }
}

/// The two inks that draw their own walls, and then each type of tile.
fn type_cards(room: &Room) -> Vec<Card<Ink>> {
    let tileset = &room.tileset;
    let of_type = |kind: TileType| {
        let (name, help) = about(kind);
        Card {
            letter: shown_letter(room, kind.symbol()),
            ..card(Ink::plain(kind), &name, tileset.usual_model(kind), help)
        }
    };
    let mut types: Vec<_> = tileset.types().collect();
    types.sort_by_key(|kind| !(TileType::Pit..=TileType::Crumbling).contains(kind));
    let floor = card(
        Ink::Floor,
        "Floor",
        tileset.usual_model(TileType::Floor),
        "It gets the walls and corners that it needs.",
    );
    let nothing =
        card(Ink::Nothing, "Nothing", String::new(), "Removes tiles, and walls off what is left.");
    [floor, nothing].into_iter().chain(types.into_iter().map(of_type)).collect()
}

/// The dungeon's own designs for a type of tile, and then the stock ones.
fn design_cards(room: &Room, kind: TileType) -> Vec<Card<Ink>> {
    let tileset = &room.tileset;
    let mut models: Vec<_> = tileset
        .numbers(kind)
        .filter_map(|it| tileset.design(it))
        .map(|it| it.model.clone())
        .collect();
    let stock = Shelf::Tiles(kind).names().into_iter().map(|name| format!("{STOCK}{name}"));
    models.extend(stock.filter(|model| !models.contains(model)).collect::<Vec<_>>());
    let design = |model: String| {
        let ink = Ink::Tile(Look { designs: vec![model.clone()], ..Look::plain(kind) });
        card(
            ink,
            &spaced(&stem(&model).replace(kind.name(), "")).trim().replace("  ", " "),
            model,
            "This design alone. It gets a character of its own.",
        )
    };
    let mut designs: Vec<_> = models.into_iter().map(design).collect();
    designs
        .iter_mut()
        .filter(|it| it.name.chars().all(|it| it.is_ascii_digit()))
        .for_each(|it| it.name = format!("Crypt {}", it.name).trim().into());
    designs
}

/// A room that is drawn with numbers has no use for letters.
fn shown_letter(room: &Room, letter: char) -> Option<char> {
    Some(letter).filter(|_| !room.is_numbered())
}

/// A type's name in a palette, and what it does.
fn about(kind: TileType) -> (String, &'static str) {
    let (name, help) = match kind {
        TileType::Floor => ("Bare", "Floor with no wall, whatever is beside it."),
        TileType::WallWest => ("Wall W", "Floor with a wall on its west edge."),
        TileType::WallNorth => ("Wall N", "Floor with a wall on its north edge."),
        TileType::CornerWest => ("Corner", "Floor with walls on its west and north edges."),
        TileType::CornerNorth => ("Corner 2", "The same corner, drawn mirrored."),
        TileType::DoorWest => ("Door W", "It stays shut until the Wire tool links it."),
        TileType::DoorNorth => ("Door N", "It stays shut until the Wire tool links it."),
        TileType::DoorSouth => ("Door S", "It stays shut until the Wire tool links it."),
        TileType::DoorEast => ("Door E", "It stays shut until the Wire tool links it."),
        TileType::Pit => ("Pit", "A fall hurts. A block fills it, and a bridge spans it."),
        TileType::Ice => ("Ice", "Whoever steps on it slides on."),
        TileType::Spikes => ("Spikes", "They rise on a beat."),
        TileType::Crumbling => ("Crumbles", "It becomes a pit when the hero leaves it."),
        TileType::StairsUp => ("Up", "Stairs. The Wire tool links them."),
        TileType::StairsDown => ("Down", "Stairs. The Wire tool links them."),
        _ => return (spaced(kind.name()), ""),
    };
    (name.into(), help)
}
