//! One row of a drawing, taken apart so that it can be changed.

use turnkey_dungeon_files::cells_of;

use super::Cell;

/// One row's cells, each with the spaces or commas before it.
pub(super) struct Row {
    cells: Vec<(String, String)>,
    tail: String,
    /// What goes between two new cells, and what a new cell is.
    gap: String,
    blank: &'static str,
}

impl Row {
    pub(super) fn split(text: &str, is_numbered: bool) -> Self {
        let (mut cells, mut done) = (Vec::new(), 0);
        for cell in cells_of(text, is_numbered) {
            let start = cell.as_ptr().addr() - text.as_ptr().addr();
            cells.push((text[done..start].to_owned(), cell.to_owned()));
            done = start + cell.len();
        }
        let (usual, blank) = if is_numbered { (" ", "0") } else { ("", "_") };
        let gap = cells.get(1).map_or(usual.into(), |second| second.0.clone());
        Self { cells, tail: text[done..].into(), gap, blank }
    }

    /// Leaves only its way of spacing cells.
    pub(super) fn clear(&mut self) {
        self.cells.clear();
    }

    /// Makes the row begin at another column, and cuts it to a width.
    pub(super) fn reframe(&mut self, left: i32, width: usize) {
        let Some(first) = self.cells.first_mut() else { return };
        let indent = std::mem::replace(&mut first.0, self.gap.clone());
        let added = (left..0).map(|_| (self.gap.clone(), self.blank.to_owned()));
        self.cells =
            added.chain(self.cells.drain(..).skip(left.max(0) as usize)).take(width).collect();
        self.cells.first_mut().into_iter().for_each(|first| first.0.clone_from(&indent));
    }

    pub(super) fn extend_to(&mut self, length: usize) {
        while self.cells.len() < length {
            let gap = if self.cells.is_empty() { "" } else { &self.gap };
            self.cells.push((gap.into(), self.blank.into()));
        }
    }

    pub(super) fn set(&mut self, x: usize, cell: Cell) {
        self.extend_to(x + 1);
        match cell {
            Cell::Letter(letter) => self.cells[x].1 = letter.into(),
            Cell::Number(number) => self.cells[x].1 = number.to_string(),
            Cell::Faulty => self.cells[x].1 = "?".into(),
        }
    }

    pub(super) fn join(mut self) -> String {
        // Spaces at the end of a row do not count toward the room's size.
        if let Some(last) = self.cells.last_mut().filter(|last| last.1.trim().is_empty()) {
            last.1 = self.blank.into();
        }
        self.cells.into_iter().flat_map(|(gap, cell)| [gap, cell]).chain([self.tail]).collect()
    }
}
