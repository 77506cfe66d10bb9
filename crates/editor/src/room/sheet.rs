//! What a room's file says without its dungeon.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use turnkey_dungeon_files::letter;
use turnkey_grid::Point;

use super::drawing::Drawing;
use super::{Alphabet, Kind};
use crate::Value;
use crate::names::FilePath;
use crate::text::Document;
use crate::tileset::Tileset;

#[derive(Debug)]
pub(crate) struct Sheet {
    pub(crate) drawing: Drawing,
    /// The things that are written as tables and whose tiles can be told.
    pub(crate) tables: BTreeMap<Point, Vec<Entry>>,
    /// The characters that their `at`s name.
    pub(crate) marks: Vec<char>,
    legend: Option<Value>,
    /// The last alphabet that was asked for, with what it was made for.
    alphabet: Mutex<Option<KnownAlphabet>>,
}

type KnownAlphabet = (FilePath, Arc<Tileset>, Arc<Alphabet>);

#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) kind: Kind,
    pub(crate) index: usize,
    pub(crate) keys: Arc<Value>,
}

impl Sheet {
    pub(crate) fn read(document: &Document) -> Option<Self> {
        let (top, drawing) = (document.top(), Drawing::read(document)?);
        let (mut tables, mut marks) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for kind in Kind::all() {
            for (index, keys) in top.all(kind.name()).iter().enumerate() {
                let mark = keys.text("at").and_then(letter);
                let marked =
                    mark.and_then(|it| drawing.letters.get(&it)).filter(|all| all.len() == 1);
                marks.extend(mark);
                if let Some(at) = marked.map(|all| all[0]).or_else(|| keys.get("at")?.as_point()) {
                    tables.entry(at).or_default().push(Entry {
                        kind,
                        index,
                        keys: Arc::new(keys.clone()),
                    });
                }
            }
        }
        let legend = top.get("legend").cloned();
        Some(Self { drawing, tables, marks, legend, alphabet: Mutex::default() })
    }

    pub(super) fn alphabet(&self, room: &FilePath, tileset: &Arc<Tileset>) -> Arc<Alphabet> {
        let mut last = self.alphabet.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| last.0 != *room || !Arc::ptr_eq(&last.1, tileset));
        let make = || Arc::new(Alphabet::new(room, self.legend.as_ref(), tileset));
        last.get_or_insert_with(|| (room.clone(), tileset.clone(), make())).2.clone()
    }
}
