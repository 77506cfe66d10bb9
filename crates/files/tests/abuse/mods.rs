//! Mods with faults in them, and rows with extreme values.
//!
//! A program can load only 255 different contents, so a longer run checks more inputs but plays no more.

use turnkey_files::mods::{Stack, write_starter};
use turnkey_files::script::{Form, Runner};
use turnkey_files::source::Source;
use turnkey_files::{Game, Save};
use turnkey_grid::Rng;
use turnkey_prison::{Content, Diagnostics, Prison, Tick};

use crate::mutate::{fuzz, lossy, spoil};

const FILES: [&str; 5] =
    ["mod.toml", "music.toml", "scenario.toml", "models/piano.toml", "sites/jail.tk"];
/// Each table's keys, and the values that are tried for each, with `|` between them.
const EXTREMES: [(&str, &[(&str, &str)]); 9] = [
    ("floor", &[("walkable", BOTH), ("terrain", BOTH), ("price", "0|1000000")]),
    ("wall", &[("fence", BOTH), ("dig_minutes", "1|1440"), ("price", "0|1000000")]),
    (
        "object",
        &[
            ("size", "[1, 1]|[5, 5]|[1, 5]"),
            ("solid", BOTH),
            ("anywhere", BOTH),
            ("sat_on", BOTH),
            ("comfort", BOTH),
            ("price", "0|1000000"),
            ("mount", "'wall'|'ceiling'"),
            ("used", "'anchor'|'on'|'beside'|'around'"),
            ("users", "1|100"),
            ("meets", "[]|['food', 'sleep', 'safety']|['music', 'music']|['toilet']|['family']"),
            ("rooms", "[]|['cell', 'yard', 'solitary']"),
            ("period", "{ minutes = 1, doing = '', going_to = '' }|{ minutes = 1440 }"),
            ("upkeep", "{ role = 'warden', minutes = 1440 }|{ role = 'guard', minutes = 1 }"),
            (
                "effect",
                "{ kind = 'tidy', tiles = 0 }|{ kind = 'light', tiles = 16 }|{ kind = 'watch', tiles = 16 }",
            ),
            ("power", "{ draw = 65535, circuit = 'vital' }"),
            ("water", "{ draw = 65535, circuit = 'comfort' }"),
            (
                "supplies",
                "{ utility = 'power', capacity = 0 }|{ utility = 'water', capacity = 65535, in_power_cut = 65535 }",
            ),
            ("helps", BYTES),
            ("output", BYTES),
            ("soothes", BYTES),
            ("earns", BYTES),
            ("article", "''"),
            ("plural", "''"),
            ("purpose", "''"),
            (
                "unset",
                "['used', 'users', 'meets', 'soothes']|['power', 'water']|['supplies']|['effect']|['upkeep', 'mount']",
            ),
        ],
    ),
    (
        "room",
        &[
            ("indoor", BOTH),
            ("minimum", "1|10000"),
            ("requires", "[]|['bed', 'bed']|['piano']"),
            ("capacity", "'bed'|'column'"),
            ("space", "1|255"),
            ("meets", "[]|['food', 'sleep', 'toilet', 'music']"),
            ("bonus", BONUSES),
            ("unset", "['capacity']"),
        ],
    ),
    (
        "need",
        &[
            ("rises", "0|1|10000"),
            ("falls", "0|1|10000"),
            ("grievance", "0|100"),
            ("urgent", "1|100"),
            ("pastime", "1|100"),
            ("hours", "[]|['sleep']|['work', 'lockup']"),
            ("supply", "''"),
            ("first", "'bed'|'yard'"),
            ("unset", "['urgent', 'pastime', 'supply']"),
        ],
    ),
    (
        "topic",
        &[
            ("hours", "1|65535"),
            ("price", "0|1000000"),
            ("after", "[]"),
            ("roles", "['warden', 'prisoner', 'guard']"),
            ("objects", "['bed', 'desk']"),
            ("rooms", "['cell']"),
            ("doors", "['plain']"),
            ("bonus", BONUSES),
        ],
    ),
    (
        "programme",
        &[
            ("room", "'canteen'|'yard'|'dormitory'"),
            ("seat", "'bench'|'bed'|'column'"),
            ("lectern", "'bench'|'serving_table'|'lamp'"),
            ("hours", "1|255"),
            ("pass_rate", "0|100"),
            ("reform", "100"),
            ("calm", "100"),
            ("skill", BYTES),
            ("reward", "0|65535"),
        ],
    ),
    (
        "event",
        &[
            ("kind", "'inspection'|'fire'|'power_cut'|'epidemic'|'transfer'|'gang_war'|'strike'"),
            ("notice", "1|1|255"),
            ("hours", "1|255"),
            ("weight", BYTES),
            ("first_day", "0"),
            ("prisoners", "0"),
            ("strength", BYTES),
            ("payment", "0|65535"),
            ("warning", "''"),
            ("advice", "''"),
        ],
    ),
    (
        "scenario",
        &[
            ("money", "0|1000000"),
            ("days", "1|65535"),
            ("escapes", "1|10000000"),
            ("endless", BOTH),
            ("plot", "[[0, 0], [0, 0]]"),
            ("risks", "[]|['high', 'high']"),
            ("without", "[]|['support', 'utilities', 'research']"),
            ("events_from", "0"),
            ("researched", "['faith', 'parole', 'fitness', 'music_lessons']"),
            (
                "event",
                "[{ name = 'fire', day = 1 }, { name = 'gang_war', day = 1 }, { name = 'epidemic', day = 1 }, { name = 'transfer', day = 1 }, { name = 'critic', day = 1 }]",
            ),
            ("grant", GRANTS),
        ],
    ),
];
const BOTH: &str = "true|false";
const BYTES: &str = "0|1|255";
const BONUSES: &str = "{ income = 127, meal_price = 127, upkeep = 127, goods = 127, death_fine = 127, \
    knockouts = 127, exposure = 127, notice = 127, pass_rate = 127, reoffending = 127 }|{ income = -128, \
    meal_price = -128, upkeep = -128, goods = -128, death_fine = -128, knockouts = -128, exposure = -128, \
    notice = -128, pass_rate = -128, reoffending = -128 }";
