//! The palettes of tiles and of things, with their pictures.

use eframe::egui::{Align2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use turnkey_dungeon::TileType;
use turnkey_editor::{Ink, Kind, Look, Room, STOCK, Shelf, Topic, Value, ready_made, stem};

use super::spaced;
use crate::editor::tool::{Drawer, Stamp};
use crate::editor::{Editor, Selection, icons};
use crate::screen::{Request, Shell};
use crate::theme::{self, colour, font};
use crate::widgets::{Row, caption, choice_surface, model_thumbnail, one_line, segments, tooltip};

const COLUMNS: f32 = 4.0;
const SPACING: f32 = 4.0;

/// One picture of a palette.
pub(super) struct Card<T> {
    pub(super) value: T,
    pub(super) name: String,
    pub(super) model: String,
    /// The character that draws it.
    pub(super) letter: Option<char>,
    pub(super) help: &'static str,
}

pub(super) fn card<T>(value: T, name: &str, model: String, help: &'static str) -> Card<T> {
    Card { value, name: name.into(), model, letter: None, help }
}

/// A type's name in a palette, and what it does.
pub(super) fn about(kind: TileType) -> (String, &'static str) {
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

impl Editor {
    /// A grid of pictures under a caption. Returns the one that was clicked.
    pub(super) fn cards<T>(
        &mut self,
        ui: &mut Ui,
        title: &str,
        cards: Vec<Card<T>>,
        is_on: impl Fn(&T) -> bool,
    ) -> Option<T> {
        if cards.is_empty() {
            return None;
        }
        if !title.is_empty() {
            caption(ui, title);
        }
        let width = ((super::RIGHT_WIDTH - (COLUMNS - 1.0) * SPACING) / COLUMNS).floor();
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SPACING);
            for Card { value, name, model, letter, help } in cards {
                let ((rect, response), on) =
                    (ui.allocate_exact_size(vec2(width, 60.0), Sense::CLICK), is_on(&value));
                response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, on, &name));
                if ui.is_rect_visible(rect) {
                    let ink = choice_surface(ui, &response, on);
                    let square = Rect::from_center_size(
                        rect.center_top() + vec2(0.0, 24.0),
                        Vec2::splat(38.0),
                    );
                    match (!model.is_empty())
                        .then(|| self.models.get(&self.project, &model))
                        .flatten()
                    {
                        Some(model) => model_thumbnail(ui, &model, square),
                        None => theme::icons::ERASER.paint(
                            ui.painter(),
                            square.center(),
                            24.0,
                            colour::MUTED,
                        ),
                    }
                    let text = one_line(ui, &name, font::small(), width - 2.0);
                    ui.painter().galley(
                        rect.center_bottom() - vec2(text.size().x / 2.0, text.size().y + 2.0),
                        text,
                        ink,
                    );
                    let letter = letter.map(String::from).unwrap_or_default();
                    ui.painter().text(
                        rect.min + vec2(5.0, 3.0),
                        Align2::LEFT_TOP,
                        letter,
                        font::code(),
                        colour::MUTED,
                    );
                }
                if tooltip(response, &name, "", help).clicked() {
                    chosen = Some(value);
                }
            }
        });
        ui.add_space(4.0);
        chosen
    }

    pub(super) fn tile_palette(&mut self, ui: &mut Ui, room: &Room, shell: &mut Shell<'_>) {
        let (tileset, ink) = (&room.tileset, self.ink.clone());
        let letter = |letter| Some(letter).filter(|_| !room.is_numbered());
        let of_type = |kind: TileType| {
            let (name, help) = about(kind);
            Card {
                letter: letter(kind.symbol()),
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
        let nothing = card(
            Ink::Nothing,
            "Nothing",
            String::new(),
            "Removes tiles, and walls off what is left.",
        );
        let cards = [floor, nothing].into_iter().chain(types.into_iter().map(of_type)).collect();
        let kind = match &ink {
            Ink::Tile(look) if look.prop.is_none() => Some(look.kind),
            _ => None,
        };
        let mut chosen = self.cards(ui, "Tiles", cards, |it| {
            *it == ink || kind.is_some_and(|kind| *it == Ink::plain(kind))
        });

        let entry = |(character, symbol): (char, &turnkey_editor::Symbol)| {
            let look = room.look_of(symbol);
            let thing = symbol
                .things
                .last()
                .map(|(kind, keys)| turnkey_editor::Thing::unplaced(*kind, keys, symbol));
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
                letter: letter(character),
                ..card(ink, &name, model, "A character of the legend.")
            })
        };
        let legend = room.legend().filter_map(entry).collect();
        chosen = chosen.or(self.cards(ui, "Legend", legend, |it| *it == ink));

        let kind = kind.unwrap_or(TileType::Floor);
        if kind == TileType::Spikes && !room.is_numbered() {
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
            chosen = chosen.or(self.cards(
                ui,
                "Other beats",
                (1..beats.min(12)).map(beat).collect(),
                |it| *it == ink,
            ));
        }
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
        chosen = chosen.or(self.cards(
            ui,
            &format!("Designs of {}", spaced(kind.name())),
            designs,
            |it| *it == ink,
        ));
        self.ink = chosen.unwrap_or(ink);
        import_button(ui, shell);
    }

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
            plain(Kind::Chest, "It holds items, and may be trapped."),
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
            let mut names = files.names(dungeon, topic);
            names.extend(
                ready_made(topic, format)
                    .into_iter()
                    .map(String::from)
                    .filter(|it| !names.contains(it))
                    .collect::<Vec<_>>(),
            );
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

pub(super) fn import_button(ui: &mut Ui, shell: &mut Shell<'_>) {
    let help = "A glTF, GLB, OBJ or tile file becomes a tile, a prop, an enemy or an item. You can also drop one on the window.";
    if tooltip(
        ui.add(Row::new(icons::THING, "Import a model").height(28.0)),
        "Import a model",
        "",
        help,
    )
    .clicked()
    {
        shell.ask(Request::BrowseFor(crate::dialogs::Wanted::Model));
    }
}
