//! Games of the files as they stand: to play from some tile, or to watch a route.

use std::sync::Arc;

use turnkey_dungeon::{
    Command, Game, Goal, Objective, RoomId, Spot as GameSpot, Status, World, WorldFindings,
    prove_until,
};
use turnkey_dungeon_files::Adventure;
use turnkey_grid::Dir;
use turnkey_platform::never_cancelled;

use crate::Snapshot;
use crate::names::{is_same, stem};
use crate::refusal::{Refusal, Result};
use crate::report::SEED;
use crate::room::Spot;

/// The states that are searched to find what the hero would carry. It is a short wait at worst.
const STATES: usize = 300_000;

/// Commands from the start of a dungeon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The commands.
    pub commands: Vec<Command>,
    /// Whether they deal with the enemies. If not, [`Game::skip_combat`] must come before each.
    pub has_combat: bool,
    stage: usize,
    /// The commands that win the dungeons before it, if the checker won them all.
    earlier: Option<Vec<Command>>,
}

/// A game that is under way, and what its hero's things are based on.
#[derive(Debug)]
pub struct Trial {
    /// The game.
    pub adventure: Adventure,
    /// Whether the checker found a way to the room. If not, the hero has only what was brought.
    pub has_route: bool,
}

/// The commands that win the dungeons before one, if the checker won them all.
fn lead_up(found: &WorldFindings, stage: usize) -> Option<Vec<Command>> {
    let won = found.dungeons[..stage]
        .iter()
        .map(|it| Some([it.outcome.playthrough.as_deref()?, &[Command::Continue]].concat()));
    won.collect::<Option<Vec<_>>>().map(|all| all.concat())
}

/// A game at the start of a dungeon, with what those commands bring to it.
fn begin(world: &Arc<World>, stage: usize, earlier: Option<&[Command]>) -> Game {
    let mut game = Game::new(world.clone(), SEED);
    earlier.into_iter().flatten().for_each(|command| drop(game.play(*command)));
    if game.stage() == stage { game } else { Game::in_dungeon(world.clone(), SEED, stage) }
}

impl Route {
    pub(crate) fn new(
        stage: usize,
        commands: Vec<Command>,
        has_combat: bool,
        found: Option<&WorldFindings>,
    ) -> Self {
        Self { commands, has_combat, stage, earlier: found.and_then(|found| lead_up(found, stage)) }
    }

    pub(crate) fn moves(moves: &[Dir]) -> Vec<Command> {
        moves.iter().copied().map(Command::Move).collect()
    }
}

impl Snapshot {
    /// A new game of these files.
    pub fn adventure(&self) -> Result<Adventure> {
        let adventure = self.read().adventure(SEED);
        adventure.map_err(|faults| {
            Refusal(format!(
                "It cannot be played until its errors are mended: {}.",
                faults[0].message
            ))
        })
    }

    /// The game at the start of a route.
    pub fn begin(&self, route: &Route) -> Result<Adventure> {
        let mut adventure = self.adventure()?;
        let world = adventure.game.world().clone();
        adventure.game =
            begin(&world, route.stage.min(world.dungeons().len() - 1), route.earlier.as_deref());
        Ok(adventure)
    }

    /// A game with the hero on a tile, or on the nearest free one. The hero has done and carries all
    /// that the winning route has by the time it first comes to that room. For a room that is not on
    /// that route, the shortest way there is played instead. `win` saves a search, if the checker has
    /// found that route for these very files.
    pub fn play_from(&self, spot: &Spot, win: Option<&Route>) -> Result<Trial> {
        let mut adventure = self.adventure()?;
        let world = adventure.game.world().clone();
        let stage =
            self.stages(&world).iter().position(|it| Some(it) == self.files.dungeon_of(&spot.room));
        let stage = stage.ok_or("That room's dungeon is not in the world.")?;
        let room = world.dungeons()[stage]
            .each_room()
            .find(|(_, room)| is_same(&room.name, stem(&spot.room)));
        let room = room.ok_or("There is no such room.")?.0;
        let is_first = stage == 0 && world.dungeons()[0].start.room == room;
        let known = win.filter(|it| it.has_combat && it.stage == stage).cloned();
        let none = is_first.then(|| Route::new(stage, Vec::new(), true, None));
        let win = none.or(known).unwrap_or_else(|| search(&world, stage, None));
        let arrival = arrive(&world, &win, room)
            .or_else(|| arrive(&world, &search(&world, stage, Some(room)), room));
        let has_route = arrival.is_some();
        adventure.game = arrival.unwrap_or_else(|| begin(&world, stage, win.earlier.as_deref()));
        adventure.game.jump_to(GameSpot::new(room, spot.at));
        Ok(Trial { adventure, has_route })
    }
}

/// A route that wins a dungeon, or that only comes to one of its rooms. It has no commands if the
/// checker finds none.
fn search(world: &World, stage: usize, goal: Option<RoomId>) -> Route {
    let mut dungeons = world.dungeons()[..=stage].to_vec();
    if let Some(room) = goal {
        dungeons[stage].objectives = vec![Objective::new(Goal::Reach(room))];
    }
    let found =
        World::new("", dungeons).map(|world| prove_until(&world, SEED, STATES, &never_cancelled));
    let commands = found.as_ref().and_then(|it| it.dungeons[stage].outcome.playthrough.clone());
    Route::new(stage, commands.unwrap_or_default(), true, found.as_ref())
}

/// The game when a route first comes to a room, if it ever does.
fn arrive(world: &Arc<World>, route: &Route, room: RoomId) -> Option<Game> {
    let mut game = begin(world, route.stage, route.earlier.as_deref());
    for command in &route.commands {
        if game.hero().room == room {
            break;
        }
        let before = game.clone();
        game.play(*command);
        // The step that wins is left out, so that the last room can be tried too.
        if game.status() != Status::Playing {
            return (game.hero().room == room).then_some(before);
        }
    }
    (game.hero().room == room).then_some(game)
}
