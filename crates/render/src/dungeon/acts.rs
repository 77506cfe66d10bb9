//! The movements that figures make, each a function of how far it has come.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use turnkey_dungeon::Actor;
use turnkey_grid::{Dir, Point};
use turnkey_model::ClipKind;

use super::effects::Effect;
use super::figure::Figure;
use super::setting::Setting;
use super::stage::{Moving, News, Stage, on_floor, on_tile};
use crate::camera::{centre, heading};

/// The seconds for which a blow that lands stops the turn.
const HIT_STOP: f32 = 0.05;
/// How far a blow knocks its target, in metres.
const KNOCK_BACK: f32 = 0.3;
/// The height of the stock block, by which it sinks into a pit.
const BLOCK_HEIGHT: f32 = 0.63;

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
    /// It is knocked back if the blow came `from` someone who faced that way.
    Hurt {
        who: Actor,
        damage: u32,
        from: Option<Dir>,
    },
    Parry(Actor),
    Daze(Actor),
    /// Turns once round.
    Spin(Actor),
    /// Grows a little and shrinks again, to draw the eye.
    Swell(Actor),
    /// Grows from nothing on a tile, or shrinks to nothing there.
    Grow {
        who: Actor,
        at: Point,
        grows: bool,
    },
    Join(Box<Figure>),
    /// A popup over a figure.
    Say(Actor, News),
    Burst(Effect, Point),
    Explode {
        at: Point,
        edge: Option<Dir>,
    },
    Shake(f32),
    Push {
        from: Point,
        to: Point,
        dir: Dir,
    },
    /// The block on a pit sinks into it.
    Fill(Point),
    /// The hero goes up by so many metres.
    Climb(f32),
    /// Takes a door's padlock or disguise off.
    Unlock(Point),
    /// Puts the things in the room as the turn leaves them.
    Settle(Box<Setting>),
    /// Does the same for what the figures show.
    CatchUp(Vec<Figure>),
    Heal(u32),
    Announce(News, Point),
    Fly {
        what: Moving,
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
    /// Replaces the whole stage, but for the hero's life.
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
            Self::Hurt { who, damage, from } => hurt(stage, who, damage, from),
            Self::Heal(healed) => {
                stage.figures[0].life += healed;
                tell(stage, Actor::Hero, News::Healed(healed), Some(Effect::Glitter));
            }
            Self::Parry(who) => {
                stage.hit_stop = HIT_STOP;
                tell(stage, who, News::Parried, Some(Effect::Clang));
            }
            Self::Say(who, news) => tell(stage, who, news, None),
            Self::Daze(who) => {
                stage.with(who, |figure| (figure.is_dazed, figure.shield) = (true, None))
            }
            Self::Spin(who) => stage.with(who, |figure| {
                figure.pose = [0.0, 0.0, 2.5, 2.5].map(|limb| limb * arc(progress));
                figure.spin = progress.fract();
            }),
            Self::Swell(who) => stage.with(who, |figure| figure.size = 1.0 + 0.22 * arc(progress)),
            Self::Grow { who, at, grows } => stage.with(who, |figure| {
                (figure.at, figure.size) =
                    (on_tile(at), if grows { progress } else { 1.0 - progress });
            }),
            Self::Join(ref figure) => stage.figures.push(**figure),
            Self::Burst(effect, at) => stage.burst(effect, on_tile(at)),
            Self::Explode { at, edge } => {
                let aside = edge.map_or(Vec2::ZERO, |edge| heading(edge) * 0.55);
                stage.burst(Effect::Blast, on_floor(centre(at) + aside));
            }
            Self::Shake(strength) => stage.shake = stage.shake.max(strength),
            Self::Push { from, to, dir } => {
                stage.setting.blocks.remove(&from);
                let at = on_tile(from).lerp(on_tile(to), progress);
                stage.moving = (progress < 1.0).then_some((Moving::Block, at, dir));
                stage.setting.blocks.extend((progress >= 1.0).then_some(to));
            }
            Self::Fill(pit) => {
                stage.setting.blocks.remove(&pit);
                let at = on_tile(pit) - Vec3::Z * BLOCK_HEIGHT * progress * progress;
                stage.moving = (progress < 1.0).then_some((Moving::Block, at, Dir::South));
                stage.setting.filled.extend((progress >= 1.0).then_some(pit));
            }
            Self::Climb(metres) => stage.with(Actor::Hero, |hero| {
                hero.at = on_floor(hero.at.truncate()) + Vec3::Z * metres * progress;
            }),
            Self::Unlock(door) => {
                stage.setting.locks.remove(&door);
                stage.setting.padlocks.remove(&door);
            }
            Self::Settle(ref setting) => stage.setting.clone_from(setting),
            Self::CatchUp(ref figures) => {
                figures
                    .iter()
                    .for_each(|real| stage.with(real.who, |figure| figure.catch_up(real)));
            }
            Self::Announce(news, at) => stage.announce(news, on_tile(at)),
            Self::Fly { what, from, to, dir } => {
                let thrown = 0.45 * (1.0 - progress) + 0.7 * arc(progress);
                let height = if what == Moving::Bomb { thrown } else { 0.45 };
                let at = on_tile(from).lerp(on_tile(to), progress) + Vec3::Z * height;
                stage.moving = (progress < 1.0).then_some((what, at, dir));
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
                stage.setting.worked.insert(door, 1.0);
            }
            Self::Fade { from, to } => stage.darkness = from + (to - from) * progress,
            Self::Cut(ref next) => {
                let life = stage.figures[0].life;
                stage.clone_from(next);
                stage.figures[0].life = life;
            }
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
    if !figure.motion.has(ClipKind::Walk) {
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
    if stage.figures[index].motion.has(ClipKind::Death) {
        let mut figure = Figure { life: 0, ..stage.figures.remove(index) };
        figure.motion.die();
        stage.dying.push(figure);
    } else if progress < 1.0 {
        stage.figures[index].size = 1.0 - progress * progress;
    } else {
        stage.figures.remove(index);
    }
}

fn hurt(stage: &mut Stage, who: Actor, damage: u32, from: Option<Dir>) {
    stage.with(who, |figure| {
        (figure.life, figure.flash) = (figure.life.saturating_sub(damage), 1.0);
        figure.recoil = from.map_or(Vec2::ZERO, |dir| heading(dir) * KNOCK_BACK);
        if figure.life == 0 {
            figure.motion.die();
        }
    });
    stage.hit_stop = HIT_STOP;
    stage.shake = stage.shake.max(if who == Actor::Hero { 0.6 } else { 0.25 });
    tell(stage, who, News::Hurt(who, damage), Some(Effect::Sparks));
}

fn tell(stage: &mut Stage, who: Actor, news: News, effect: Option<Effect>) {
    let Some(at) = stage.spot_of(who) else { return };
    stage.announce(news, at);
    effect.into_iter().for_each(|effect| stage.burst(effect, at));
}
