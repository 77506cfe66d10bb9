//! Making a tile, a prop, an enemy or an item of a model's file.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_grid::Dir;
use turnkey_model::{Model, TOO_WIDE};
use turnkey_source::{Folder, Severity, has_extension};

use super::draft::Draft;
use crate::models::load;
use crate::names::{FilePath, fault_in_file_name, resolve, slug, stem, written};
use crate::refusal::{Refusal, Result, refuse};
use crate::room::Look;
use crate::{Subject, Topic, Value};

/// A model from outside the project, and what is to be made of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// The name of what is made.
    pub name: String,
    /// What is made.
    pub purpose: Purpose,
    /// The factor that its size is multiplied by.
    pub scale: f32,
    /// The degrees by which it is turned clockwise.
    pub turn: i32,
    /// How far it is moved east, south and up, in tiles.
    pub offset: [f32; 3],
    /// Whether a tile gets a stock floor under it, as a wall or a door needs.
    pub has_floor: bool,
    /// What reading it warned of.
    pub notes: Vec<String>,
    /// The file, and the textures and other files that it needs, by their paths from its folder.
    files: Arc<BTreeMap<String, Arc<[u8]>>>,
    file: String,
    /// Its widest side and its height at a scale of 1, and the height of its foot.
    measures: [f32; 3],
}

/// What a model becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Scenery, with a character in the legend.
    Prop,
    /// A kind of enemy.
    Enemy,
    /// An item.
    Item,
    /// A design of this type, with a character in the legend.
    Tile(TileType),
}

impl Import {
    /// Whether a file's name is that of a model.
    pub fn suits(path: &Path) -> bool {
        let is_ours = |name| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
        ["glb", "gltf", "obj"].iter().any(|ending| has_extension(path, ending))
            || has_extension(path, "toml")
                && !["dungeon.toml", "world.toml", "mod.toml"].into_iter().any(is_ours)
    }

    /// Reads a glTF, GLB, OBJ or tile file, and guesses a scale at which it fits on a tile.
    pub fn read(path: &Path) -> Result<Self> {
        let file = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let home = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let folder = Folder::disk(home)
            .map_err(|error| Refusal(format!("{file} cannot be opened: {error}.")))?;
        let (model, faults) = load(&folder, &file);
        let error = faults.iter().find(|fault| fault.severity == Severity::Error);
        let Some((low, high)) = model.filter(|_| error.is_none()).and_then(|model| model.bounds())
        else {
            let cause = error.map_or("it has nothing to draw", |error| &error.message);
            return refuse(format!("{file} cannot be used as a model: {cause}."));
        };
        let is_about_size = |note: &String| note.ends_with(TOO_WIDE);
        let mut import = Self {
            name: Some(slug(stem(&file))).filter(|name| !name.is_empty()).unwrap_or("model".into()),
            purpose: Purpose::Prop,
            scale: 1.0,
            turn: 0,
            offset: [0.0; 3],
            has_floor: false,
            notes: faults
                .into_iter()
                .map(|fault| fault.message)
                .filter(|it| !is_about_size(it))
                .collect(),
            files: Arc::new(folder.files_read()),
            file,
            measures: [(high.x - low.x).max(high.y - low.y), high.z - low.z, low.z],
        };
        import.fit();
        Ok(import)
    }

    /// Guesses the scale and the place that suit its purpose.
    pub fn fit(&mut self) {
        let [width, height, foot] = self.measures;
        let tile = if let Purpose::Tile(kind) = self.purpose { Some(kind) } else { None };
        self.scale = match (self.purpose, width.max(height)) {
            (Purpose::Tile(_), _) if width > 0.0 => rounded(1.0 / width),
            (Purpose::Item, size) if size > 0.6 => rounded(0.5 / size),
            (_, 0.4..=1.2 | ..=0.0) => 1.0,
            (_, size) => rounded(0.9 / size),
        };
        // A wall is usually made about its own middle, and belongs on an edge.
        let edge = |side| if tile.is_some_and(|kind| kind.closes(side)) { 0.4 } else { 0.0 };
        let lift = if tile.is_some() || foot.abs() < 0.02 * height {
            0.0
        } else {
            rounded(-foot * self.scale)
        };
        self.offset =
            [edge(Dir::East) - edge(Dir::West), edge(Dir::South) - edge(Dir::North), lift];
        self.has_floor = self.offset[..2] != [0.0; 2];
    }

    /// The keys that place the model, whose file is called `model`.
    fn keys(&self, model: &str) -> Value {
        let number = |value: f32| Value::Other(rounded(value).to_string());
        Value::table([("model", model.into())])
            .with("scale", (self.scale != 1.0).then(|| number(self.scale)))
            .with("turn", (self.turn != 0).then(|| i64::from(self.turn).into()))
            .with(
                "offset",
                (self.offset != [0.0; 3]).then(|| Value::List(self.offset.map(number).into())),
            )
    }

