use std::path::Path;

use serde::Serialize;
use turnkey_dungeon::{MAX_STATES, Outcome, Proof, World, WorldFindings, prove_until};
use turnkey_platform::Meter;
use turnkey_source::{Diagnostic, Report, Severity, plural};

use super::Adventure;
use super::dungeon_path::{DungeonPath, home_of};
use super::findings::{letters, warnings};
use super::playthrough::lines;
use super::read::Loaded;

/// What `turnkey check` says of a dungeon or a world. It serialises as that command's JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Its name.
    pub name: String,
    /// What stops it from being played. With any, the checker does not run.
    pub errors: Vec<Diagnostic>,
    /// What may not be as its author meant.
    pub warnings: Vec<Diagnostic>,
    /// Whether some moves win it, if that was settled.
    pub winnable: Option<bool>,
    /// What that rests on.
    pub proof: Proof,
    /// Script lines that win the real game with the seed that was checked.
    pub playthrough: Option<Vec<String>>,
    /// A shortest series of moves that would win with no enemies or damage.
    pub route: Option<String>,
    /// Whether some moves make it unwinnable, if that was settled.
    pub can_be_lost: Option<bool>,
    /// The states explored.
    pub states: usize,
    /// Whether there were too many states to explore them all.
    pub gave_up: bool,
    /// For a world, each dungeon's own verdict.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dungeons: Option<Vec<Verdict>>,
    /// Whether the path led to no dungeon, so that the error names the path and no file within.
    #[serde(skip)]
    is_missing: bool,
    /// Whether some objective is out of reach with any seed and any amount of life.
    #[serde(skip)]
    is_hopeless: bool,
}

impl Verdict {
    /// Reads and checks a dungeon or a world, given its folder or its file.
    pub fn of(path: &Path) -> Self {
        Self::with_seed(path, 0)
    }

    /// As [`Self::of`], with the enemies that this seed rolls.
    pub fn with_seed(path: &Path, seed: u64) -> Self {
        match DungeonPath::find(path) {
            Ok(dungeon_path) => {
                let meter = &Meter::default();
                Self::of_loaded(&Loaded::read(&dungeon_path, meter), seed, meter)
            }
            Err(fault) => Self { errors: vec![fault], is_missing: true, ..Self::default() },
        }
    }

    /// Checks the files that an adventure was read from, with its seed. Cancelling the meter makes it give up.
    pub fn of_adventure(adventure: &Adventure, meter: &Meter) -> Self {
        Self::of_loaded(&adventure.loaded, adventure.game.seed(), meter)
    }

    /// Whether it has no errors, and is not known to be unwinnable.
    pub fn passed(&self) -> bool {
        self.errors.is_empty() && self.winnable != Some(false)
    }

    /// In words: whether it can be won, and what was left unchecked. `seed` is the one that was checked.
    pub fn summary(&self, seed: u64) -> String {
        let loss = match self.can_be_lost {
            Some(true) => "but can also be lost",
            Some(false) => "and its map has no dead end",
            None if self.gave_up => "but has too many states to find all its dead ends",
            None => "but its map alone does not tell whether it can be lost",
        };
        let moves = self.route.as_ref().map(|route| plural(route.len(), "move"));
        let unchecked = "Enemies and damage were not checked, as the real game has too many states";
        let said = match (self.proof, self.winnable, moves) {
            _ if !self.errors.is_empty() => "has errors, and was not played.".into(),
            (Proof::Played, _, Some(moves)) => format!(
                "can be won, {loss}. It was played to the end with seed {seed}, and without enemies or damage it takes {moves}."
            ),
            (Proof::Played, _, None) => {
                format!("can be won, {loss}. It was played to the end with seed {seed}.")
            }
            (Proof::Impossible, _, Some(_)) if !self.is_hopeless => {
                format!("cannot be won with seed {seed}, once enemies and damage count.")
            }
            (Proof::Impossible, ..) => "cannot be won.".into(),
            (_, Some(true), Some(moves)) => {
                format!("has a way through its map of {moves}, {loss}. {unchecked}.")
            }
            (_, Some(true), None) => "is for exploring, and never ends.".into(),
            (_, Some(false), _) => format!("has no way through its map. {unchecked}."),
            (_, None, _) => "is too large to tell whether it can be won.".into(),
        };
        format!("{} {said}", self.name)
    }

