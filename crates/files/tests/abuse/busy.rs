//! A career with every option of rule set 2 on, and random commands of every kind for it.

use std::path::Path;

use turnkey_files::Game;
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_grid::{Point, Rng};
use turnkey_prison::{FloorMaterial, ObjectKind, Prison, Role, RoomType, WallMaterial};

/// It cannot be lost, and it has each kind of event in its first week.
const SCENARIO: &str = "[[scenario]]
name = 'busy'
label = 'Busy'
purpose = 'Everything at once.'
size = [64, 56]
site = 'site.tk'
money = 1000000
endless = true
escapes = 100000
deaths = 100000
event = [
    { name = 'fire', day = 1 }, { name = 'transfer', day = 1 }, { name = 'epidemic', day = 2 },
    { name = 'gang_war', day = 2 }, { name = 'power_cut', day = 3 }, { name = 'strike', day = 4 },
    { name = 'inspection', day = 5 },
]
";
/// Thirty of these pay the fines of a hundred days, as no sum in a mod may pass a million.
const GRANT: &str = "[[scenario.grant]]
title = 'Funds'
text = ''
reward = 1000000
goals = [{ beds = 1 }]
";
const LAST_GRANT: &str = "[[scenario.grant]]
title = 'Never'
text = ''
reward = 1
goals = [{ prisoners = 9999 }, { money = 1 }, { calm_hours = 9 }]";

/// Script lines. Capitals stand for a tile, a person or a name, and `|` parts the choices of a word.
pub(crate) const LINES: [&str; 39] = [
    "floor A B FLOOR",
    "wall A B WALL",
    "wall A B WALL floor",
    "door A plain|jail|staff|remote",
    "stairs A",
    "place A OBJECT n|e|s|w",
    "place A OBJECT n|e|s|w to B",
    "place A column|generator|pump|lamp|camera|bed",
    "stamp A stock:cell|stock:showers turn 90|180|270",
    "move A B",
    "demolish A B",
    "demolish A B all|cable|pipe",
    "cable|pipe A B",
    "connect A",
    "repair A",
    "paint A B ROOM",
    "fill A ROOM",
    "erase A B",
    "sector A any|staff|low|medium|high",
    "sector A B any|staff|low|medium|high",
    "plan A B wall|door|object|clear",
    "undo",
    "redo",
    "lock A shut|open|normal|normal",
    "regime 9-11|14-17 work|yard|free|lockup|shower low|medium|high",
    "hire STAFF A",
    "fire ID",
    "send ID A",
    "search ID|all",
    "lockdown on|off|off low|medium|high",
    "post A 0|1|2",
    "patrol A B",
    "risk ID low|medium|high",
    "policy fight|contraband|escape|riot 0|2|12",
    "policy searches never|random|daily",
    "policy meals basic|standard|good",
    "policy parole 0|50|100",
    "informant ID on|off",
    "quell guards|help",
];

/// The sample prison with an annex, as a career.
pub(crate) struct Busy(Runner);

impl Busy {
    pub(crate) fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let sample = include_str!("../../content/sample.tk").replace("new 64x56 seed 7", "");
        let site = sample + include_str!("annex.tk");
        let rows = [SCENARIO, &GRANT.repeat(30), LAST_GRANT].concat();
        let files = [("mod.toml", "name = 'busy'"), ("busy.toml", &rows), ("site.tk", &site)];
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let script = "mod .\nscenario busy\nintake 30 low medium high\nresearch model_prison";
        let mut runner = Runner::without_saving(Form::Silent);
        for answer in runner.run(&Source::new("busy.tk", script), folder.path()) {
            answer.unwrap();
        }
        Self(runner)
    }

    pub(crate) fn prison(&self) -> &Prison {
        let Some(Game::Prison(prison)) = self.0.game() else { unreachable!() };
        prison
    }

    /// Returns whether every line was accepted.
    pub(crate) fn run(&mut self, lines: &str) -> bool {
        let script = Source::new("line.tk", lines);
        self.0.run(&script, Path::new("")).all(|answer| answer.is_ok())
    }

    /// Runs one of [`LINES`] near someone, as building where people are is what hurts.
    pub(crate) fn run_at_random(&mut self, line: &str, rng: &mut Rng) -> bool {
        let someone = any(rng, self.prison().people().map(|it| (it.id(), it.at())));
        let a = someone.1 + Point::new(rng.within(-2..=2), rng.within(-2..=2));
        let b = a + Point::new(rng.within(-5..=5), rng.within(-5..=5));
        let word = |choices: &str| match any(rng, choices.split('|')) {
            "A" => format!("{},{},{}", a.x, a.y, a.z),
            "B" => format!("{},{},{}", b.x, b.y, b.z),
            "ID" => someone.0.to_string(),
            "FLOOR" => any(rng, FloorMaterial::all()).name().into(),
            "WALL" => any(rng, WallMaterial::all()).name().into(),
            "OBJECT" => any(rng, ObjectKind::all()).name().into(),
            "ROOM" => any(rng, RoomType::all()).name().into(),
            "STAFF" => any(rng, Role::STAFF.iter()).name().into(),
            word => word.into(),
        };
        self.run(&line.split(' ').map(word).collect::<Vec<String>>().join(" "))
    }
}

pub(crate) fn any<T: Copy>(rng: &mut Rng, choices: impl Iterator<Item = T>) -> T {
    *rng.pick(&choices.collect::<Vec<_>>()).unwrap()
}
