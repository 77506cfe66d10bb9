//! The gate: every change to a game comes through here.

mod campaign;
mod cover;
mod diagnostics;
mod handover;
mod questions;
mod terms;
mod traffic;

use turnkey_grid::StateHash;

use crate::build::{self, Build, History, Plan, Planner, Tally};
use crate::command::{Command, Outcome};
use crate::content::{Content, Role, Scenario};
use crate::jobs::beds;
use crate::refusal::Refusal;
use crate::rooms::Rooms;
use crate::rules::{Difficulty, RuleSet, Rules};
use crate::site::Site;
use crate::state::{Account, Setup, Snapshot};
use crate::time::Tick;
use crate::timeline::{Replay, Timeline};
use crate::world::{Event, World};
use crate::{command, tick};

pub use diagnostics::Diagnostics;
pub use handover::{Handover, Past};
pub use terms::Terms;

/// A game. It changes only by commands ([`Self::execute`], [`Self::build_all`]) and by time ([`Self::tick`], [`Self::rewind`]).
#[derive(Clone, Debug)]
pub struct Prison {
    world: World,
    history: History,
    timeline: Timeline,
}

impl Prison {
    /// An empty field, on day 1 at 08:00.
    pub fn new(setup: Setup) -> Result<Self, Refusal> {
        let world = World::restore(Snapshot::empty(setup)?)?;
        Ok(Self {
            timeline: Timeline::new(&world, Some(setup)),
            world,
            history: History::default(),
        })
    }

    /// The game that a snapshot was taken of, with nothing to undo or rewind.
    pub fn restore(snapshot: Snapshot) -> Result<Self, Refusal> {
        let world = World::restore(snapshot)?;
        Ok(Self { timeline: Timeline::new(&world, None), world, history: History::default() })
    }

    /// Makes a career of a sandbox that was built as a scenario's site. It starts from
    /// [`Setup::for_site`], and has nothing to undo or rewind.
    pub fn begin(mut self, scenario: Scenario, difficulty: Difficulty) -> Result<Self, Refusal> {
        // Everyone takes a bed now, or the first alert would be that they have none.
        self.world.update_places();
        for id in self.world.roster.with_role(Role::Prisoner).clone() {
            beds::ensure_bed(&mut self.world, id);
        }
        let mut snapshot = self.snapshot();
        let is_fit = self.career().is_none() && self.rules().set() == RuleSet::LATEST;
        let unfit = || {
            Refusal::Inconsistent(
                "a scenario starts from a sandbox with its content, in the latest rule set".into(),
            )
        };
        let scenario = scenario.within(self.content()).filter(|_| is_fit).ok_or_else(unfit)?;
        snapshot.state.begin(self.content(), scenario, difficulty);
        Self::restore(snapshot)
    }

    /// The state, to be saved or kept.
    pub fn snapshot(&self) -> Snapshot {
        self.world.snapshot()
    }

