//! The marks on objects that go without power or water, and on the tiles that a lamp or camera reaches.

use eframe::egui::{Context, Painter, Rect, Stroke, vec2};
use turnkey_prison::{Object, Prison, RuleOption, Utility};
use turnkey_render::{Mark, Pattern, Scene};

use super::networks::looks;
use super::overlay::Theme;
use super::question::Moment;
use super::runs::runs;
use super::{Hover, PrisonScreen, Tool};
use crate::theme::colour::{self, Signals};

/// With fewer points to a metre, the marks would cover the prison.
const MARK_SCALE: f32 = 5.0;
const MOST_MARKS: usize = 400;
const REACH: Mark = Mark::new([255, 236, 150, 120], Pattern::Fill).underfoot();

impl PrisonScreen {
    /// The objects in view that go without a utility.
    pub(crate) fn unsupplied_in_view(&self) -> impl Iterator<Item = Object> {
        let (site, camera) = (self.prison.site(), &self.view.camera);
        let shows = self.prison.rules().has(RuleOption::Utilities) && camera.scale() >= MARK_SCALE;
        let chunks = shows.then(|| site.extent().chunks_in(camera.visible_tiles(), camera.level()));
        let objects = chunks.into_iter().flatten().flat_map(|chunk| site.objects_in(chunk));
        objects.filter(|object| Utility::ALL.iter().any(|it| site.lacks(*object, *it)))
    }

    /// Paints a ringed bolt or drop over each, and returns where. The overlay of one utility has its marks alone.
    pub(super) fn mark_unsupplied(&self, painter: &Painter, signals: Signals) -> Vec<Rect> {
        let (radius, mut marks) = ((self.view.camera.scale() * 0.36).clamp(5.5, 10.0), Vec::new());
        let is_shown = |utility: &&Utility| match self.overlay.on_show() {
            Some(Theme::Supply(Some(only))) => only == **utility,
            _ => true,
        };
        for object in self.unsupplied_in_view().take(MOST_MARKS) {
            let [first, last] = [object.footprint().min(), object.footprint().max()];
            let foot = self.view.locate(first).lerp(self.view.locate(last), 0.5);
            let mut centre = foot - vec2(0.0, self.view.camera.scale() * 0.7);
            for utility in Utility::ALL
                .iter()
                .filter(is_shown)
                .filter(|it| self.prison.site().lacks(object, **it))
            {
                let (icon, ink) = looks(*utility);
                painter.circle(centre, radius, colour::SUNKEN, Stroke::new(1.5, signals.bad));
                icon.paint(painter, centre, radius * 1.5, ink);
                marks.push(Rect::from_pos(centre).expand(radius));
                centre.x += 2.0 * radius + 2.0;
            }
        }
        marks
    }

    /// The object with an effect that is about to be placed, or else is selected.
    fn reaching(&self, hover: Option<Hover>) -> Option<Object> {
        let object = match self.tools.tool() {
            Tool::Furniture | Tool::Move => {
                let ghost =
                    self.preview.ghost().filter(|_| hover.is_some_and(|it| it.has_ghost))?;
                ghost.plan.objects().last().filter(|(_, verdict)| verdict.is_ok())?.0
            }
            _ => self.selected_here().and(self.object)?,
        };
        object.kind.def().effect.and(Some(object))
    }

    pub(super) fn survey_reach(&mut self, ctx: &Context, hover: Option<Hover>) {
        let Some(object) = self.reaching(hover) else { return };
        let moment = Moment { ctx, prison: &self.prison, version: 0 };
        self.reach.ask(moment, (object, self.prison.site().revision()), 0.0, || {
            move |prison: &Prison| runs(prison.reach_of(object).iter().map(|at| (at.point(), ())))
        });
    }

    pub(super) fn mark_reach(&self, scene: &mut Scene, hover: Option<Hover>) {
        let Some(object) = self.reaching(hover) else { return };
        for (run, ()) in self.reach.answer(|(of, _)| *of == object).into_iter().flatten() {
            scene.mark_area(*run, object.at.z, REACH);
        }
    }
}
