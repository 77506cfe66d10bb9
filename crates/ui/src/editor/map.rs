//! The Map page: a graph of the rooms, with their doors, keys and switches.

use eframe::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};
use turnkey_dungeon::TileType;
use turnkey_editor::{Command, Edge, End, FilePath, Graph, Kind, Node, Room, stem};
use turnkey_grid::{Dir, Point};

use super::overlay::{arch, arrowhead, switch_colour, tag};
use super::panels::Page;
use super::view::steering;
use super::{Editor, actions, icons};
use crate::canvas::is_on_scene;
use crate::screen::Shell;
use crate::theme::{self, colour, font};
use crate::widgets::{beside, marked, one_line, strong};

const NODE: Vec2 = vec2(132.0, 92.0);
/// From one room's middle to the next.
const PITCH: Vec2 = vec2(236.0, 158.0);
const ZOOMS: (f32, f32) = (0.08, 1.3);
/// A picture of a room has at most so many squares a side.
const MOST_SQUARES: i32 = 24;

#[derive(Default)]
pub(super) struct Map {
    /// With the dungeon and the revision that it is of.
    graph: Option<(FilePath, u64, Graph)>,
    /// Where the first room is and how large all is drawn, once the author has moved the map.
    place: Option<(Pos2, f32)>,
    /// The room that a link is being dragged from.
    pub(super) dragged: Option<FilePath>,
}

fn offset(cell: Point) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32) * PITCH
}

impl Editor {
    pub(super) fn map_page(&mut self, ui: &mut Ui, free: Rect, shell: &mut Shell<'_>) {
        let (ctx, revision) = (ui.ctx().clone(), self.project.revision());
        self.map.place.take_if(|_| {
            shell.keys.pressed(&actions::FIT)
                || self.map.graph.as_ref().is_some_and(|it| it.0 != self.dungeon)
        });
        let known = self
            .map
            .graph
            .take()
            .filter(|it| it.0 == self.dungeon && it.1 == revision)
            .map(|it| it.2);
        let graph = known.unwrap_or_else(|| self.project.files().graph(&self.dungeon));
        let pointer =
            ctx.pointer_hover_pos().filter(|pos| is_on_scene(&ctx, *pos) && !shell.paused);
        let (origin, zoom) =
            self.frame_map(&graph, free, steering(&ctx, shell, pointer.is_some()), pointer);
        let rects: Vec<_> = graph
            .nodes
            .iter()
            .map(|it| Rect::from_center_size(origin + offset(it.cell) * zoom, NODE * zoom))
            .collect();
        let (painter, window) = (ui.painter().clone(), ui.content_rect());
        let middles: Vec<_> = graph
            .edges
            .iter()
            .enumerate()
            .map(|(index, _)| paint_edge(&painter, &graph, index, &rects))
            .collect();
        for (node, rect) in graph.nodes.iter().zip(&rects).filter(|it| it.1.intersects(window)) {
            self.node(ui, node, *rect, shell);
        }
        for (edge, middle) in graph.edges.iter().zip(middles) {
            label_edge(&painter, edge, middle, zoom > 0.55);
        }
        self.drag_link(ui, &graph, &rects, pointer, shell);
        self.map.graph = Some((self.dungeon.clone(), revision, graph));
    }

    /// Fits the map between the panels until the author moves it.
    fn frame_map(
        &mut self,
        graph: &Graph,
        free: Rect,
        (pan, factor): (Vec2, f32),
        pointer: Option<Pos2>,
    ) -> (Pos2, f32) {
        let middles: Vec<_> = graph
            .nodes
            .iter()
            .map(|node| offset(node.cell).to_pos2())
            .chain([Pos2::ZERO])
            .collect();
        let whole = Rect::from_points(&middles).expand2(NODE / 2.0 + vec2(16.0, 16.0));
        let fitting = (free.size() / whole.size()).min_elem().clamp(ZOOMS.0, 1.0);
        let (origin, zoom) =
            self.map.place.unwrap_or((free.center() - whole.center().to_vec2() * fitting, fitting));
        if pan == Vec2::ZERO && factor == 1.0 {
            return (origin, zoom);
        }
        let (about, closer) =
            (pointer.unwrap_or(free.center()), (zoom * factor).clamp(ZOOMS.0, ZOOMS.1));
        *self.map.place.insert((about + (origin + pan - about) * closer / zoom, closer))
    }

