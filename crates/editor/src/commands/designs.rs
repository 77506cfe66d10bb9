//! Adding and removing designs, which changes the numbers of all later ones.

use std::collections::BTreeSet;

use turnkey_dungeon::TileType;

use super::draft::Draft;
use crate::Value;
use crate::file::Cells;
use crate::form::needs_format_2;
use crate::listing::Listing;
use crate::names::{FilePath, stem, written};
use crate::refusal::{Refusal, Result, refuse};
use crate::room::Cell;
use crate::text::key_path;
use crate::tileset::Tileset;

impl Draft {
    pub(super) fn add_design(&mut self, dungeon: &FilePath, kind: TileType, model: &str) -> Result {
        let tileset =
            self.files.tileset(dungeon).ok_or_else(|| self.files.locked(dungeon))?.clone();
        if kind.format() > tileset.format {
            return refuse(needs_format_2("That type of tile"));
        } else if tileset.number_of(kind, model).is_some() {
            return refuse("The dungeon has that design already.");
        }
        let new = tileset.numbers(kind).end;
        self.renumber(&tileset, |number| number.saturating_add((number >= new).into()))?;
        if let Some(listing) = &tileset.listing {
            let file = written(listing, model);
            if file.contains(|it: char| it.is_whitespace() || it == '#') {
                return refuse(
                    "A positional listing cannot name a file with a space or a # in its path.",
                );
            }
            return self.edit_listing(&tileset, listing, |it| it.with(kind, &file));
        }
        self.edit(dungeon, |it| {
            let mut designs =
                it.top().get("tiles").map_or(&[][..], |tiles| tiles.all(kind.name())).to_vec();
            designs.push(Value::Text(written(dungeon, model)));
            it.set_under("tiles", kind.name(), Value::List(designs))
        })
    }

    pub(super) fn remove_design(&mut self, dungeon: &FilePath, number: u16) -> Result<String> {
        let tileset =
            self.files.tileset(dungeon).ok_or_else(|| self.files.locked(dungeon))?.clone();
        let design = tileset.design(number).ok_or("There is no such design.")?;
        let (kind, numbers) = (design.kind, tileset.numbers(design.kind));
        if numbers.len() == 1 {
            return refuse("This is the only design of its type. Add another first.");
        }
        let place = usize::from(number - numbers.start);
        for file in self.users_of(&tileset)? {
            for letter in self.files.legend(&file) {
                let Some(symbol) = self.files.symbol(&file, letter).filter(|it| it.kind == kind)
                else {
                    continue;
                };
                if symbol.numbers.contains(&number) {
                    return refuse(format!(
                        "“{letter}” in the legend of {file} draws this design. Change that first."
                    ));
                }
                let Some((_, path)) =
                    self.files.home_of(&crate::Subject::Symbol(file.clone(), letter))
                else {
                    continue;
                };
                let path = crate::text::below(&path, "design");
                let earlier = |old: u16| old - u16::from(usize::from(old) > place + 1);
                self.edit(&file, |it| {
                    it.set(&path, it.top().at(&path).map(|old| renumbered(old, &earlier)))
                })?;
            }
        }
        self.renumber(&tileset, |old| {
            if old == number { numbers.start } else { old - u16::from(old > number) }
        })?;
        match &tileset.listing {
            Some(listing) => self.edit_listing(&tileset, listing, |it| it.without(kind, place))?,
            None => {
                self.edit(dungeon, |it| it.set(&key_path!["tiles", kind.name(), place], None))?
            }
        }
        Ok(format!("Remove the design {}", stem(&design.model)))
    }

    /// The files that may have the numbers of a tileset's designs: those of its dungeon, and of any
    /// other that shares its listing.
    fn users_of(&self, tileset: &Tileset) -> Result<BTreeSet<FilePath>> {
        let mut users = BTreeSet::new();
        for dungeon in self.files.dungeons() {
            let shares = match (&tileset.listing, self.files.tileset(dungeon)) {
                (Some(listing), None) => {
                    self.check_readable(dungeon, &[listing.rsplit('/').next().unwrap_or(listing)])?;
                    false
                }
                (Some(_), Some(other)) => other.listing == tileset.listing,
                (None, _) => *dungeon == tileset.dungeon,
            };
            if shares {
                self.check_readable(dungeon, &["map", "legend"])?;
                users.extend([dungeon].into_iter().chain(self.files.rooms(dungeon)).cloned());
            }
        }
        Ok(users)
    }

    /// Changes each number of a design in the maps and legends that use a tileset's designs.
    fn renumber(&mut self, tileset: &Tileset, new: impl Fn(u16) -> u16) -> Result {
        for file in self.users_of(tileset)? {
            let legend = self
                .files
                .top(&file)
                .and_then(|top| top.get("legend"))
                .cloned()
                .unwrap_or(Value::EMPTY);
            for (letter, old) in
                legend.entries().iter().filter(|(_, old)| renumbered(old, &new) != *old)
            {
                self.edit(&file, |it| {
                    it.set(&key_path!["legend", letter.as_str()], Some(renumbered(old, &new)))
                })?;
            }
            let Some(room) = self.files.room(&file).filter(|room| room.is_numbered()) else {
                continue;
            };
            let changed = room.rect().points().filter_map(|at| match room.cell(at) {
                Cell::Number(old) if new(old) != old => Some((at, Cell::Number(new(old)))),
                _ => None,
            });
            self.redraw(&file, room.rect(), &changed.collect::<Cells>(), None)?;
        }
        Ok(())
    }

    fn edit_listing(
        &mut self,
        tileset: &Tileset,
        path: &FilePath,
        change: impl Fn(&Listing<'_>) -> Option<String>,
    ) -> Result {
        let text = self.files.bytes(path).and_then(|bytes| str::from_utf8(bytes).ok());
        let text = text.and_then(|text| change(&Listing::read(text, tileset.format)));
        let text = text.ok_or_else(|| {
            Refusal(format!("{path} has errors. Mend it in a text editor first."))
        })?;
        self.write(path, text.into_bytes().into());
        Ok(())
    }
}

/// A number, or a list of them, changed. Any other value stays.
fn renumbered(value: &Value, new: &impl Fn(u16) -> u16) -> Value {
    match value {
        Value::Integer(old) => {
            u16::try_from(*old).map_or(value.clone(), |old| Value::Integer(new(old).into()))
        }
        Value::List(all) => Value::List(all.iter().map(|it| renumbered(it, new)).collect()),
        other => other.clone(),
    }
}
