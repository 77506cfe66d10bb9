//! Giving a dungeon the designs and the characters that an ink needs.

use turnkey_dungeon::TileType;
use turnkey_grid::Point;

use super::draft::Draft;
use crate::form::needs_format_2;
use crate::names::{FilePath, stem, written};
use crate::refusal::{Result, refuse};
use crate::room::{Ink, Look, START};
use crate::{Files, Value};

/// The characters that new entries of a legend are given, after those of their own names.
const SPARE_LETTERS: &str =
    "abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMOPQRTUVXYZ0123456789,:;=?&$/()[]{}";

impl Draft {
    /// Adds the designs and the entry of a legend that an ink needs.
    pub(super) fn provide(&mut self, path: &FilePath, ink: &Ink) -> Result {
        let Ink::Tile(look) = ink else {
            return refuse(
                "That character is not in this room's legend, or the room is a map of numbers.",
            );
        };
        let tileset = self.room(path)?.tileset;
        if look.kind.format() > tileset.format || look.beat.is_some() && tileset.format == 1 {
            return refuse(needs_format_2("That tile"));
        }
        let usual = tileset.numbers(look.kind).is_empty().then(|| tileset.usual_model(look.kind));
        for model in look.designs.iter().chain(usual.iter().filter(|_| look.designs.is_empty())) {
            if self.room(path)?.tileset.number_of(look.kind, model).is_none() {
                self.add_design(&tileset.dungeon, look.kind, model)?;
            }
        }
        let room = self.room(path)?;
        match room.cell_for(ink, Point::default()) {
            Some(_) => Ok(()),
            None if room.is_numbered() => {
                refuse("Only a sketch can give spikes a beat of their own.")
            }
            // Scenery looks the same in every room, so all of them share its character.
            None if tileset.format == 1 || look.prop.is_some() => {
                self.add_letter(&tileset.dungeon, look)
            }
            None => self.add_letter(path, look),
        }
    }

    /// Gives a look a character in the legend of a room or a dungeon.
    pub(super) fn add_letter(&mut self, file: &FilePath, look: &Look) -> Result {
        let tileset = self.files.tileset(file).ok_or_else(|| self.files.locked(file))?.clone();
        let numbers = look.designs.iter().filter_map(|model| tileset.number_of(look.kind, model));
        let entry = if look.prop.is_none() && look.beat.is_none() && !look.designs.is_empty() {
            let files =
                numbers.filter_map(|it| tileset.design(it)).map(|it| it.written.as_str().into());
            Value::one_or_list(files.collect()).unwrap_or(Value::EMPTY)
        } else {
            let first = tileset.numbers(look.kind).start;
            let is_implied =
                tileset.format > 1 && look.kind == TileType::Floor && look.prop.is_some();
            Value::table((!is_implied).then(|| ("type", look.kind.name().into())))
                .with(
                    "design",
                    Value::one_or_list(
                        numbers.map(|it| i64::from(it - first + 1).into()).collect(),
                    ),
                )
                .with("beat", look.beat.map(Value::Integer))
                .with("prop", look.prop.as_ref().map(|model| Value::Text(written(file, model))))
        };
        let name =
            look.prop.as_ref().or(look.designs.first()).map_or(look.kind.name(), |it| stem(it));
        let hint = look.beat.map_or_else(|| name.to_owned(), |beat| beat.to_string());
        let letter =
            self.files.spare_letter(file, &hint).ok_or("The legend has no character left.")?;
        self.edit(file, |it| it.set_under("legend", &letter.to_string(), entry))
    }
}

impl Files {
    /// A character that a new entry in a file's legend could have. It is one of `hint`'s if that can be.
    pub(crate) fn spare_letter(&self, file: &FilePath, hint: &str) -> Option<char> {
        let dungeon = self.dungeon_of(file)?;
        let rooms: Vec<_> =
            self.rooms(dungeon).filter(|room| file == dungeon || *room == file).collect();
        let listed: Vec<_> =
            rooms.iter().chain([&dungeon]).flat_map(|it| self.legend(it)).collect();
        let is_drawn = |letter| {
            rooms.iter().filter_map(|it| self.room(it)).any(|it| !it.tiles_with(letter).is_empty())
        };
        let own = hint
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .flat_map(|it| [it, it.to_ascii_uppercase()]);
        own.chain(SPARE_LETTERS.chars()).chain('À'..='ʯ').find(|letter| {
            let is_usual = TileType::from_symbol(*letter).is_some() || *letter == START;
            !is_usual && !listed.contains(letter) && !is_drawn(*letter)
        })
    }
}
