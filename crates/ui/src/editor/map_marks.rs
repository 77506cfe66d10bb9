//! How the Map page paints a way, and a room from above.

use std::collections::BTreeMap;

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use turnkey_dungeon::TileType;
use turnkey_editor::{Edge, Graph, Kind, Room};
use turnkey_grid::Point;

use super::icons;
use super::map::{NODE, PITCH};
use super::overlay::{arrowhead, switch_colour, tag};
use crate::theme::{self, colour};

/// A picture of a room has at most this many squares a side.
const MOST_SQUARES: i32 = 24;

/// Returns their middles. Edges between the same rooms lie side by side.
pub(super) fn paint_edges(painter: &Painter, graph: &Graph, rects: &[Rect]) -> Vec<Pos2> {
    let pair = |Edge { ends: [a, b], .. }: &Edge| (*a.min(b), *a.max(b));
    let mut lanes = BTreeMap::<_, f32>::new();
    graph.edges.iter().for_each(|edge| *lanes.entry(pair(edge)).or_insert(-0.5) += 0.5);
    let paint = |edge: &Edge| {
        let lane = lanes.entry(pair(edge)).or_default();
        paint_edge(painter, edge, std::mem::replace(lane, *lane - 1.0), rects)
    };
    graph.edges.iter().map(paint).collect()
}

/// Returns its middle. A long one bends round the rooms in its way.
fn paint_edge(painter: &Painter, edge: &Edge, lane: f32, rects: &[Rect]) -> Pos2 {
    let [from, to] = edge.ends.map(|end| rects[end]);
    let across = (to.center() - from.center()).normalized().rot90()
        * if edge.ends[0] < edge.ends[1] { 1.0 } else { -1.0 };
    let aside = across * lane * from.height() * 0.45;
    let straight = from.center().lerp(to.center(), 0.5) + aside;
    let passes = |rect: &Rect| {
        *rect != from
            && *rect != to
            && (1..8).any(|step| rect.contains(from.center().lerp(to.center(), step as f32 / 8.0)))
    };
    let is_long = from.center().distance(to.center()) > 1.01 * from.width() * PITCH.x / NODE.x;
    let middle = if is_long && rects.iter().any(passes) {
        straight + across * from.height() * 0.9
    } else {
        straight
    };
    let line = vec![from.center() + aside, middle, to.center() + aside];
    let is_plain = edge.way.thing.kind == Kind::Door
        && !["secret", "cracked"].iter().any(|key| edge.way.thing.keys.is_on(key));
    let stroke = Stroke::new(2.5, colour::FAINT);
    painter.extend(if is_plain {
        vec![Shape::line(line, stroke)]
    } else {
        Shape::dashed_line(&line, stroke, 7.0, 5.0)
    });
    if !edge.is_two_way {
        let outside = (0..=40)
            .map(|step| (to.center() + aside).lerp(middle, step as f32 / 40.0))
            .find(|at| !to.expand(3.0).contains(*at));
        arrowhead(painter, middle, outside.unwrap_or(middle), colour::TEXT);
    }
    middle
}

pub(super) fn label_edge(painter: &Painter, edge: &Edge, middle: Pos2, has_words: bool) {
    let keys = edge.keys.iter().map(|key| (theme::icons::KEY, colour::CAUTION, key));
    let tags: Vec<_> =
        keys.chain(edge.switches.iter().map(|it| (icons::SWITCH, switch_colour(it), it))).collect();
    let mut at = middle - vec2(0.0, (tags.len() as f32 - 1.0) * 10.5);
    for (icon, tint, text) in tags {
        tag(painter, (Align2::CENTER_CENTER, at), icon, tint, if has_words { text } else { "" });
        at.y += 21.0;
    }
}

/// A room from above, in small squares.
pub(super) fn paint_room(painter: &Painter, room: &Room, within: Rect) {
    let rect = room.rect();
    let stride = (rect.width().max(rect.height()) + MOST_SQUARES - 1) / MOST_SQUARES;
    let size = vec2(rect.width() as f32, rect.height() as f32);
    let side = (within.size() / size).min_elem().min(9.0);
    let corner = within.center() - size * side / 2.0;
    let tiles = (0..rect.height())
        .step_by(stride as usize)
        .flat_map(|y| (0..rect.width()).step_by(stride as usize).map(move |x| Point::new(x, y)));
    for at in tiles {
        let Some(kind) = room.kind(at) else { continue };
        let tint = match (room.things_at(at).last().map(|thing| thing.kind), kind) {
            (Some(Kind::Enemy), _) => Color32::from_rgb(214, 106, 98),
            (Some(Kind::Chest | Kind::Item), _) => colour::CAUTION,
            (Some(Kind::Prop | Kind::Rubble), _) => Color32::from_rgb(66, 75, 92),
            (Some(Kind::Door), _) => colour::ACCENT,
            (Some(_), _) => Color32::from_rgb(186, 196, 214),
            (_, TileType::Pit) => colour::SUNKEN,
            (_, TileType::Ice) => Color32::from_rgb(140, 190, 220),
            (_, TileType::Spikes | TileType::Crumbling) => Color32::from_rgb(134, 112, 96),
            _ => Color32::from_rgb(98, 108, 126),
        };
        let square = Rect::from_min_size(
            corner + vec2(at.x as f32, at.y as f32) * side,
            Vec2::splat(side * stride as f32),
        );
        painter.rect_filled(square.shrink(if side > 4.0 { 0.4 } else { 0.0 }), 0, tint);
    }
}
