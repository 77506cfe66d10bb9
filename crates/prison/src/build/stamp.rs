//! Stamping a blueprint. It has no rules of its own: each piece is judged as a single command, on
//! a draft of the site that holds the pieces before it.

use turnkey_grid::{Point, Pos, Rect};

use super::blueprint::index;
use super::{Area, Blueprint, Build, Limits, Plan, Planner, Skip, Verdict};
use crate::content::{Content, Utility};
use crate::rooms::Rooms;
use crate::site::{Site, TileLayer};

/// A stamp in the making.
struct Draft<'a> {
    site: Site,
    limits: Limits<'a>,
    content: Content,
    money: Option<i64>,
    /// The tiles that the copies cover, as far as they are on the map.
    rect: Rect,
    notes: Vec<Note>,
}

/// What has happened on a tile.
#[derive(Clone, Copy, Default)]
struct Note {
    verdict: Option<Verdict>,
    /// The layers on which a piece has been tried. Neighbouring copies overlap in their common
    /// wall, and each piece of that is counted once.
    is_tried: [bool; TileLayer::ALL.len()],
    /// The same for the cable and the pipe, which share a layer.
    is_line_tried: [bool; Utility::ALL.len()],
    /// Whether a copy has a door here, which then wins over its neighbour's wall.
    awaits_door: bool,
}

/// Builds a copy with its north-west tile at `from`, and more side by side until they cover `to`.
/// Each copy is finished before the next, so running out of money leaves whole rooms.
pub(super) fn stamp(
    planner: Planner,
    rooms: &Rooms,
    blueprint: &Blueprint,
    from: Pos,
    to: Point,
) -> Plan {
    let (site, pitch, last) = (planner.site, blueprint.pitch(), blueprint.rect().max());
    let pieces: Vec<_> = blueprint.pieces().collect();
    let corner = |copy: Point| from + Point::new(copy.x * pitch.x, copy.y * pitch.y);
    let copies = blueprint.copies_to(to - from.point());
    let covered = Rect::spanning(corner(copies.min()).point(), corner(copies.max()).point() + last);

    // Copies off the map are counted and not visited, as there may be millions.
    let map = site.extent().rect();
    let copy_at = |point: Point| {
        let offset = point - from.point();
        Point::new(offset.x.div_euclid(pitch.x), offset.y.div_euclid(pitch.y))
    };
    let near = copies.intersection(Rect::spanning(copy_at(map.min() - last), copy_at(map.max())));
    let corners = || near.into_iter().flat_map(Rect::points).map(corner);
    let mut plan = Plan::new(planner, Area::new(covered, from.z));
    let far = copies.area() - near.map_or(0, Rect::area);
    plan.tally.skip(Skip::OutsideMap, far * pieces.len() as u64);

    let rect = covered.intersection(map).unwrap_or(Rect::at(map.min()));
    let notes = vec![Note::default(); rect.area() as usize];
    let mut draft = Draft {
        site: site.clone(),
        limits: planner.limits,
        content: planner.content,
        money: planner.money,
        rect,
        notes,
    };
    // Where one neighbour has a door and the other a wall, the door is built.
    for door in pieces.iter().filter(|piece| matches!(piece, Build::Door { .. })) {
        for corner in corners() {
            if let Some(note) = draft.note(door.shifted(corner).area().rect.min()) {
                note.awaits_door = true;
            }
        }
    }
    for corner in corners() {
        for piece in pieces.iter().map(|piece| piece.shifted(corner)) {
            if draft.claim(&piece) {
                draft.build(rooms, &piece, &mut plan);
            }
        }
    }
    draft.finish(site, from.z, plan)
}

impl Draft<'_> {
    fn note(&mut self, at: Point) -> Option<&mut Note> {
        self.rect.contains(at).then(|| &mut self.notes[index(self.rect, at)])
    }

    /// Whether this piece is the one to try on its tile and layer.
    fn claim(&mut self, piece: &Build) -> bool {
        let Some(note) = self.note(piece.area().rect.min()) else { return true };
        if let Build::Line { utility, .. } = piece {
            return !std::mem::replace(&mut note.is_line_tried[*utility as usize], true);
        }
        let (layer, is_door) = (piece.layer(), matches!(piece, Build::Door { .. }));
        let gives_way = note.awaits_door && layer == TileLayer::Structure && !is_door;
        !gives_way && !std::mem::replace(&mut note.is_tried[layer as usize], true)
    }

    fn build(&mut self, rooms: &Rooms, piece: &Build, whole: &mut Plan) {
        let planner = Planner {
            site: &self.site,
            content: self.content,
            money: self.money,
            limits: self.limits,
            supply: None,
        };
        let step = super::plan(planner, rooms, piece);
        whole.tally.changed += step.tally.changed;
        step.tally.skipped.iter().for_each(|(reason, count)| whole.tally.skip(*reason, *count));
        whole.objects.extend(step.objects());
        self.money = self.money.zip(step.tally.cost).map(|(money, cost)| money - cost);
        step.results().for_each(|(pos, tile)| self.site.set(pos, tile));
        for &(pos, verdict) in step.verdicts() {
            // A tile shows a piece that is refused, even if another is built there.
            if let Some(note) = self.note(pos.point())
                && note.verdict.is_none_or(|shown| weight(verdict) > weight(shown))
            {
                note.verdict = Some(verdict);
            }
        }
    }

    fn finish(self, site: &Site, level: i32, mut plan: Plan) -> Plan {
        for (point, note) in self.rect.points().zip(&self.notes) {
            let (pos, Some(verdict)) = (point.on(level), note.verdict) else { continue };
            plan.show(site, pos, verdict);
            plan.edit(site, pos, self.site.tile(pos));
            plan.edit(site, pos.above(), self.site.tile(pos.above()));
        }
        plan
    }
}

fn weight(verdict: Verdict) -> u8 {
    match verdict {
        Err(Skip::AlreadyThere) => 0,
        Ok(()) => 1,
        Err(_) => 2,
    }
}
