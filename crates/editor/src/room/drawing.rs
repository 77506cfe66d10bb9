//! A room's `sketch` or `map`: what is written for each tile, and how to write something else.

use std::collections::BTreeMap;
use std::ops::Range;

use turnkey_dungeon::Room;
use turnkey_dungeon_files::{cells_of, letter};
use turnkey_grid::{Point, Rect};

use super::row::Row;
use crate::Value;
use crate::file::Cells;
use crate::text::{Document, Splice, key_path, lines_in};

/// What is written for one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Letter(char),
    Number(u16),
    /// A word in a `map` that is no number.
    Faulty,
}

#[derive(Debug)]
pub(crate) struct Drawing {
    pub(crate) is_numbered: bool,
    pub(crate) rect: Rect,
    rows: Vec<String>,
    /// Where each row is written. There are none if escapes or the like make that hard to tell.
    spans: Vec<Range<usize>>,
    /// Whether each row is a string of its own.
    is_list: bool,
    /// The whole value.
    span: Range<usize>,
    cells: Vec<Vec<Cell>>,
    /// The tiles that have each character.
    pub(super) letters: BTreeMap<char, Vec<Point>>,
}

impl Drawing {
    pub(super) fn read(document: &Document) -> Option<Self> {
        let (top, most) = (document.top(), Room::MAX_SIDE as usize);
        let is_numbered = top.get("map").is_some();
        let key = if is_numbered { "map" } else { "sketch" };
        let (value, site) = (top.get(key)?, document.site(&key_path![key])?);
        let strings: Vec<_> = value.many().iter().map(Value::as_str).collect::<Option<_>>()?;
        let is_list = matches!(value, Value::List(_));
        let mut spans: Vec<_> = match is_list {
            true => site.children.iter().map(|child| child.span.clone()).collect(),
            false => lines_of_string(document.text(), site.span.clone()),
        };
        let mut rows: Vec<&str> = match is_list || spans.is_empty() {
            true => strings.iter().flat_map(|string| string.trim_end().split('\n')).collect(),
            false => spans.iter().map(|span| &document.text()[span.clone()]).collect(),
        };
        if spans.len() != rows.len() {
            spans.clear();
        }
        let is_kept = |row: &&str| !is_numbered || !row.trim().is_empty();
        spans = spans.into_iter().zip(&rows).filter(|it| is_kept(it.1)).map(|it| it.0).collect();
        rows.retain(is_kept);
        let read_cell = |text: &str| match is_numbered {
            true => text.parse().map_or(Cell::Faulty, Cell::Number),
            false => letter(text).map_or(Cell::Faulty, Cell::Letter),
        };
        let read_row = |row: &&str| cells_of(row, is_numbered).into_iter().map(read_cell).collect();
        let cells: Vec<Vec<Cell>> = rows.iter().take(most + 1).map(read_row).collect();
        let widths = cells.iter().map(Vec::len).take(if is_numbered { 1 } else { usize::MAX });
        let drawn = Point::new(widths.max()? as i32, cells.len() as i32);
        let size = top.get("size").and_then(Value::as_point).unwrap_or(drawn);
        if ![size.x, size.y].iter().all(|side| (1..=Room::MAX_SIDE).contains(side)) {
            return None;
        }
        let rect = Rect::spanning(Point::new(0, 0), size - Point::new(1, 1));
        let (rows, span) = (rows.into_iter().map(String::from).collect(), site.span.clone());
        let letters = letters(&cells, rect);
        Some(Self { is_numbered, rect, rows, spans, is_list, span, cells, letters })
    }

    /// What stands for no tile.
    pub(crate) fn blank(&self) -> Cell {
        if self.is_numbered { Cell::Number(0) } else { Cell::Letter('_') }
    }

    pub(crate) fn cell(&self, at: Point) -> Cell {
        let row = self.cells.get(at.y as usize).filter(|_| self.rect.contains(at));
        row.and_then(|row| row.get(at.x as usize).copied()).unwrap_or(self.blank())
    }

    /// Whether no row or tile lies beyond the room's size. Cutting it to size would lose those.
    pub(crate) fn is_sound(&self) -> bool {
        let fits = |row: &Vec<Cell>| row.len() as i32 <= self.rect.width();
        self.cells.len() as i32 <= self.rect.height() && self.cells.iter().all(fits)
    }

    /// The tile that is written at an offset in the file.
    pub(crate) fn tile_at(&self, offset: usize) -> Option<Point> {
        let y = self.spans.iter().position(|span| span.contains(&offset))?;
        let (row, within) = (&self.rows[y], offset - self.spans[y].start);
        let within = within.saturating_sub(self.is_list.into());
        let end = |cell: &&str| cell.as_ptr().addr() - row.as_ptr().addr() + cell.len();
        let x = cells_of(row, self.is_numbered).iter().position(|cell| end(cell) > within)?;
        Some(Point::new(x as i32, y as i32))
    }

