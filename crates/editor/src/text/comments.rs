//! Keeping each comment with the value that it is about.

use std::ops::Range;

use super::site::Form;
use super::{Document, Site, Splice, Step, Unwritable, Value};

impl Document {
    /// Where the line that holds an offset ends, before its line break.
    fn end_of_line(&self, offset: usize) -> usize {
        self.text[offset..].find(['\r', '\n']).map_or(self.text.len(), |length| offset + length)
    }

    /// What follows a value and its comma on their line, if that is no more than a comment.
    fn tail(&self, end: usize) -> Option<Range<usize>> {
        let tail = self.comma_after(end).unwrap_or(end)..self.end_of_line(end);
        let rest = self.text[tail.clone()].trim();
        (rest.is_empty() || rest.starts_with('#')).then_some(tail)
    }

    /// The comment at the end of a value's line, with the space before it.
    pub(crate) fn comment_beside(&self, path: &[Step]) -> Option<String> {
        let tail = &self.text[self.tail(self.site(path)?.extent().end)?];
        tail.contains('#').then(|| tail.to_owned())
    }

    /// Puts a comment at the end of a value's last line.
    pub(crate) fn write_beside(
        &mut self,
        path: &[Step],
        comment: Option<String>,
    ) -> Result<(), Unwritable> {
        let end = self.end_of_line(self.site(path).ok_or(Unwritable)?.extent().end);
        self.splice(comment.into_iter().map(|comment| (end..end, comment)).collect())
    }

    /// The whole lines of an entry of a list, if it shares them with nothing but a comment.
    pub(crate) fn own_lines(&self, entry: &Range<usize>) -> Option<Range<usize>> {
        self.indent(entry.start)?;
        Some(self.line_start(entry.start)..self.next_line(self.tail(entry.end)?.end))
    }

    /// Adds entries on lines of their own below one that has its own, and so below its comment.
    pub(crate) fn lines_below(&self, last: &Range<usize>, new: &[String]) -> Option<Vec<Splice>> {
        let (at, indent) = (self.own_lines(last)?.end, self.indent(last.start)?);
        let (end, has_comma) = (self.line_end(), self.comma_after(last.end).is_some());
        let (before, after) = if has_comma { ("", ",") } else { (",", "") };
        let lines = format!("{indent}{}{after}{end}", new.join(&format!(",{end}{indent}")));
        Some(vec![(last.end..last.end, before.into()), (at..at, lines)])
    }

    /// The site of a list that has comments among its entries.
    pub(super) fn commented_list(&self, path: &[Step]) -> Option<&Site> {
        let list = self.site(path).filter(|site| site.form == Form::Inline)?;
        let entries = || list.children.iter().map(|child| &child.span);
        let starts = [list.span.start].into_iter().chain(entries().map(|span| span.end));
        let ends = entries().map(|span| span.start).chain([list.span.end]);
        let is_commented =
            |(start, end)| self.text.get(start..end).is_some_and(|it| it.contains('#'));
        starts.zip(ends).any(is_commented).then_some(list)
    }

    /// Puts a list's entries in another order, each with the comments above it and beside it.
    /// `sources` gives each new entry's old place. Each must have its own lines.
    pub(super) fn reordering(&self, list: &Site, sources: &[usize]) -> Option<Vec<Splice>> {
        let (mut parts, mut above) = (Vec::new(), self.next_line(list.span.start));
        for Site { span, .. } in &list.children {
            let lines = self.own_lines(span)?;
            parts.push([above..lines.start, span.clone(), self.tail(span.end)?]);
            above = lines.end;
        }
        let moves = parts.iter().zip(sources).flat_map(|(to, from)| to.iter().zip(&parts[*from]));
        Some(moves.map(|(to, from)| (to.clone(), self.text[from.clone()].to_owned())).collect())
    }
}

/// The old place of each entry of a new list that the old one has too. No place is given twice.
pub(super) fn sources(old: &[Value], new: &[Value]) -> Vec<usize> {
    let mut found = Vec::new();
    for entry in new {
        found.extend((0..old.len()).find(|at| old[*at] == *entry && !found.contains(at)));
    }
    found
}