    /// The errors and then the warnings, with their files named so that they can be opened from
    /// the working folder. `path` is what was checked.
    pub fn diagnostics(&self, path: &Path) -> Vec<Diagnostic> {
        let faults = self.errors.iter().chain(&self.warnings).cloned();
        faults
            .map(|fault| if self.is_missing { fault } else { fault.under(home_of(path)) })
            .collect()
    }

    fn of_loaded(loaded: &Loaded, seed: u64, meter: &Meter) -> Self {
        let found = loaded
            .world
            .as_ref()
            .map(|world| prove_until(world, seed, MAX_STATES, &|| meter.is_cancelled()));
        Self::of_findings(loaded, found.as_ref())
    }

    pub(super) fn of_findings(loaded: &Loaded, found: Option<&WorldFindings>) -> Self {
        let mut whole = Self::of_faults("", &loaded.faults);
        let verdicts = loaded.dungeons.iter().map(|one| Self::of_faults(&one.name, &one.faults));
        let mut dungeons: Vec<_> = verdicts.collect();
        if let Some((world, found)) = loaded.world.as_ref().zip(found) {
            whole.record(world, found, loaded, &mut dungeons);
        }
        for dungeon in &dungeons {
            whole.errors.extend_from_slice(&dungeon.errors);
            whole.warnings.extend_from_slice(&dungeon.warnings);
        }
        Self { dungeons: loaded.is_world.then_some(dungeons), ..whole }
    }

    fn of_faults(name: &str, faults: &[Diagnostic]) -> Self {
        let (errors, warnings) =
            faults.iter().cloned().partition(|one| one.severity == Severity::Error);
        Self { name: name.into(), errors, warnings, ..Self::default() }
    }

    fn record(
        &mut self,
        world: &World,
        found: &WorldFindings,
        loaded: &Loaded,
        verdicts: &mut [Self],
    ) {
        self.name = world.name().into();
        self.record_outcome(&found.outcome);
        for (index, (verdict, findings)) in verdicts.iter_mut().zip(&found.dungeons).enumerate() {
            let report = Report::default();
            let all =
                warnings(&world.dungeons()[index], &loaded.dungeons[index].source_map, findings);
            all.into_iter().for_each(|warning| report.push(warning));
            verdict.warnings.extend(report.into_diagnostics());
            verdict.record_outcome(&findings.outcome);
            verdict.is_hopeless =
                !findings.unmet_objectives.is_empty() || !findings.unreached_enemies.is_empty();
            self.is_hopeless |= verdict.is_hopeless;
            let commands = findings.outcome.playthrough.as_deref();
            verdict.playthrough =
                commands.map(|commands| lines(&world.dungeons()[index], commands));
        }
        if self.proof == Proof::Played {
            self.playthrough = Some(
                verdicts.iter().flat_map(|one| one.playthrough.iter().flatten().cloned()).collect(),
            );
        }
        if let Some((moves, index)) = &found.stranded {
            let moves = letters(moves);
            let message = format!(
                "the world can be lost by coming here without an item that is needed: go {moves}"
            );
            let warning = loaded.dungeons[*index].source_map.objective(None, message);
            self.warnings
                .push(warning.with_hint("make collecting it an objective of the earlier dungeon"));
        }
    }

    fn record_outcome(&mut self, outcome: &Outcome) {
        (self.winnable, self.can_be_lost) = (outcome.winnable, outcome.can_be_lost);
        (self.states, self.gave_up, self.proof) = (outcome.states, outcome.gave_up, outcome.proof);
        self.route = outcome.route.as_deref().map(letters);
    }
}