    fn lacks_floor(&self) -> bool {
        matches!(self.purpose, Purpose::Tile(_)) && !self.has_floor
    }

    /// The model as it would be, on a tile, with the hero beside it for its size.
    pub fn preview(&self) -> Option<Arc<Model>> {
        let floor = if self.lacks_floor() { "" } else { "{ model = 'stock:floor' }," };
        let beside = "{ model = 'stock:floor', offset = [0, 1, 0] }, { model = 'stock:hero', offset = [0, 1, 0] }";
        let text = format!("shapes = [{floor} {beside}, {}]", self.keys(&self.file));
        let mut files = (*self.files).clone();
        files.insert(".preview.toml".into(), text.into_bytes().into());
        load(&Folder::shared(files), ".preview.toml").0
    }
}

/// A number to three significant digits.
fn rounded(number: f32) -> f32 {
    format!("{number:.2e}").parse().unwrap_or(number)
}

impl Draft {
    pub(super) fn import(&mut self, dungeon: &FilePath, import: &Import) -> Result<String> {
        let name = &slug(&import.name);
        fault_in_file_name(name).map_or(Ok(()), refuse)?;
        let path: FilePath = resolve(dungeon, &format!("models/{name}.toml")).into();
        if self.files.find(&path).is_some() {
            return refuse(format!("There is a model called “{name}” already."));
        } else if !(import.scale.is_finite()
            && import.scale > 0.0
            && import.offset.iter().all(|it| it.is_finite()))
        {
            return refuse("Its scale must be more than 0.");
        }
        self.write_model(dungeon, import, name, &path)?;
        self.declare_model(dungeon, import, name, &path)?;
        Ok(format!("Import {name}"))
    }

    /// Copies the imported files, and writes the tile file that places them at `path`.
    fn write_model(
        &mut self,
        dungeon: &FilePath,
        import: &Import,
        name: &str,
        path: &FilePath,
    ) -> Result {
        for (file, bytes) in import.files.iter() {
            let copy = resolve(path, &format!("{name}/{file}"));
            if let Some(known) = self.files.find(&copy) {
                return refuse(format!("There is a file {known} already. Choose another name."));
            }
            self.write(&copy.into(), bytes.clone());
        }
        let mut keys = import.keys(&format!("{name}/{}", import.file));
        if matches!(import.purpose, Purpose::Tile(_)) && import.has_floor {
            let floor = self
                .files
                .tileset(dungeon)
                .map(|it| it.usual_model(TileType::Floor))
                .unwrap_or_default();
            let floor = Value::table([("model", Value::Text(written(path, &floor)))]);
            keys = Value::table([("shapes", Value::List(vec![floor, keys]))]);
        }
        if import.purpose == Purpose::Enemy {
            let range = |least: i64, most: i64| Some(Value::List(vec![least.into(), most.into()]));
            keys = keys.with("life", range(4, 6)).with("strength", range(1, 2));
        }
        self.create(
            path,
            &keys
                .entries()
                .iter()
                .map(|(key, value)| format!("{key} = {value}\n"))
                .collect::<String>(),
        );
        Ok(())
    }

    /// Adds the model to the dungeon as a prop, an enemy, an item or a tile design.
    fn declare_model(
        &mut self,
        dungeon: &FilePath,
        import: &Import,
        name: &str,
        path: &FilePath,
    ) -> Result {
        let model = Value::Text(written(dungeon, path));
        match import.purpose {
            Purpose::Prop => {
                self.add_letter(
                    dungeon,
                    &Look { prop: Some(path.to_string()), ..Look::plain(TileType::Floor) },
                )?;
            }
            Purpose::Enemy => {
                self.check_free(dungeon, Topic::Enemy, name, "")?;
                self.edit(dungeon, |it| it.set_under("enemies", name, model))?;
                self.subject = Some(Subject::Enemy(dungeon.clone(), name.into()));
            }
            Purpose::Item => {
                self.check_free(dungeon, Topic::Item, name, "")?;
                self.declare_item(dungeon, name, Some(Value::table([("model", model)])))?;
                self.subject = Some(Subject::Item(dungeon.clone(), name.into()));
            }
            Purpose::Tile(kind) => {
                self.add_design(dungeon, kind, path)?;
                self.add_letter(
                    dungeon,
                    &Look { designs: vec![path.to_string()], ..Look::plain(kind) },
                )?;
            }
        }
        if self.subject.is_none() {
            self.subject =
                self.files.legend(dungeon).pop().map(|it| Subject::Symbol(dungeon.clone(), it));
        }
        Ok(())
    }
}
