//! One file in memory, and what has been worked out from it.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use turnkey_dungeon_files::limits::NEWEST_FORMAT;
use turnkey_grid::Point;

use crate::painted::Painted;
use crate::room::{Cell, Sheet};
use crate::text::{Document, spliced};

/// Tiles of a room's drawing, each with what is written for it.
pub(crate) type Cells = BTreeMap<Point, Cell>;

/// Some bytes, and the strokes that have been painted over them.
///
/// A stroke only notes its cells here, and so costs the same in a room of any size. They are written
/// into the text when someone asks for that, which is usually the checker on its own thread.
#[derive(Clone, Debug)]
pub(crate) struct File {
    base: Arc<Text>,
    pub(crate) painted: Painted,
    with_strokes: OnceLock<Arc<Text>>,
}

#[derive(Debug)]
struct Text {
    bytes: Arc<[u8]>,
    document: OnceLock<Option<Document>>,
    sheet: OnceLock<Option<Arc<Sheet>>>,
}

impl Text {
    fn new(bytes: Arc<[u8]>) -> Arc<Self> {
        Arc::new(Self { bytes, document: OnceLock::new(), sheet: OnceLock::new() })
    }

    fn document(&self) -> Option<&Document> {
        let parse = || Document::parse(String::from_utf8(self.bytes.to_vec()).ok()?);
        let is_known = |document: &&Document| {
            document.top().get("format").and_then(|it| it.as_integer())
                <= Some(NEWEST_FORMAT.into())
        };
        self.document.get_or_init(parse).as_ref().filter(is_known)
    }

    fn sheet(&self) -> Option<&Arc<Sheet>> {
        self.sheet.get_or_init(|| Sheet::read(self.document()?).map(Arc::new)).as_ref()
    }
}

impl File {
    pub(crate) fn new(bytes: Arc<[u8]>) -> Self {
        Self { base: Text::new(bytes), painted: Painted::default(), with_strokes: OnceLock::new() }
    }

    pub(crate) fn of_document(document: Document) -> Self {
        let file = Self::new(document.text().as_bytes().into());
        _ = file.base.document.set(Some(document));
        file
    }

    /// The same contents without all that was worked out from them, to be kept for undoing.
    pub(crate) fn bare(&self) -> Self {
        Self { painted: self.painted.clone(), ..Self::new(self.base.bytes.clone()) }
    }

    fn text(&self) -> &Text {
        if self.painted.cells().next().is_none() {
            return &self.base;
        }
        self.with_strokes.get_or_init(|| {
            let (Some(document), Some(sheet)) = (self.base.document(), self.base.sheet()) else {
                unreachable!("only a room is painted")
            };
            let cells = self.painted.cells().collect();
            let splices = sheet.drawing.redrawn(document, sheet.drawing.rect, &cells);
            Text::new(spliced(document.text(), splices).into_bytes().into())
        })
    }

    pub(crate) fn bytes(&self) -> &Arc<[u8]> {
        &self.text().bytes
    }

    /// The file as TOML, unless it is broken or of a newer format.
    pub(crate) fn document(&self) -> Option<&Document> {
        self.text().document()
    }

    /// As [`Self::document`], but without the strokes, for keys other than the drawing.
    pub(crate) fn unpainted(&self) -> Option<&Document> {
        self.base.document()
    }

    /// The file as a room, without the strokes.
    pub(crate) fn sheet(&self) -> Option<&Arc<Sheet>> {
        self.base.sheet()
    }

    /// The file as a room, with the strokes.
    pub(crate) fn painted_sheet(&self) -> Option<&Arc<Sheet>> {
        self.text().sheet()
    }

    /// Paints cells within a room's drawing, and leaves in their place those that were there.
    pub(crate) fn swap_cells(&mut self, cells: &mut Cells) {
        let Some(sheet) = self.base.sheet() else { return };
        for (at, cell) in cells {
            let written = sheet.drawing.cell(*at);
            let old = self.painted.get(*at);
            self.painted.set(*at, Some(*cell).filter(|cell| *cell != written));
            *cell = old.unwrap_or(written);
        }
        self.with_strokes = OnceLock::new();
    }
}