const GRANTS: &str = "[]|[{ title = 'A', text = '', reward = 0, opens_intake = true, event = 'strike', \
    goals = [{ beds = 0 }, { calm_hours = 0 }] }, { title = 'B', text = '', reward = 1000000, goals = \
    [{ calm_hours = 10000000 }, { steady = { danger = 1, hours = 10000000 } }, { money = 10000000 }, \
    { topics = 0 }, { rooms = { type = 'cell', count = 0 } }, 'supplied', 'repaired', 'secure'] }]";
/// Added to the starter's site, so that more of the systems have something to do.
const BUSY: &str = "\nplace 4,17 generator\nplace 8,17 pump\ncable 4,14 40,20\npipe 8,14 30,20\n\
    fill 32,21 music_room\nplace 33,21 piano\nspawn prisoner 22,18 6 high\nspawn janitor 20,18\n\
    spawn teacher 20,18\nspawn therapist 20,18\nspawn doctor 20,18\nregime 13-16 work\n";
const QUESTIONS: &str =
    "status\npeople\nrooms\nwork\nledger\nincidents\nnetworks\ntopics\nprogrammes\nevents\n";

#[test]
fn a_spoiled_mod_is_checked_without_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    write_starter(folder.path()).unwrap();
    let texts = FILES.map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap());
    let make = |rng: &mut Rng| {
        let index = rng.below(FILES.len() as u32) as usize;
        (index, spoil(&texts[index], rng))
    };
    let mut refused = 0;
    fuzz(
        120,
        make,
        |(index, bytes)| format!("{}:\n{}", FILES[*index], lossy(bytes)),
        |(index, bytes)| {
            let path = folder.path().join(FILES[*index]);
            std::fs::write(&path, bytes).unwrap();
            refused += u32::from(!Stack::default().check(folder.path()).passed());
            std::fs::write(&path, &texts[*index]).unwrap();
        },
    );
    assert!(refused > 40, "only {refused} were refused");
}

#[test]
fn content_that_passes_with_extreme_values_can_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let (starter, extreme) = (folder.path().join("music"), folder.path().join("extreme"));
    write_starter(&starter).unwrap();
    let site = starter.join("sites/jail.tk");
    std::fs::write(&site, std::fs::read_to_string(&site).unwrap() + BUSY).unwrap();
    turnkey_files::write_atomically(&extreme.join("mod.toml"), b"name = 'extreme'").unwrap();
    let mut stack = Stack::default();
    stack.add(&starter).unwrap();

    let mut played = 0;
    fuzz(
        24,
        |rng| extreme_rows(stack.content(), rng),
        String::clone,
        |rows| {
            std::fs::write(extreme.join("rows.toml"), rows).unwrap();
            let day = format!("tick {}\n{QUESTIONS}", 4 * Tick::HOUR).repeat(9);
            let script = format!("mod music\nmod extreme\nscenario concert hard\n{day}");
            let mut runner = Runner::without_saving(Form::Json);
            // The site may no longer fit what it places, and then the scenario does not start.
            let ran =
                runner.run(&Source::new("play.tk", &script), folder.path()).all(|it| it.is_ok());
            if let Some(Game::Prison(prison)) = runner.game().filter(|_| ran) {
                assert_sound(prison);
                played += 1;
            }
        },
    );
    assert!(played >= 12, "only {played} were played");
}

fn assert_sound(prison: &Prison) {
    assert_eq!(prison.validate(), Ok(()));
    let loaded = Save::load_bytes("the save", &Save::from(prison).to_bytes().unwrap()).unwrap();
    assert_eq!(loaded.hash(), prison.hash());
}

/// Changes to many rows, without those that the rules refuse.
fn extreme_rows(content: Content, rng: &mut Rng) -> String {
    let names: [Vec<&str>; 9] = [
        content.floors().map(|it| it.name()).collect(),
        content.walls().map(|it| it.name()).collect(),
        content.objects().map(|it| it.name()).collect(),
        content.rooms().map(|it| it.name()).collect(),
        content.needs().iter().map(|it| &content.need(*it).name[..]).collect(),
        content.topics().map(|it| it.name()).collect(),
        content.programmes().map(|it| it.name()).collect(),
        content.crises().map(|it| it.name()).collect(),
        vec!["concert"],
    ];
    let mut rows = Vec::new();
    for ((table, keys), names) in EXTREMES.iter().zip(names) {
        // With every row changed, no room would be valid and little would happen.
        let rarity = if matches!(*table, "event" | "scenario") { 1 } else { 2 + rng.below(5) };
        for name in names {
            let mut row = format!("[[{table}]]\nname = '{name}'\n");
            let is_changed = rng.chance(1, rarity);
            for (key, values) in *keys {
                if is_changed && rng.chance(if rarity == 1 { 2 } else { 1 }, 4) {
                    let values: Vec<_> = values.split('|').collect();
                    row += &format!("{key} = {}\n", rng.pick(&values).unwrap());
                }
            }
            rows.push((name, row));
        }
    }
    let join = |rows: &[(&str, String)]| rows.iter().map(|it| &it.1[..]).collect::<String>();
    let faults = content.faults_in(&[&join(&rows)]);
    rows.retain(|(name, _)| faults.iter().all(|fault| fault.row != *name));
    join(&rows)
}