    /// The splices that cut or extend the drawing to some bounds, and then replace some of its cells.
    /// The bounds count from the old corner, and the cells from the new one.
    pub(crate) fn redrawn(&self, document: &Document, bounds: Rect, cells: &Cells) -> Vec<Splice> {
        let rows = self.new_rows(bounds, cells);
        let (top, old) = (bounds.min().y, self.rows.len() as i32);
        let kept = top.max(0)..(top + rows.len() as i32).min(old);
        let quote = &document.text()[self.span.clone()][..1];
        let is_safe = |row: &String| !row.contains(quote) && (quote == "'" || !row.contains('\\'));
        if self.spans.is_empty() || kept.is_empty() || !self.is_list && !rows.iter().all(is_safe) {
            return vec![(self.span.clone(), document.spell(&Value::Text(rows.join("\n") + "\n")))];
        }
        let between = match (self.is_list, document.indent(self.spans[0].start)) {
            (false, _) => document.line_end().to_owned(),
            (true, Some(indent)) => format!(",{}{indent}", document.line_end()),
            (true, None) => ", ".to_owned(),
        };
        let row = |y: i32| &rows[(y - top) as usize];
        let spell =
            |y| if self.is_list { document.spell(&row(y).as_str().into()) } else { row(y).clone() };
        let span = |y: i32| self.spans[y as usize].clone();
        let above = (top..kept.start).map(|y| spell(y) + &between).collect();
        let below: Vec<_> = (kept.end..top + rows.len() as i32).map(spell).collect();
        // Where each row is on a line of its own, whole lines are added and removed, so that a
        // comment stays with its row.
        let without = |gone: Range<i32>| -> Option<Vec<Splice>> {
            let line = |y| Some((document.own_lines(&span(y))?, String::new()));
            (self.is_list && !gone.is_empty()).then(|| gone.map(line).collect())?
        };
        let added = || {
            (self.is_list && !below.is_empty())
                .then(|| document.lines_below(&span(old - 1), &below))?
        };
        let mut splices = without(0..kept.start)
            .unwrap_or_else(|| vec![(span(0).start..span(kept.start).start, above)]);
        let changed = kept.clone().filter(|y| *row(*y) != self.rows[*y as usize]);
        splices.extend(changed.map(|y| (span(y), spell(y))));
        splices.extend(without(kept.end..old).or_else(added).unwrap_or_else(|| {
            let below = below.iter().map(|row| between.clone() + row).collect();
            vec![(span(kept.end - 1).end..span(old - 1).end, below)]
        }));
        splices
    }

    fn new_rows(&self, bounds: Rect, cells: &Cells) -> Vec<String> {
        let (corner, width) = (bounds.min(), bounds.width() as usize);
        let is_resized = bounds != self.rect;
        let last_painted = cells.last_key_value().map_or(0, |(at, _)| at.y + 1);
        let height =
            if is_resized { bounds.height() } else { last_painted.max(self.rows.len() as i32) };
        let row = |y: i32, least: usize| {
            let old = self.rows.get((y + corner.y) as usize);
            let painted = cells.range(Point::new(0, y)..Point::new(0, y + 1));
            if let Some(old) = old.filter(|_| !is_resized && painted.clone().next().is_none()) {
                return old.clone();
            }
            let mut row = Row::split(old.unwrap_or(&self.rows[0]), self.is_numbered);
            if old.is_none() {
                row.clear();
            }
            if is_resized {
                row.reframe(corner.x, width);
            }
            row.extend_to(if self.is_numbered { width } else { least });
            painted.for_each(|(at, cell)| row.set(at.x as usize, *cell));
            row.join()
        };
        let mut rows: Vec<_> = (0..height).map(|y| row(y, 1)).collect();
        // A sketch is as wide as its longest row.
        if is_resized && rows.iter().all(|row| cells_of(row, self.is_numbered).len() < width) {
            rows[0] = row(0, width);
        }
        rows
    }
}

fn letters(cells: &[Vec<Cell>], rect: Rect) -> BTreeMap<char, Vec<Point>> {
    let mut letters = BTreeMap::<char, Vec<Point>>::new();
    for (y, row) in (0..rect.height()).zip(cells) {
        for (x, cell) in (0..rect.width()).zip(row) {
            if let Cell::Letter(letter) = cell {
                letters.entry(*letter).or_default().push(Point::new(x, y));
            }
        }
    }
    letters
}

/// The rows of a string in triple quotes, if each is written just as it reads.
fn lines_of_string(text: &str, span: Range<usize>) -> Vec<Range<usize>> {
    let raw = &text[span.clone()];
    if !(raw.starts_with("'''") || raw.starts_with("\"\"\"") && !raw.contains('\\')) {
        return Vec::new();
    }
    let start = span.start + 3;
    let mut lines = lines_in(text, start..start + text[start..span.end - 3].trim_end().len());
    if lines.len() > 1 && text[lines[0].clone()].trim().is_empty() {
        lines.remove(0);
    }
    lines
}
