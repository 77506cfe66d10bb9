//! Making a tile, a prop, an enemy or an item of a model's file.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use turnkey_dungeon::TileType;
use turnkey_model::Model;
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
    /// How far it is raised, in tiles.
    pub lift: f32,
    /// What reading it warned of.
    pub notes: Vec<String>,
    /// The file, and the textures and other files that it needs, by their paths from its folder.
    files: Arc<BTreeMap<String, Arc<[u8]>>>,
    file: String,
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
        let size = (high - low).max_element();
        let scale = if (0.4..=1.2).contains(&size) { 1.0 } else { rounded(0.9 / size) };
        let is_about_size = |note: &String| note.contains("tiles wide");
        Ok(Self {
            name: Some(slug(stem(&file))).filter(|name| !name.is_empty()).unwrap_or("model".into()),
            purpose: Purpose::Prop,
            scale,
            turn: 0,
            lift: if scale == 1.0 { 0.0 } else { rounded(-low.z * scale) },
            notes: faults
                .into_iter()
                .map(|fault| fault.message)
                .filter(|it| !is_about_size(it))
                .collect(),
            files: Arc::new(folder.files_read()),
            file,
        })
    }

    /// The keys that place the model, whose file is called `model`.
    fn keys(&self, model: &str) -> Value {
        let number = |value: f32| Value::Other(format!("{:?}", rounded(value)));
        let lift = Value::List(vec![0.into(), 0.into(), number(self.lift)]);
        Value::table([("model", model.into())])
            .with("scale", (self.scale != 1.0).then(|| number(self.scale)))
            .with("turn", (self.turn != 0).then(|| i64::from(self.turn).into()))
            .with("offset", (self.lift != 0.0).then_some(lift))
    }

    /// The model as it would be, on a tile, with the hero beside it for its size.
    pub fn preview(&self) -> Option<Arc<Model>> {
        let floor = if matches!(self.purpose, Purpose::Tile(_)) {
            ""
        } else {
            "{ model = 'stock:floor' },"
        };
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
        } else if !(import.scale.is_finite() && import.scale > 0.0 && import.lift.is_finite()) {
            return refuse("Its scale must be more than 0.");
        }
        for (file, bytes) in import.files.iter() {
            self.write(&resolve(&path, &format!("{name}/{file}")).into(), bytes.clone());
        }
        let mut keys = import.keys(&format!("{name}/{}", import.file));
        if import.purpose == Purpose::Enemy {
            let range = |least: i64, most: i64| Some(Value::List(vec![least.into(), most.into()]));
            keys = keys.with("life", range(4, 6)).with("strength", range(1, 2));
        }
        self.create(
            &path,
            &keys
                .entries()
                .iter()
                .map(|(key, value)| format!("{key} = {value}\n"))
                .collect::<String>(),
        );
        let model = Value::Text(written(dungeon, &path));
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
                self.subject = Some(Subject::Enemy(dungeon.clone(), name.clone()));
            }
            Purpose::Item => {
                self.check_free(dungeon, Topic::Item, name, "")?;
                self.declare_item(dungeon, name, Some(Value::table([("model", model)])))?;
                self.subject = Some(Subject::Item(dungeon.clone(), name.clone()));
            }
            Purpose::Tile(kind) => {
                self.add_design(dungeon, kind, &path)?;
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
        Ok(format!("Import {name}"))
    }
}