    /// A fingerprint of the state.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&self.snapshot())
    }

    /// The seed that the game began with.
    pub fn seed(&self) -> u64 {
        self.world.state.seed
    }

    /// The version of the rules, and their options.
    pub fn rules(&self) -> Rules {
        self.world.state.rules
    }

    /// What there is to build in this game.
    pub fn content(&self) -> Content {
        self.world.content
    }

    /// The game's time.
    pub fn now(&self) -> Tick {
        self.world.now()
    }

    /// What is built.
    pub fn site(&self) -> &Site {
        &self.world.site
    }

    /// The rooms, which are always up to date.
    pub fn rooms(&self) -> &Rooms {
        &self.world.rooms
    }

    /// What a build command would do.
    pub fn plan(&self, build: &Build) -> Plan {
        build::plan(self.planner(), self.rooms(), build)
    }

    /// Whether planning again would give the same verdicts.
    pub fn is_current(&self, plan: &Plan) -> bool {
        plan.is_current(self.planner())
    }

    /// Whether there is a build command to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// What an undo would do. It changes nothing if the money does not cover it all.
    pub fn plan_undo(&self) -> Option<Plan> {
        self.history.plan_undo(self.planner(), self.now())
    }

    /// What a redo would do.
    pub fn plan_redo(&self) -> Option<Plan> {
        self.history.plan_redo(self.planner(), self.now())
    }

    /// Whether there is an undone command to build again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Carries out a command. The window, scripts and tests all come through here.
    pub fn execute(&mut self, command: Command) -> Result<Outcome, Refusal> {
        let world = &mut self.world;
        let outcome = match &command {
            Command::Undo | Command::Redo => return Ok(self.reverse(command == Command::Undo)),
            Command::Build(build) => self.apply(self.plan(build), History::record),
            Command::Restore { tiles, cost } => {
                let plan = build::restore(self.planner(), tiles, *cost)?;
                self.apply(plan, |history, _, _| *history = History::default())
            }
            Command::Lock(at, lock) => command::lock(world, *at, *lock)?,
            Command::Damage(at, condition) => command::damage(world, *at, *condition)?,
            Command::Spawn { role, at, count } => {
                command::spawn(world, (*role, None), *at, *count)?
            }
            Command::SpawnPrisoners { at, count, risk } => {
                command::spawn(world, (Role::Prisoner, Some(*risk)), *at, *count)?
            }
            Command::Hire { role, at } => command::hire(world, *role, *at)?,
            Command::Fire(id) => command::fire(world, *id)?,
            Command::Send(who, to) => command::send(world, who, *to)?,
            Command::Release(who) => command::release(world, who)?,
            Command::Regime { from, to, activity } => {
                command::regime(world, None, *from, *to, *activity)?
            }
            Command::RegimeFor { risk, from, to, activity } => {
                command::regime(world, Some(*risk), *from, *to, *activity)?
            }
            Command::Search(who) => command::search(world, who)?,
            Command::Lockdown(is_on) => command::lockdown(world, *is_on),
            Command::Intake(intake) => command::intake(world, *intake)?,
            Command::Rename(id, name) => command::rename(world, *id, name)?,
            Command::AssignBed(id, at) => command::assign_bed(world, *id, *at)?,
            Command::Upgrade => command::upgrade(world),
            Command::Post { at, guards } => command::post(world, *at, *guards)?,
            Command::Patrol(stops) => command::patrol(world, stops)?,
            Command::EndBeat(id) => command::end_beat(world, *id)?,
            Command::Classify(who, risk) => command::classify(world, who, *risk)?,
            Command::Policy(change) => command::policy(world, *change)?,
            Command::LockSector(risk, is_on) => command::lock_sector(world, *risk, *is_on),
            Command::Quell(response) => command::quell(world, *response)?,
            Command::Research(topic) => command::order_research(world, *topic)?,
            Command::StopResearch(topic) => command::stop_research(world, *topic)?,
            Command::Inform(id, is_on) => command::inform(world, *id, *is_on)?,
            Command::Announce(crisis, at) => command::announce(world, *crisis, *at)?,
        };
        self.conclude(command, &outcome);
        Ok(outcome)
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.tick_with(|_| {});
    }

    /// Lets one tick pass, and hands out what happened in it, in order.
    pub fn tick_with(&mut self, listener: impl FnMut(Event)) {
        tick::run(&mut self.world);
        self.world.events.drain(..).for_each(listener);
        self.timeline.mark(&self.world);
    }

    /// Carries out many build commands as one, as an import does, and gives each one's counts.
    /// Rooms are brought up to date once, and undo, rewinding and replays begin afresh after it.
    pub fn build_all(&mut self, builds: impl IntoIterator<Item = Build>) -> Vec<Tally> {
        let build = |build| {
            if matches!(
                build,
                Build::Fill { .. } | Build::FillSector { .. } | Build::Connect { .. }
            ) {
                self.world.derive();
            }
            let plan = self.plan(&build);
            self.carry_out(&plan);
            plan.tally().clone()
        };
        let tallies = builds.into_iter().map(build).collect();
        self.world.derive();
        (self.history, self.timeline) = (History::default(), Timeline::new(&self.world, None));
        tallies
    }

    /// Forgets the undo history, as after building a prison for someone else to start from.
    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// The earliest moment that [`Self::rewind`] can reach: up to two days ago, within 96 MB.
    pub fn earliest(&self) -> Tick {
        self.timeline.earliest()
    }

    /// Goes back to just after the commands of an earlier tick. What came later is forgotten, and so is the undo history.
    /// Chunk versions start again, so whatever was derived from them must be dropped.
    pub fn rewind(&mut self, to: Tick) -> Result<(), Refusal> {
        self.rewind_with(to, || ())
    }

    /// The same, calling `after_step` after each tick and each command that it plays again.
    #[doc(hidden)]
    pub fn rewind_with(&mut self, to: Tick, after_step: fn()) -> Result<(), Refusal> {
        let run_until = |prison: &mut Self, end: Tick| {
            for _ in prison.now().0..end.0 {
                prison.tick();
                after_step();
            }
        };
        if !(self.earliest()..=self.now()).contains(&to) {
            return Err(Refusal::OutOfReach(self.earliest()));
        }
        let (snapshot, commands) = self.timeline.cut_back(to);
        (self.world, self.history) = (World::restore(snapshot)?, History::default());
        for (when, command) in commands {
            run_until(self, when);
            self.execute(command)?;
            after_step();
        }
        run_until(self, to);
        self.forget_history();
        Ok(())
    }

    /// The origin and the commands that reproduce this exact state.
    pub fn replay(&self) -> Replay<'_> {
        let (origin, commands) = self.timeline.parts();
        Replay { origin, commands, until: self.now() }
    }

    fn planner(&self) -> Planner<'_> {
        Planner {
            site: self.site(),
            content: self.content(),
            money: self.world.state.career.as_ref().map(|career| career.money()),
            limits: self.world.limits(),
            supply: self.world.supply.as_deref(),
        }
    }

    /// Undoes or redoes. The history is no part of the state, so the log gets the edits themselves.
    fn reverse(&mut self, is_undo: bool) -> Outcome {
        let Some(plan) = (if is_undo { self.plan_undo() } else { self.plan_redo() }) else {
            let cost = self.planner().money.map(|_| 0);
            return Outcome::Built(Tally { cost, ..Tally::default() });
        };
        let edits = Command::Restore {
            tiles: plan.results().collect(),
            cost: plan.tally().cost.unwrap_or(0),
        };
        let outcome =
            self.apply(plan, if is_undo { History::record_undo } else { History::record_redo });
        self.conclude(edits, &outcome);
        outcome
    }

    /// Brings the caches up to date after a command, and logs it unless it built nothing.
    fn conclude(&mut self, command: Command, outcome: &Outcome) {
        self.world.derive();
        // Whoever gave the command has its outcome, so only ticks hand out events.
        self.world.events = Vec::new();
        if !matches!(outcome, Outcome::Built(Tally { changed: 0, .. })) {
            self.timeline.log(&self.world, command);
        }
    }

    fn apply(&mut self, plan: Plan, record: fn(&mut History, Plan, Tick)) -> Outcome {
        let tally = plan.tally().clone();
        if tally.changed > 0 {
            self.carry_out(&plan);
            record(&mut self.history, plan, self.world.now());
        }
        Outcome::Built(tally)
    }

    fn carry_out(&mut self, plan: &Plan) {
        self.world.write(&plan.edits);
        self.world.book(Account::Building, -plan.tally().cost.unwrap_or(0));
    }
}
