//! Palettes of pictures, and that of tiles.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, FontId, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use turnkey_dungeon::TileType;
use turnkey_editor::{Ink, Look, Room, STOCK, Shelf, stem};

use super::spaced;
use crate::editor::{Editor, icons};
use crate::screen::{Request, Shell};
use crate::theme::{self, colour, font};
use crate::widgets::{Row, caption, choice_surface, model_thumbnail, tooltip};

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
        // Where many names are long, the cards are wider and have room for a second line.
        let is_wordy = cards.iter().filter(|card| card.name.len() > 10).count() > 2;
        let (columns, height) = if is_wordy { (3.0, 70.0) } else { (4.0, 60.0) };
        let width = ((super::RIGHT_WIDTH - (columns - 1.0) * SPACING) / columns).floor();
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SPACING);
            for Card { value, name, model, letter, help } in cards {
                let ((rect, response), on) =
                    (ui.allocate_exact_size(vec2(width, height), Sense::CLICK), is_on(&value));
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
                    let mut words = LayoutJob::simple(
                        name.clone(),
                        FontId { size: 11.0, ..font::small() },
                        ink,
                        width - 1.0,
                    );
                    (words.halign, words.wrap.max_rows) =
                        (Align::Center, if is_wordy { 2 } else { 1 });
                    words.wrap.break_anywhere = !is_wordy;
                    let words = ui.painter().layout_job(words);
                    let top = (rect.top() + 42.0).midpoint(rect.bottom()) - words.size().y / 2.0;
                    ui.painter().galley(pos2(rect.center().x, top), words, ink);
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
