//! The Map page: a graph of the rooms, with their doors, keys and switches.

use eframe::egui::{
    Align2, Id, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use turnkey_editor::{Command, End, FilePath, Graph, Node, stem};
use turnkey_grid::{Dir, Point};

use super::map_marks::{label_edge, paint_edges, paint_room};
use super::overlay::{arch, switch_colour, tag};
use super::panels::Page;
use super::view::steering;
use super::{Editor, actions, icons};
use crate::canvas::is_on_scene;
use crate::screen::Shell;
use crate::theme::{self, colour, font};
use crate::widgets::{beside, marked, one_line, strong};

pub(super) const NODE: Vec2 = vec2(132.0, 92.0);
/// From one room's middle to the next.
pub(super) const PITCH: Vec2 = vec2(236.0, 158.0);
const LEAST_FIT: f32 = 0.2;
const WORKING_ZOOM: f32 = 0.6;
const ZOOMS: (f32, f32) = (0.08, 1.3);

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
        let middles = paint_edges(&painter, &graph, &rects);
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
        let fitting = (free.size() / whole.size()).min_elem().min(1.0);
        // A map that would be too small to read is shown around the room in hand.
        if self.map.place.is_none() && fitting < LEAST_FIT {
            let here = graph.nodes.iter().find(|node| Some(&node.room) == self.room.as_ref());
            let here = here.map_or(Vec2::ZERO, |node| offset(node.cell));
            self.map.place = Some((free.center() - here * WORKING_ZOOM, WORKING_ZOOM));
        }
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
