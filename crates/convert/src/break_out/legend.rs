//! The characters of the sketches, and the models that they stand for.
//!
//! A prison's wall fills its tile, so here it is scenery on a floor, and a door stands in the gap.

use std::collections::{BTreeMap, BTreeSet};

use include_dir::{Dir as Embedded, include_dir};
use turnkey_dungeon::TileType;
use turnkey_grid::Dir;
use turnkey_prison::{Colour, ContentFiles, FloorMaterial, Object, Pattern, Role, WallMaterial};
use turnkey_source::has_extension;

use super::regions::{Key, Passage};
use crate::Bundle;
use crate::toml_file::{TomlFile, Value};

static MODELS: Embedded = include_dir!("$CARGO_MANIFEST_DIR/content/break_out/models");

/// The characters that keep their usual meaning, or have one here.
const RESERVED: &str = "_@|-+*^NESWnesw<AV>R]r[Q)q(12345678";
const FOOTING: &str = "models/footing.toml";

/// What is on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Appearance {
    Floor(FloorMaterial),
    /// A floor that nobody can step on: water, or under the rest of a long piece of furniture.
    Covered(FloorMaterial),
    Wall(WallMaterial, WallShape),
    /// A door that is locked shut, or leads to a room that was left out. It is tall or low.
    Shut(WallShape),
    Way(Passage, Dir),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum WallShape {
    Tall,
    Low,
    AlongX,
    AlongY,
    Crossed,
}

#[derive(Default)]
pub(super) struct Legend {
    symbols: BTreeMap<Appearance, char>,
    /// The text of each model by its path.
    models: BTreeMap<String, String>,
    /// The files of the prison's mods, if any of its furniture is drawn from them.
    mod_files: Option<&'static ContentFiles>,
}

impl Legend {
    pub(super) fn symbol(&mut self, appearance: Appearance) -> char {
        if let Some(symbol) = self.symbols.get(&appearance) {
            return *symbol;
        }
        let taken: BTreeSet<_> = self.symbols.values().copied().chain(RESERVED.chars()).collect();
        let preferred = match appearance {
            Appearance::Way(passage, dir) => &symbols_of(passage)[dir as usize..][..1],
            Appearance::Floor(floor) | Appearance::Covered(floor) if !floor.def().walkable => "~",
            Appearance::Floor(floor) if floor.def().terrain => "'`iltj",
            Appearance::Floor(_) => ".,:;oc0u",
            Appearance::Covered(_) => "xXzZkKyY",
            Appearance::Wall(_, WallShape::Tall) => "#HMB",
            Appearance::Wall(_, WallShape::Low) => "%&hmb",
            Appearance::Wall(..) => "=!$",
            Appearance::Shut(_) => "LJ",
        };
        let others = ('a'..='z').chain('A'..='Z').chain('À'..);
        let mut free = preferred.chars().chain(others).filter(|one| !taken.contains(one));
        let symbol = if let Appearance::Way(..) = appearance {
            preferred.chars().next()
        } else {
            free.next()
        };
        *self.symbols.entry(appearance).or_insert(symbol.unwrap_or('?'))
    }

    /// The path of a model for a piece that stands on its north-west tile.
    pub(super) fn furniture(&mut self, piece: Object) -> String {
        let (made, turned) = (piece.kind.size(Dir::South), piece.kind.size(piece.facing));
        let [x, y, dx, dy] = [made.x, made.y, turned.x - made.x, turned.y - made.y];
        let [x, y, dx, dy] = [x, y, dx, dy].map(|length| f64::from(length) / 2.0);
        let name = piece.kind.name();
        let design = match piece.kind.def().model.as_deref() {
            None => format!("stock:{name}"),
            Some(stock) if stock.starts_with("stock:") => stock.into(),
            Some(path) => {
                self.mod_files = Some(piece.kind.content().files());
                format!("../../mods/{path}")
            }
        };
        self.model(format!("furniture/{name}_{}", side(piece.facing)), |file| {
            file.set("model", design)
                .set("scale", Value::list([0.92, 0.92, 0.62]))
                .set("turn", 90 * ((piece.facing as i32 + 2) % 4))
                .set("about", Value::list([x, y, 0.0]))
                .set("offset", Value::list([dx, dy, 0.0]));
        })
    }

    /// The path of a model for a member of staff.
    pub(super) fn figure(&mut self, role: Role) -> String {
        self.model(format!("staff/{}", role.name()), |file| {
            file.set("model", format!("stock:{}", role.name())).set("scale", 0.62);
        })
    }

