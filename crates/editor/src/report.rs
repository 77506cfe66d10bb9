//! What the reader and the checker say of a project, with each fault pinned to its tile.

use std::collections::BTreeMap;
use std::path::PathBuf;

use turnkey_dungeon::{Dungeon, Proof, RoomId, WorldFindings, prove_until, unreached_tiles};
use turnkey_dungeon_files::Reading;
use turnkey_grid::{Dir, Point};
use turnkey_source::{Diagnostic, Severity};

use crate::names::{FilePath, resolve};
use crate::room::Spot;
use crate::text::{key_path, lines_in};
use crate::trial::Route;
use crate::{Files, Project, Snapshot, Subject};

/// The seed that `turnkey check` rolls the enemies with.
pub(crate) const SEED: u64 = 0;

/// How the warning begins that a search was not finished.
const GAVE_UP: &str = "the checker gave up";
/// What comes before the moves that end a warning about a dead end.
const BEFORE_MOVES: &str = ": go ";
/// What may come before any warning about the map.
const CAVEAT: &str = "unless an enemy helps, ";

/// How hints or messages begin, and the advice that takes the hint's place.
const ADVICE: [(&str, &str); 8] = [
    ("add a [[door]] with", "link it with the Wire tool"),
    ("add [[stairs]] with", "link them with the Wire tool"),
    ("no [[door]] leads to it", "link it to another room with the Wire tool, or on the Map page"),
    ("there is no objective", "add one on the Dungeon page"),
    ("nothing uses the switch", "drag from here to a door or a thing with the Wire tool"),
    ("add an [[enemy]] of that kind", "place one with the Things tool"),
    ("give the room `resets = true`", "tick “Resets on leaving” in the room's form"),
    ("`at` is [x, y], from", "drag it to a tile that can be stood on, or clear this one"),
];

/// The result of reading and checking one revision.
#[derive(Debug)]
pub struct Report {
    /// The errors, and then the warnings.
    pub problems: Vec<Problem>,
    /// Whether some moves win, if that is settled. A dungeon with no objective cannot be won.
    pub winnable: Option<bool>,
    /// Commands that win each dungeon that the checker won.
    pub wins: BTreeMap<FilePath, Route>,
    /// In each room, the tiles that the hero can never stand on.
    pub unreached: BTreeMap<FilePath, Vec<Point>>,
    /// The folders in which a change could matter.
    pub folders: Vec<PathBuf>,
    pub(crate) revision: u64,
    /// Whether the search gave up, and a longer one is to follow.
    pub(crate) is_partial: bool,
}

/// An error or a warning.
#[derive(Debug)]
pub struct Problem {
    /// What the reader or the checker says.
    pub fault: Diagnostic,
    /// The file that it is in.
    pub file: FilePath,
    /// The tile that it is about, if there is one.
    pub spot: Option<Spot>,
    /// The form in which it can be mended, if it is in the dungeon's file.
    pub subject: Option<Subject>,
    /// The moves that lose, if it is a dead end.
    pub route: Option<Route>,
}

impl Problem {
    /// What to do about it. Where the reader's hint is about writing text, this tells the editor's way.
    pub fn advice(&self) -> Option<&str> {
        let hint = self.fault.hint.as_deref()?;
        let own =
            ADVICE.iter().find(|(words, _)| hint.starts_with(words) || begins(&self.fault, words));
        Some(own.map_or(hint, |own| own.1))
    }

    /// Whether it stops the dungeon from being played.
    pub fn is_error(&self) -> bool {
        self.fault.severity == Severity::Error
    }
}

impl Snapshot {
    pub(crate) fn read(&self) -> Reading {
        Reading::new(&self.root, self.files.entry(), self.changes())
    }

    /// Each dungeon that the reader read, in its order. One that a world lists twice is there twice.
    pub(crate) fn stages(&self, world: &turnkey_dungeon::World) -> Vec<FilePath> {
        let file = |dungeon: &turnkey_dungeon::Dungeon| {
            let folder = dungeon
                .id
                .rsplit_once('#')
                .filter(|it| it.1.parse::<u8>().is_ok())
                .map_or(&*dungeon.id, |it| it.0);
            let found = self.files.dungeons().find(|file| turnkey_source::parent(file) == folder);
            found.unwrap_or(self.files.entry()).clone()
        };
        world.dungeons().iter().map(file).collect()
    }
}