    fn node(&mut self, ui: &mut Ui, node: &Node, rect: Rect, shell: &Shell<'_>) {
        let (name, is_chosen) = (stem(&node.room), self.room.as_ref() == Some(&node.room));
        let response =
            ui.interact(rect, Id::unique(("node", &node.room)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, is_chosen, format!("{name} on the map"))
        });
        if response.clicked() {
            self.enter(&node.room);
        }
        self.page = if response.double_clicked() { Page::Room } else { self.page };
        if response.drag_started_by(eframe::egui::PointerButton::Primary) {
            self.map.dragged = Some(node.room.clone());
        }
        let edge = if is_chosen {
            Stroke::new(2.0, colour::ACCENT)
        } else {
            Stroke::new(1.0, colour::HOVERED)
        };
        let painter = ui.painter();
        painter.rect(
            rect,
            9,
            if response.hovered() { colour::RAISED } else { colour::PANEL },
            edge,
            StrokeKind::Inside,
        );
        if rect.height() < 34.0 {
            response.on_hover_text(name);
            return;
        }
        let title = one_line(ui, name, font::tag(), rect.width() - 10.0);
        painter.galley(rect.center_top() + vec2(-title.size().x / 2.0, 5.0), title, colour::TEXT);
        let inside = rect.shrink(7.0).with_min_y(rect.top() + 22.0);
        self.project
            .files()
            .room(&node.room)
            .iter()
            .for_each(|room| paint_room(painter, room, inside));
        let is_start = self
            .project
            .files()
            .links(&node.room)
            .start
            .as_ref()
            .is_some_and(|it| it.room == node.room);
        let mut badges = Vec::from_iter(
            is_start.then(|| (theme::icons::FLAG, colour::ACCENT, "start".to_owned())),
        );
        badges.extend(
            self.worst_in(&node.room, shell.settings.signals())
                .map(|(icon, tint)| (icon, tint, String::new())),
        );
        badges
            .extend(node.keys.iter().map(|key| (theme::icons::KEY, colour::CAUTION, key.clone())));
        badges.extend(
            node.switches.iter().map(|name| (icons::SWITCH, switch_colour(name), name.clone())),
        );
        let (mut at, is_roomy) =
            (rect.left_bottom() + vec2(-6.0, 8.0), rect.height() > 60.0 && badges.len() <= 3);
        for (icon, tint, text) in &badges {
            tag(painter, (Align2::LEFT_BOTTOM, at), *icon, *tint, if is_roomy { text } else { "" });
            at += if is_roomy { vec2(0.0, -21.0) } else { vec2(21.0, 0.0) };
        }
        let named: Vec<_> = badges.iter().filter(|badge| !badge.2.is_empty()).collect();
        if !named.is_empty() && self.map.dragged.is_none() {
            response.on_hover_ui(|ui| {
                named.iter().for_each(|(icon, tint, text)| marked(ui, *icon, *tint, text))
            });
        }
    }

    /// A drag from one room to another links them, and one into empty space makes a room there.
    fn drag_link(
        &mut self,
        ui: &Ui,
        graph: &Graph,
        rects: &[Rect],
        pointer: Option<Pos2>,
        shell: &Shell<'_>,
    ) {
        let from =
            graph.nodes.iter().position(|node| Some(&node.room) == self.map.dragged.as_ref());
        let command = from
            .zip(pointer)
            .filter(|(from, pointer)| !rects[*from].contains(*pointer))
            .map(|(from, pointer)| {
                let over = rects.iter().position(|rect| rect.contains(pointer));
                let gap = (over.map_or(pointer, |over| rects[over].center())
                    - rects[from].center())
                    / PITCH;
                let along =
                    |side: &Dir| gap.dot(vec2(side.offset().x as f32, side.offset().y as f32));
                let side = Dir::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b)));
                arch(ui.painter(), rects[from].center(), pointer, colour::ACCENT);
                let to = over
                    .map_or(End::NewRoom, |over| End::Room(graph.nodes[over].room.clone(), None));
                Command::Wire {
                    from: End::Room(graph.nodes[from].room.clone(), side),
                    to,
                    is_reversed: false,
                }
            });
        self.foresee(command);
        if let Some((preview, pointer)) = self.preview.as_ref().zip(pointer) {
            beside(ui.ctx(), pointer, |ui| match &preview.plan {
                Ok(plan) => _ = ui.label(strong(&plan.summary)),
                Err(refusal) => marked(
                    ui,
                    theme::icons::BARRED,
                    shell.settings.signals().bad,
                    refusal.to_string(),
                ),
            });
        }
        if !ui.input(|input| input.pointer.primary_down()) && self.map.dragged.take().is_some() {
            self.orders.extend(self.preview.take().map(|preview| preview.command));
        }
    }
}

/// Returns its middle. Edges between the same rooms lie side by side, and a long one bends round others.
fn paint_edge(painter: &Painter, graph: &Graph, index: usize, rects: &[Rect]) -> Pos2 {
    let edge = &graph.edges[index];
    let is_twin = |other: &&Edge| other.ends.iter().all(|end| edge.ends.contains(end));
    let (rank, twins) = (
        graph.edges[..index].iter().filter(is_twin).count(),
        graph.edges.iter().filter(is_twin).count(),
    );
    let [from, to] = edge.ends.map(|end| rects[end]);
    let across = (to.center() - from.center()).normalized().rot90()
        * if edge.ends[0] < edge.ends[1] { 1.0 } else { -1.0 };
    let aside = across * (rank as f32 - (twins - 1) as f32 / 2.0) * from.height() * 0.45;
    let straight = from.center().lerp(to.center(), 0.5) + aside;
    let passes = |rect: &Rect| {
        *rect != from
            && *rect != to
            && (1..8).any(|step| rect.contains(from.center().lerp(to.center(), step as f32 / 8.0)))
    };
    let middle =
        if rects.iter().any(passes) { straight + across * from.height() * 0.9 } else { straight };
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

fn label_edge(painter: &Painter, edge: &Edge, middle: Pos2, has_words: bool) {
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
fn paint_room(painter: &Painter, room: &Room, within: Rect) {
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
