//! The movements that figures make, each a function of how far it has come.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use turnkey_dungeon::Actor;
use turnkey_grid::{Dir, Point};
use turnkey_model::Clip;

use super::stage::{Figure, News, Stage, on_floor};
use crate::camera::{centre, heading};

/// One thing that happens on the stage. Those that take no time happen exactly once.
#[derive(Clone, Debug)]
pub(super) enum Act {
    Walk {
        who: Actor,
        from: Vec2,
        to: Vec2,
        dir: Dir,
        slides: bool,
    },
    /// Leans so far out of its tile and back, swinging its arm if it `strikes`.
    Lunge {
        who: Actor,
        dir: Dir,
        reach: f32,
        strikes: bool,
    },
    /// Starts its attack clip, if it has one.
    Attack(Actor),
    Face {
        who: Actor,
        dir: Dir,
    },
    Hurt {
        who: Actor,
        damage: u32,
    },
    Heal(u32),
    Announce(News, Point),
    Fly {
        from: Point,
        to: Point,
        dir: Dir,
    },
    Vanish(Actor),
    Sink,
    DropOnto(Point),
    Open(Point),
    Fade {
        from: f32,
        to: f32,
    },
    /// Replaces the whole stage.
    Cut(Box<Stage>),
}

impl Act {
    /// Puts the stage as it is when this has come so far, from 0 to 1.
    pub(super) fn perform(&self, stage: &mut Stage, progress: f32) {
        match *self {
            Self::Walk { who, from, to, dir, slides } => stage.with(who, |figure| {
                (figure.at, figure.facing) = (on_floor(from.lerp(to, progress)), dir);
                if slides { slide(figure, progress) } else { stride(figure, from, progress) }
            }),
            Self::Lunge { who, dir, reach, strikes } => {
                stage.with(who, |figure| lunge(figure, dir, reach, strikes, progress));
            }
            Self::Attack(who) => stage.with(who, |figure| figure.motion.attack()),
            Self::Face { who, dir } => stage.with(who, |figure| figure.facing = dir),
            Self::Hurt { who, damage } => change_life(stage, who, News::Hurt(who, damage)),
            Self::Heal(healed) => change_life(stage, Actor::Hero, News::Healed(healed)),
            Self::Announce(news, at) => stage.announce(news, on_floor(centre(at))),
            Self::Fly { from, to, dir } => {
                stage.arrow =
                    (progress < 1.0).then(|| (centre(from).lerp(centre(to), progress), dir));
            }
            Self::Vanish(who) => vanish(stage, who, progress),
            Self::Sink => stage.with(Actor::Hero, |hero| {
                hero.at = on_floor(hero.at.truncate()) - Vec3::Z * 0.7 * progress * progress;
                (hero.size, hero.pose) = (1.0 - 0.8 * progress, [0.6, 0.6, -4.0, 4.0]);
            }),
            Self::DropOnto(tile) => stage.with(Actor::Hero, |hero| {
                hero.at = on_floor(centre(tile)) + Vec3::Z * 0.6 * (1.0 - progress * progress);
                (hero.size, hero.pose) = (1.0, [0.0; 4]);
            }),
            Self::Open(door) => {
                let open = stage.worked.entry(door).or_default();
                *open = open.max(progress);
            }
            Self::Fade { from, to } => stage.darkness = from + (to - from) * progress,
            Self::Cut(ref next) => stage.clone_from(next),
        }
    }
}

/// Rises from 0 to 1 and falls back to exactly 0.
fn arc(progress: f32) -> f32 {
    (progress.min(1.0 - progress) * PI).sin()
}

fn stride(figure: &mut Figure, from: Vec2, progress: f32) {
    // Tiles are chequered, so the leading leg changes with each step.
    let leading = if from.floor().element_sum() as i32 % 2 == 0 { 1.0 } else { -1.0 };
    figure.pose = [leading * arc(progress); 4];
    // A walk clip holds two steps, one for each leading leg.
    let stride = (progress + f32::from(leading < 0.0)) / 2.0;
    figure.motion.walk((progress < 1.0).then_some(stride));
    if !figure.motion.has(Clip::Walk) {
        figure.at.z += 0.07 * arc(progress);
    }
}

fn slide(figure: &mut Figure, progress: f32) {
    let balance = (arc(progress) * 3.0).min(1.0);
    figure.pose = [0.5, 0.5, -2.0, 2.0].map(|limb| limb * balance);
    figure.motion.walk(None);
}

fn lunge(figure: &mut Figure, dir: Dir, reach: f32, strikes: bool, progress: f32) {
    let home = figure.at.truncate().floor() + 0.5;
    (figure.at, figure.facing) = (on_floor(home + heading(dir) * reach * arc(progress)), dir);
    let arm = if strikes { 3.2 } else { 1.2 };
    figure.pose = [0.6, 0.6, 0.6, arm].map(|limb| limb * arc(progress));
}

/// Shrinks a defeated enemy away. One that has a death clip joins the dying, and plays that first.
fn vanish(stage: &mut Stage, who: Actor, progress: f32) {
    let Some(index) = stage.figures.iter().position(|figure| figure.who == who) else { return };
    if stage.figures[index].motion.has(Clip::Death) {
        let mut figure = Figure { life: 0, ..stage.figures.remove(index) };
        figure.motion.die();
        stage.dying.push(figure);
    } else if progress < 1.0 {
        stage.figures[index].size = 1.0 - progress * progress;
    } else {
        stage.figures.remove(index);
    }
}

fn change_life(stage: &mut Stage, who: Actor, news: News) {
    let Some(figure) = stage.figures.iter_mut().find(|figure| figure.who == who) else { return };
    match news {
        News::Hurt(_, damage) => {
            (figure.life, figure.flash) = (figure.life.saturating_sub(damage), 1.0);
            if figure.life == 0 {
                figure.motion.die();
            }
        }
        News::Healed(healed) => figure.life += healed,
        _ => {}
    }
    let at = on_floor(figure.at.truncate());
    stage.announce(news, at);
}