impl Report {
    /// Reads the files and checks them. With a limit of no states, the checker is not run.
    pub(crate) fn new(
        snapshot: Snapshot,
        states: usize,
        is_last: bool,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Self {
        let (reading, files) = (snapshot.read(), &snapshot.files);
        let found = reading
            .world()
            .filter(|_| states > 0)
            .map(|world| prove_until(world, SEED, states, is_cancelled));
        let is_unsettled = |found: &WorldFindings| {
            let mut outcomes = found.dungeons.iter().map(|it| &it.outcome);
            outcomes.any(|it| {
                it.gave_up
                    || it.playthrough.is_none()
                        && it.route.as_ref().is_some_and(|it| !it.is_empty())
                        && it.winnable == Some(true)
            })
        };
        let is_partial =
            !is_last && reading.world().is_some() && found.as_ref().is_none_or(is_unsettled);

        let verdict = reading.verdict(found.as_ref());
        // The warning that the checker gave up is held back until the longest search has given up
        // too.
        let is_early = |fault: &Diagnostic| is_partial && begins(fault, GAVE_UP);
        let faults = verdict.errors.into_iter().chain(verdict.warnings).filter(|it| !is_early(it));
        let mut report = Self {
            problems: faults.map(|fault| locate(files, fault)).collect(),
            winnable: verdict.winnable.filter(|_| !is_partial || verdict.proof != Proof::MapOnly),
            wins: BTreeMap::new(),
            unreached: BTreeMap::new(),
            folders: [""]
                .into_iter()
                .chain(reading.folders().iter().map(String::as_str).filter(|it| !it.is_empty()))
                .map(|it| snapshot.root.join(it))
                .collect(),
            revision: snapshot.revision,
            is_partial,
        };
        let Some(world) = reading.world() else { return report };
        for (stage, file) in snapshot.stages(world).into_iter().enumerate() {
            let dungeon = &world.dungeons()[stage];
            let path = |room: RoomId| files.room_named(&file, &dungeon.room(room).name).cloned();
            let tiles = (0..).map(RoomId).zip(unreached_tiles(world, stage));
            report.unreached.extend(tiles.filter_map(|(room, tiles)| Some((path(room)?, tiles))));
            if let Some(found) = &found {
                report.add_findings(found, stage, dungeon, &file, path);
            }
        }
        if let Some((moves, _)) = found.as_ref().and_then(|found| found.stranded.as_ref()) {
            let route = Route::new(0, Route::moves(moves), false, found.as_ref());
            report.attach(route, moves, |_| true);
        }
        report
    }

    /// Adds what the checker found in one dungeon. `path` gives the file of each of its rooms.
    fn add_findings(
        &mut self,
        found: &WorldFindings,
        stage: usize,
        dungeon: &Dungeon,
        file: &FilePath,
        path: impl Fn(RoomId) -> Option<FilePath>,
    ) {
        let findings = &found.dungeons[stage];
        for (room, path) in
            findings.unreached_rooms.iter().filter_map(|it| Some((dungeon.room(*it), path(*it)?)))
        {
            self.unreached
                .insert(path, room.rect().points().filter(|at| room.can_stand(*at)).collect());
        }
        if dungeon.objectives.is_empty() {
            self.winnable = self.winnable.map(|_| false);
        }
        let route = |commands, has_combat| Route::new(stage, commands, has_combat, Some(found));
        let played = findings.outcome.playthrough.clone().map(|it| route(it, true));
        let walked = || findings.outcome.route.as_deref().map(|it| route(Route::moves(it), false));
        let win = played
            .or_else(walked)
            .filter(|_| !dungeon.objectives.is_empty() && findings.outcome.winnable == Some(true));
        self.wins.extend(win.map(|win| (file.clone(), win)));
        for loss in &findings.losses {
            let is_its_file = |file: &FilePath| Some(file) == path(loss.spot.room).as_ref();
            self.attach(route(Route::moves(&loss.moves), false), &loss.moves, is_its_file);
        }
    }

    /// Gives a route to the warning that ends in its moves, which then need not be spelt out.
    fn attach(&mut self, route: Route, moves: &[Dir], is_its_file: impl Fn(&FilePath) -> bool) {
        let ending =
            format!("{BEFORE_MOVES}{}", moves.iter().map(|dir| dir.letter()).collect::<String>());
        let is_it = |it: &&mut Problem| {
            it.route.is_none() && is_its_file(&it.file) && it.fault.message.ends_with(&ending)
        };
        if let Some(problem) = self.problems.iter_mut().find(is_it) {
            problem.fault.message.truncate(problem.fault.message.len() - ending.len());
            problem.route = Some(route);
        }
    }

    /// Whether it is about a project's files as they are now.
    pub fn is_current(&self, project: &Project) -> bool {
        self.revision == project.revision()
    }

    /// How many of its problems are errors.
    pub fn errors(&self) -> usize {
        self.problems.iter().filter(|problem| problem.is_error()).count()
    }
}

fn begins(fault: &Diagnostic, words: &str) -> bool {
    fault.message.trim_start_matches(CAVEAT).starts_with(words)
}

fn locate(files: &Files, fault: Diagnostic) -> Problem {
    let file: FilePath = resolve(files.entry(), &fault.file).into();
    let (spot, subject) = place_of(files, &file, &fault).unwrap_or_default();
    Problem { fault, file, spot, subject, route: None }
}

/// The tile and the form that are written where a fault is.
fn place_of(
    files: &Files,
    path: &FilePath,
    fault: &Diagnostic,
) -> Option<(Option<Spot>, Option<Subject>)> {
    let file = files.file(path)?;
    let document = file.document()?;
    let text = document.text();
    let line =
        lines_in(text, document.start()..text.len()).into_iter().nth(fault.line.checked_sub(1)?)?;
    let offset = line.start + text[line].char_indices().nth(fault.column.checked_sub(1)?)?.0;
    let holds = |path: &[_]| {
        offset > document.start()
            && document.site(path).is_some_and(|it| it.extent().contains(&offset))
    };
    let is_in = |subject: &Subject| files.home_of(subject).is_some_and(|home| holds(&home.1));
    let symbol =
        files.legend(path).into_iter().map(|it| Subject::Symbol(path.clone(), it)).find(is_in);
    if let Some((room, sheet)) = files.room(path).zip(file.painted_sheet()) {
        let mut tables =
            sheet.tables.iter().flat_map(|(at, all)| all.iter().map(move |it| (*at, it)));
        let table =
            tables.find(|(_, it)| holds(&key_path![it.kind.name(), it.index])).map(|it| it.0);
        let drawn = || {
            if let Some(Subject::Symbol(_, it)) = &symbol {
                room.tiles_with(*it).first().copied()
            } else {
                None
            }
        };
        let at = table
            .or_else(drawn)
            .or_else(|| sheet.drawing.tile_at(offset).filter(|_| fault.line > 1));
        return Some((at.map(|at| Spot::new(path, at)), None));
    }
    let objectives =
        (0..document.top().all("objective").len()).map(|it| Subject::Objective(path.clone(), it));
    let items = files.listed(path, "items").into_iter().map(|it| Subject::Item(path.clone(), it));
    let enemies =
        files.listed(path, "enemies").into_iter().map(|it| Subject::Enemy(path.clone(), it));
    let start = files.links(path).start.clone().filter(|_| holds(&key_path!["start"]));
    Some((start, objectives.chain(items).chain(enemies).find(is_in).or(symbol)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sentences_that_are_looked_for_are_still_those_of_the_reader() {
        let findings = include_str!("../../dungeon-files/src/findings.rs");
        let verdict = include_str!("../../dungeon-files/src/verdict.rs");
        let sources = [
            findings,
            include_str!("../../dungeon-files/src/read/draft.rs"),
            include_str!("../../dungeon-files/src/read/objectives.rs"),
            include_str!("../../dungeon-files/src/read/switches.rs"),
            include_str!("../../dungeon-files/src/read/ways.rs"),
        ];
        for words in ADVICE.map(|it| it.0).into_iter().chain([GAVE_UP, CAVEAT]) {
            assert!(sources.iter().any(|it| it.contains(&format!("\"{words}"))), "{words}");
        }
        assert!(findings.contains(&format!("{BEFORE_MOVES}{{}}\"")));
        assert!(verdict.contains(&format!("{BEFORE_MOVES}{{moves}}\"")));
    }
}
