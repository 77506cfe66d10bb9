//! Doors, stairs and teleporters, and the room that they lead to.

use turnkey_dungeon::{Actor, Event, Game, Passage, Spot, TileType};
use turnkey_grid::Dir;

use super::{FADE, Script};
use crate::camera::{centre, heading};
use crate::dungeon::acts::Act;
use crate::dungeon::effects::Effect;
use crate::dungeon::figure::Figure;
use crate::dungeon::stage::{Stage, on_tile};

/// How far the hero is seen to climb, in metres.
const CLIMB: f32 = 0.5;

impl Script<'_> {
    /// `later` are the events that follow the hero's arrival.
    pub(super) fn pass(&mut self, from: Spot, to: Spot, dir: Dir, by: Passage, later: &[Event]) {
        if by == Passage::Teleporter && from.room == to.room {
            self.blink(Actor::Hero, from.at, to.at);
        } else {
            self.next = self.next.max(self.all_arrived);
            self.cue(Act::Fade { from: 0.0, to: 1.0 }, self.next, FADE);
            self.leave(from, dir, by);
            self.then(Act::Cut(Box::new(stage_before(later, to, self.game))), 0.0);
            self.cue(Act::Fade { from: 1.0, to: 0.0 }, self.next, FADE);
            self.arrive(to, dir, by);
        }
        (self.room, self.impact) = (to.room, self.next);
    }

    fn leave(&mut self, spot: Spot, dir: Dir, by: Passage) {
        let (who, Spot { at, room }) = (Actor::Hero, spot);
        let act = match by {
            Passage::Door => {
                self.cue(Act::Open(at), self.next, FADE / 2.0);
                let (from, to) = (centre(at), centre(at) + heading(dir) * 0.6);
                Act::Walk { who, from, to, dir, slides: false }
            }
            Passage::Stairs => {
                let is_down =
                    self.game.dungeon().room(room).tile(at).kind == Some(TileType::StairsDown);
                Act::Climb(if is_down { -CLIMB } else { CLIMB })
            }
            Passage::Teleporter => {
                self.then(Act::Burst(Effect::Magic, at), 0.0);
                Act::Grow { who, at, grows: false }
            }
            _ => Act::Climb(0.0),
        };
        self.then(act, FADE);
    }

    fn arrive(&mut self, Spot { at, .. }: Spot, dir: Dir, by: Passage) {
        let (who, to) = (Actor::Hero, centre(at));
        if by == Passage::Teleporter {
            self.then(Act::Burst(Effect::Magic, at), 0.0);
            return self.then(Act::Grow { who, at, grows: true }, FADE);
        }
        let from = to - heading(dir) * if by == Passage::Door { 0.45 } else { 0.0 };
        self.then(Act::Walk { who, from, to, dir, slides: false }, FADE);
    }
}

/// The room that the hero has come to, as it was before the events that followed.
fn stage_before(later: &[Event], hero: Spot, game: &Game) -> Stage {
    let next_passage = later.iter().position(|event| matches!(event, Event::Entered { .. }));
    let mut figures = Figure::all(game);
    figures[0].at = on_tile(hero.at);
    if next_passage.is_some() {
        // The hero was caught at once, so the game's enemies are those of another room.
        figures.truncate(1);
    }
    let mut stage = Stage::new(game, hero.room, figures);
    for event in later[..next_passage.unwrap_or(later.len())].iter().rev() {
        undo(event, hero, &mut stage);
    }
    stage
}

fn undo(event: &Event, hero: Spot, stage: &mut Stage) {
    match *event {
        Event::Moved { who, from, .. }
        | Event::Charged { who, from, .. }
        | Event::Blinked { who, from, .. } => stage.with(who, |enemy| enemy.at = on_tile(from)),
        Event::Hit { target: who, damage, .. } | Event::Spiked { who, damage, .. } => {
            stage.with(who, |figure| figure.life = (figure.life + damage).min(figure.full_life));
        }
        Event::Appeared { who, .. } => stage.figures.retain(|figure| figure.who != who),
        Event::Defeated { who, at, .. } | Event::Vanished { who, at, .. } => {
            stage.figures.push(Figure::new(who, at, 1, 1));
        }
        Event::Struck { who, dir, .. } if stage.spot_of(who).is_none() => {
            stage.figures.push(Figure::new(who, hero.at.step(dir.opposite()), 1, 1));
        }
        _ => {}
    }
}