    /// Adds `[tiles]` and `[legend]` to the dungeon file, and the models to the bundle.
    pub(super) fn write(mut self, file: &mut TomlFile, bundle: &mut Bundle) {
        let mut designs = BTreeMap::from([(TileType::Floor, vec![FOOTING.to_owned()])]);
        let mut entries = Vec::new();
        for (appearance, symbol) in std::mem::take(&mut self.symbols) {
            let (kind, design, prop) = self.parts(appearance);
            let listed = designs.entry(kind).or_default();
            let index = listed.iter().position(|one| *one == design).unwrap_or(listed.len());
            listed.extend((index == listed.len()).then(|| design.clone()));
            let blocked = |prop: String| {
                let number = (index as i32 + 1).into();
                Value::table([("type", "floor".into()), ("design", number), ("prop", prop.into())])
            };
            entries.push((symbol, prop.map_or(design.into(), blocked)));
        }
        file.table("tiles");
        for kind in TileType::all().filter(|kind| kind.format() == 1) {
            let stock = vec![format!("stock:keep_{}", kind.name())];
            file.set(kind.name(), Value::list(designs.remove(&kind).unwrap_or(stock)));
        }
        file.table("legend");
        for (symbol, meaning) in entries {
            file.set_symbol(symbol, meaning);
        }
        self.models.into_iter().for_each(|(path, text)| bundle.add(path, text));
        // The paths come from a save, and so are written only if they stay inside the dungeon.
        let is_plain = |part: &str| !matches!(part, "" | "." | "..") && !part.contains(['\\', ':']);
        for (path, bytes) in self.mod_files.into_iter().flatten() {
            if path.split('/').all(is_plain) && !has_extension(path, "tk") {
                bundle.add(format!("mods/{path}"), bytes);
            }
        }
        for model in MODELS.files() {
            bundle.add(format!("models/{}", model.path().display()), model.contents());
        }
    }

    /// The tile type, design and scenery for an appearance.
    fn parts(&mut self, appearance: Appearance) -> (TileType, String, Option<String>) {
        let (design, prop) = match appearance {
            Appearance::Floor(floor) => (self.floor(floor), None),
            Appearance::Covered(floor) => (self.floor(floor), Some("models/unseen.toml".into())),
            Appearance::Wall(wall, wall_shape) => {
                (FOOTING.into(), Some(self.wall(wall, wall_shape)))
            }
            Appearance::Shut(WallShape::Low) => {
                (FOOTING.into(), Some("models/shut_low.toml".into()))
            }
            Appearance::Shut(_) => (FOOTING.into(), Some("models/shut.toml".into())),
            Appearance::Way(passage, dir) => {
                let kind = TileType::all().find(|kind| kind.door() == Some(dir));
                return (kind.unwrap_or(TileType::Floor), self.way(passage, dir), None);
            }
        };
        (TileType::Floor, design, prop)
    }

    fn floor(&mut self, floor: FloorMaterial) -> String {
        let shape = match floor.def().pattern {
            Pattern::Tiles | Pattern::Blocks | Pattern::Brick | Pattern::Metal => "tiles",
            Pattern::Planks => "planks",
            Pattern::Grass | Pattern::Dirt | Pattern::Sand | Pattern::Gravel => "earth",
            _ => "slab",
        };
        self.model(format!("floors/{}", floor.name()), |file| {
            file.set("model", format!("../{shape}.toml"));
            file.set("palette", Value::table([("floor", hex(floor.def().colour))]));
        })
    }

    fn wall(&mut self, wall: WallMaterial, wall_shape: WallShape) -> String {
        let (shape, ending) = match wall_shape {
            WallShape::Tall => ("wall", ""),
            WallShape::Low => ("low_wall", "_low"),
            WallShape::AlongX => ("fence", "_x"),
            WallShape::AlongY => ("fence", "_y"),
            WallShape::Crossed => ("fence", "_crossed"),
        };
        let (face, cap) = (hex(wall.def().colour), hex(wall.def().top_colour));
        self.model(format!("walls/{}{ending}", wall.name()), |file| {
            file.set("model", format!("../{shape}.toml"))
                .set("palette", Value::table([("face", face), ("cap", cap)]))
                .set_some("turn", (wall_shape == WallShape::AlongY).then_some(90))
                .set_some("mirror", (wall_shape == WallShape::Crossed).then_some("diagonal"));
        })
    }

    /// The model for a door or stairs. Each is designed for the north edge and turned, and is made
    /// lower on the edges that face the camera.
    fn way(&mut self, passage: Passage, dir: Dir) -> String {
        let name = match passage {
            Passage::Door(None) => "plain_door",
            Passage::Door(Some(Key::Jail)) | Passage::Unlatched => "jail_door",
            Passage::Door(Some(Key::Card)) => "remote_door",
            Passage::Door(Some(Key::Staff)) => "staff_door",
            Passage::Up => "stairs_up",
            Passage::Down => "stairs_down",
        };
        let height = if matches!(dir, Dir::North | Dir::West) { 1.0 } else { 0.55 };
        self.model(format!("doors/{name}_{}", side(dir)), |file| {
            file.set("model", format!("../{name}.toml"))
                .set("scale", Value::list([1.0, 1.0, height]))
                .set("turn", 90 * dir as i32);
        })
    }

    /// Adds a model's file, and returns its path.
    fn model(&mut self, name: String, write: impl FnOnce(&mut TomlFile)) -> String {
        let (path, mut file) = (format!("models/{name}.toml"), TomlFile::default());
        write(&mut file);
        self.models.insert(path.clone(), file.finish());
        path
    }
}

/// For the north, east, south and west edges.
fn symbols_of(passage: Passage) -> &'static str {
    match passage {
        Passage::Door(None) => "NESW",
        Passage::Door(Some(Key::Jail)) => "nesw",
        Passage::Door(Some(Key::Staff)) => "A>V<",
        Passage::Door(Some(Key::Card)) => "R]r[",
        Passage::Unlatched => "Q)q(",
        Passage::Up => "1234",
        Passage::Down => "5678",
    }
}

pub(super) fn side(dir: Dir) -> String {
    format!("{dir:?}").to_lowercase()
}

fn hex(Colour([red, green, blue]): Colour) -> Value {
    format!("#{red:02x}{green:02x}{blue:02x}").into()
}
