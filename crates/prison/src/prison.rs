use serde::{Deserialize, Serialize};
use turnkey_grid::{Extent, Layer, Pos, StateHash};

use crate::build::{self, Edit, History};
use crate::site::StoredTiles;
use crate::{
    Build, Command, Door, Lock, Outcome, Plan, Refusal, Rooms, Site, Structure, Tally, Tick, Tile,
};

const MIN_SIDE: i32 = 8;

/// The choices made for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Tiles along x, 8 to 1,024.
    pub width: i32,
    /// Tiles along y, 8 to 1,024.
    pub height: i32,
    /// 1 to 16.
    pub levels: i32,
    /// Decides all that is left to chance.
    pub seed: u64,
}

/// A game. It changes only through [`Self::execute`] and [`Self::tick`].
#[derive(Clone, Debug)]
pub struct Prison {
    seed: u64,
    now: Tick,
    site: Site,
    rooms: Rooms,
    history: History,
}

/// All of a game's state and nothing derived: what is saved and hashed.
///
/// It shares the map's memory with the game, so it is cheap to take and can be saved on another thread.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Snapshot {
    seed: u64,
    tick: Tick,
    tiles: StoredTiles,
}

impl Setup {
    /// A sandbox of four levels with seed 0.
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, levels: 4, seed: 0 }
    }
}

impl Prison {
    /// An empty field, on day 1 at 08:00.
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        let extent =
            Extent::new(setup.width, setup.height, setup.levels).or(Err(Refusal::BadSize))?;
        let tiles = StoredTiles(Layer::new(extent));
        Self::restore(Snapshot { seed: setup.seed, tick: Tick(0), tiles })
    }

    /// The game that a snapshot was taken of, without its undo history.
    pub fn restore(snapshot: Snapshot) -> Result<Self, Refusal> {
        let site = Site::new(snapshot.tiles.0);
        if site.extent().width().min(site.extent().height()) < MIN_SIDE {
            return Err(Refusal::BadSize);
        }
        let rooms = Rooms::of(&site);
        Ok(Self {
            seed: snapshot.seed,
            now: snapshot.tick,
            site,
            rooms,
            history: History::default(),
        })
    }

    /// The state, to be saved or kept.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { seed: self.seed, tick: self.now, tiles: StoredTiles(self.site.tiles().clone()) }
    }

    /// A fingerprint of the state.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&self.snapshot())
    }

    /// The seed that the game began with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The game's time.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// What is built.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The rooms, which are always up to date.
    pub fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    /// What a build command would do.
    pub fn plan(&self, build: &Build) -> Plan {
        build::plan(&self.site, &self.rooms, build)
    }

    /// Whether there is a build command to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is an undone command to build again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Carries out a command. The window, scripts and tests all come through here.
    pub fn execute(&mut self, command: Command) -> Result<Outcome, Refusal> {
        let outcome = match command {
            Command::Build(build) => self.apply(Some(self.plan(&build)), History::record),
            Command::Undo => self.apply(self.history.plan_undo(&self.site), History::record_undo),
            Command::Redo => self.apply(self.history.plan_redo(&self.site), History::record_redo),
            Command::Lock(at, lock) => self.lock(at, lock)?,
        };
        self.rooms.update(&self.site);
        Ok(outcome)
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.now = self.now + 1;
    }

    /// Carries out many build commands as one, as an import does, and gives each one's counts.
    /// Rooms are brought up to date once, and nothing before can be undone afterwards.
    pub fn build_all(&mut self, builds: impl IntoIterator<Item = Build>) -> Vec<Tally> {
        let build = |build| {
            if matches!(build, Build::Fill { .. }) {
                self.rooms.update(&self.site);
            }
            let plan = self.plan(&build);
            self.write(&plan.edits);
            plan.tally().clone()
        };
        let tallies = builds.into_iter().map(build).collect();
        self.rooms.update(&self.site);
        self.forget_history();
        tallies
    }

    /// Forgets the undo history, as after building a prison for someone else to start from.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Derives everything again from the state. Nothing but the time taken may depend on this.
    pub fn drop_caches(&mut self) {
        self.rooms.rebuild(&self.site);
    }

    fn apply(&mut self, plan: Option<Plan>, record: fn(&mut History, Plan)) -> Outcome {
        let Some(plan) = plan else { return Outcome::Built(Tally::default()) };
        let tally = plan.tally().clone();
        if tally.changed > 0 {
            self.write(&plan.edits);
            record(&mut self.history, plan);
        }
        Outcome::Built(tally)
    }

    fn lock(&mut self, pos: Pos, lock: Lock) -> Result<Outcome, Refusal> {
        let before = self.site.tile(pos);
        let door = before.door().ok_or(Refusal::NoDoor(pos))?;
        let after = Tile { structure: Some(Structure::Door(Door { lock, ..door })), ..before };
        if after != before {
            self.write(&[Edit { pos, before, after }]);
        }
        Ok(Outcome::Changed((after != before).into()))
    }

    fn write(&mut self, edits: &[Edit]) {
        for edit in edits {
            self.site.set(edit.pos, edit.after);
            self.rooms.note(edit);
        }
    }
}
