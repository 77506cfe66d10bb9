//! The pools of light that lamps cast on the floor at night.

use std::collections::BTreeMap;

use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Condition, EffectKind, Object, Prison, RuleOption, Utility};
use turnkey_render::{Mark, Pattern, PrisonView, Scene};

use super::question::{Moment, Question};
use super::runs::runs;

/// The opacity of the light, from the edge of a lamp's reach to its middle.
const BANDS: [u8; 4] = [32, 52, 72, 92];

/// The lit tiles of a level, each run with its place in [`BANDS`]. It is keyed by the level and the site's revision.
#[derive(Default)]
pub(crate) struct Lamplight(Question<(i32, u64), Vec<(Rect, usize)>>);

fn shows(prison: &Prison) -> bool {
    prison.rules().has(RuleOption::Utilities) && PrisonView::is_night(prison)
}

impl Lamplight {
    pub(super) fn update(&mut self, moment: Moment<'_>, level: i32) {
        if shows(moment.prison) {
            let key = (level, moment.prison.site().revision());
            self.0.ask(Moment { version: 0, ..moment }, key, 0.0, || {
                move |it: &Prison| lit(it, level)
            });
        }
    }

    /// What is lit on a level, if it is night.
    pub(crate) fn pools(&self, prison: &Prison, level: i32) -> &[(Rect, usize)] {
        self.0.answer(|(of, _)| *of == level && shows(prison)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn mark(&self, scene: &mut Scene, prison: &Prison, near: Rect, level: i32) {
        for (run, band) in
            self.pools(prison, level).iter().filter(|(it, _)| it.intersection(near).is_some())
        {
            let light = Mark::new([255, 214, 120, BANDS[*band]], Pattern::Even).underfoot();
            scene.mark_area(*run, level, light);
        }
    }
}

fn lit(prison: &Prison, level: i32) -> Vec<(Rect, usize)> {
    let site = prison.site();
    let shines = |it: &Object| {
        let is_broken =
            it.kind.def().mount.is_none() && site.tile(it.at).condition == Condition::Broken;
        !is_broken && !site.lacks(*it, Utility::Power)
    };
    let mut bands = BTreeMap::<Pos, usize>::new();
    for lamp in
        site.extent().chunks_on(level).flat_map(|chunk| site.objects_in(chunk)).filter(shines)
    {
        let Some(effect) = lamp.kind.def().effect.filter(|it| it.kind == EffectKind::Light) else {
            continue;
        };
        for at in prison.reach_of(lamp).into_iter().filter(|at| !site.is_void(*at)) {
            let away = ((at.x - lamp.at.x) as f32).hypot((at.y - lamp.at.y) as f32);
            let band = (1.0 - away / f32::from(effect.tiles + 1)) * BANDS.len() as f32;
            let brightest = bands.entry(at).or_default();
            *brightest = (band as usize).clamp(*brightest, BANDS.len() - 1);
        }
    }
    runs(bands.into_iter().map(|(at, band)| (at.point(), band)))
}
