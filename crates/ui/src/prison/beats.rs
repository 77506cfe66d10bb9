//! The Guards tool: setting posts, drawing patrols, and ending both.

use std::collections::BTreeMap;

use eframe::egui::Context;
use turnkey_grid::{Pos, Rect};
use turnkey_prison::{Access, BeatId, Command, Prison, Staffing};

use super::question::{Moment, Question};
use super::runs::runs;
use super::{PrisonScreen, Tool};

/// A click this many tiles from a post or a patrol's route still means it.
const REACH: u32 = 2;

/// What a click with the Guards tool does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Order {
    #[default]
    Post,
    Patrol,
    End,
}

/// The way from one stop of a patrol to the next.
pub(super) struct Leg {
    pub(super) ends: [Pos; 2],
    /// `None` if a guard has no route.
    pub(super) steps: Option<Vec<Pos>>,
}

/// The legs of each patrol.
type Rounds = BTreeMap<BeatId, Vec<Leg>>;

/// The searches behind what the Guards tool shows. Each is keyed by the site's revision.
#[derive(Default)]
pub(super) struct Beats {
    view: Question<(Pos, u64), Vec<(Rect, ())>>,
    draft: Question<(Vec<Pos>, u64), Vec<Leg>>,
    /// Also keyed by how many patrols and posts there are, and by the newest.
    rounds: Question<(usize, BeatId, u64), Rounds>,
}

impl Beats {
    /// The tiles that a guard would see from one.
    pub(super) fn view(&self, from: Pos) -> &[(Rect, ())] {
        self.view.answer(|(at, _)| *at == from).map_or(&[], Vec::as_slice)
    }

    /// The round that is being drawn, through the tile under the pointer.
    pub(super) fn draft(&self) -> &[Leg] {
        self.draft.latest().map_or(&[], Vec::as_slice)
    }

    /// The round of a patrol. A post has none.
    pub(super) fn round(&self, id: BeatId) -> &[Leg] {
        self.rounds.latest().and_then(|rounds| rounds.get(&id)).map_or(&[], Vec::as_slice)
    }
}

/// From each stop to the next, and from the last back to the first.
fn legs(prison: &Prison, stops: &[Pos]) -> Vec<Leg> {
    let count = if stops.len() > 2 { stops.len() } else { stops.len().saturating_sub(1) };
    let leg = |index: usize| {
        let (from, to) = (stops[index], stops[(index + 1) % stops.len()]);
        Leg { ends: [from, to], steps: prison.route(from, to, Access::Guard).map(|it| it.steps) }
    };
    (0..count).map(leg).collect()
}

impl PrisonScreen {
    /// Every post and patrol, as of the last report.
    pub(super) fn staffing(&self) -> &[Staffing] {
        self.report.latest().map_or(&[], |report| &report.beats)
    }

    /// The guards whom no post or patrol claims. It is negative if there are too few.
    pub(super) fn free_guards(&self) -> i64 {
        let claimed: u32 = self.staffing().iter().map(|it| it.beat.guards).sum();
        self.report.latest().map_or(0, |report| report.guards as i64) - i64::from(claimed)
    }

    /// What the Guards tool is set to, if it is in hand.
    pub(super) fn guard_order(&self) -> Option<Order> {
        (self.tools.tool() == Tool::Guards).then_some(self.tools.order)
    }

    /// Starts the searches for what is about to be drawn.
    pub(super) fn survey_beats(&mut self, ctx: &Context, pointed: Option<Pos>) {
        let moment = Moment { ctx, prison: &self.prison, version: 0 };
        let (site, order) = (self.prison.site(), self.guard_order());
        if let Some(newest) = self.staffing().last().filter(|_| self.shows_rounds()) {
            let key = (self.staffing().len(), newest.id, site.revision());
            self.beats.rounds.ask(moment, key, 0.0, || {
                |prison: &Prison| {
                    let round = |it: Staffing| (it.id, legs(prison, &it.beat.stops));
                    prison.beats().into_iter().map(round).collect()
                }
            });
        }
        let pointed = pointed.filter(|at| site.is_walkable(*at));
        if let Some(at) = pointed.filter(|_| order == Some(Order::Post)) {
            self.beats.view.ask(moment, (at, site.revision()), 0.0, || {
                move |prison: &Prison| runs(prison.view_from(at).map(|seen| (seen.point(), ())))
            });
        }
        if order == Some(Order::Patrol) {
            let mut stops = self.tools.stops.clone();
            stops.extend(pointed.filter(|at| !self.finishes_patrol(*at)));
            self.beats.draft.ask(moment, (stops.clone(), site.revision()), 0.0, || {
                move |prison: &Prison| legs(prison, &stops)
            });
        }
    }

    /// Carries out a click with the Guards tool.
    pub(super) fn order_guards(&mut self, at: Pos) {
        match self.tools.order {
            Order::End => self.outbox.extend(self.beat_near(at).map(|it| Command::EndBeat(it.id))),
            _ if !self.prison.site().is_walkable(at) => {}
            Order::Post => self.outbox.push(Command::Post { at, guards: self.tools.guards }),
            Order::Patrol if self.finishes_patrol(at) => self.finish_patrol(),
            Order::Patrol => self.tools.stops.push(at),
        }
    }

    /// Whether a tile is the first or the last stop of the patrol that is being drawn.
    pub(super) fn finishes_patrol(&self, at: Pos) -> bool {
        [self.tools.stops.first(), self.tools.stops.last()].contains(&Some(&at))
    }

    /// Sends the patrol that is being drawn, once it has two stops.
    pub(super) fn finish_patrol(&mut self) {
        if self.tools.stops.len() > 1 {
            self.outbox.push(Command::Patrol(std::mem::take(&mut self.tools.stops)));
        }
    }

    /// The post or patrol that is nearest to a tile, or else the post in the tile's space.
    pub(super) fn beat_near(&self, at: Pos) -> Option<&Staffing> {
        let gap = |it: &Staffing| {
            let steps = self.beats.round(it.id).iter().flat_map(|leg| leg.steps.iter().flatten());
            let tiles = it.beat.stops.iter().chain(steps).filter(|tile| tile.z == at.z);
            tiles.map(|tile| tile.point().chebyshev_distance(at.point())).min()
        };
        let gaps = self.staffing().iter().filter_map(|it| Some((gap(it)?, it)));
        let nearest = gaps.filter(|(gap, _)| *gap <= REACH).min_by_key(|(gap, _)| *gap);
        nearest.map(|(_, it)| it).or_else(|| self.post_around(at))
    }

    /// The post in the space around a tile.
    pub(super) fn post_around(&self, at: Pos) -> Option<&Staffing> {
        let id = self.prison.post_at(at)?;
        self.staffing().iter().find(|it| it.id == id)
    }
}
