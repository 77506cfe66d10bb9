//! The dungeon file's kinds of enemy.

use std::cmp::Reverse;
use std::sync::Arc;

use turnkey_dungeon::{Behaviour, EnemyKind, KindId, Phase, Shield};
use turnkey_model::Model;
use turnkey_source::{Table, Value, quoted};

use super::fields::{range, text};
use super::format::Format;
use super::things::Things;
use crate::limits::{self, MAX_AMOUNT};

/// The first three are all that format 1 has.
const BEHAVIOURS: [(&str, Behaviour); 8] = [
    ("guard", Behaviour::Guard),
    ("hunt", Behaviour::Hunt),
    ("shoot", Behaviour::Shoot),
    ("patrol", Behaviour::Patrol),
    ("charge", Behaviour::Charge),
    ("flee", Behaviour::Flee),
    ("summon", Behaviour::Summon),
    ("still", Behaviour::Still),
];
const SHIELDS: [(&str, Option<Shield>); 3] =
    [("front", Some(Shield::Front)), ("all", Some(Shield::All)), ("none", None)];
const MAX_PHASES: usize = 10;

impl Things<'_, '_> {
    /// An enemy is its tile file, or a table with that as `model` and attributes that replace its own.
    pub(super) fn kind(&mut self, value: &Value<'_>) -> (EnemyKind, Option<Arc<Model>>) {
        let (mut kind, format) = (EnemyKind::new(value.key()), self.scope.format);
        let table = value.raw().is_table().then(|| value.table()).flatten();
        let file = match &table {
            Some(table) => table.require("model", "model = \"stock:skeleton\""),
            None => Some(*value),
        };
        let mut has_life = false;
        let mut read = |table: &Table<'_>| {
            has_life |= table.has("life");
            replace(&mut kind.title, text(table, "name"));
            replace(&mut kind.life, range(table, "life", 1));
            attributes(table, &mut kind, format);
        };
        let (models, folder) = (&mut self.reader.models, self.reader.folder);
        let model = file.and_then(|file| {
            models.load_with(folder, self.path, file.str()?, file.location(), &mut read)
        });
        table.iter().for_each(read);
        if model.is_some() && !has_life {
            let message =
                format!("{} has no `life`, so it gets {}", quoted(&kind.name), kind.life.start());
            value.location().warn(message, "give its file life = [4, 7] and strength = [1, 3]");
        }
        if let Some(table) = &table {
            kind.drops = self.scope.items(format.get(table, "drops"));
            kind.switch =
                format.get(table, "switch").and_then(|switch| self.switches.work(None, &switch));
            self.minions(table, &mut kind);
            kind.phases = self.phases(table, &kind);
        }
        let forms = std::iter::once(&kind).chain(kind.phases.iter().map(|phase| &phase.kind));
        if forms.into_iter().any(|one| one.behaviour == Behaviour::Summon && one.summons.is_none())
        {
            let hint = "in its table under [enemies], name another enemy: summons = \"rat\"";
            value.location().warn(format!("{} has nothing to summon", quoted(&kind.name)), hint);
        }
        (kind, model)
    }

    /// `summons = false` ends the summoning in a later phase.
    fn minions(&self, table: &Table<'_>, kind: &mut EnemyKind) {
        if let Some(name) = self.scope.format.get(table, "summons") {
            let is_none = name.raw().as_bool() == Some(false);
            kind.summons = (!is_none).then(|| self.scope.kinds.find(&name).map(KindId)).flatten();
        }
    }

    /// Each phase keeps whatever it does not change of the one before it.
    fn phases(&mut self, table: &Table<'_>, first: &EnemyKind) -> Vec<Phase> {
        let mut tables = self.scope.format.tables(table, "phase");
        if let Some(extra) = tables.get(MAX_PHASES) {
            extra
                .location()
                .error(format!("an enemy has at most {MAX_PHASES} phases"), "use fewer");
        }
        tables.truncate(MAX_PHASES);
        let start = |table: &Table<'_>| {
            let value = table.require("at_life", "at_life = 10")?;
            let life = value.int(1..=MAX_AMOUNT)?;
            if life >= *first.life.start() {
                let message = format!(
                    "{} may start with only {} life",
                    quoted(&first.name),
                    first.life.start()
                );
                value.location().error(
                    message,
                    "a phase begins when its life has fallen to `at_life`, so give less",
                );
            }
            Some(life)
        };
        let mut tables: Vec<_> =
            tables.into_iter().map(|table| (start(&table).unwrap_or(0), table)).collect();
        tables.sort_by_key(|(life, _)| Reverse(*life));
        let mut kind = first.clone();
        let phase = |(life, table): (u32, Table<'_>)| {
            attributes(&table, &mut kind, self.scope.format);
            self.minions(&table, &mut kind);
            let mut phase = Phase::new(life, kind.clone());
            phase.text = text(&table, "text");
            phase.switch = table.get("switch").and_then(|switch| self.switches.work(None, &switch));
            phase
        };
        tables.into_iter().map(phase).collect()
    }
}

fn replace<T>(old: &mut T, new: Option<T>) {
    new.into_iter().for_each(|new| *old = new);
}

/// Replaces the ways of fighting that the table gives.
fn attributes(table: &Table<'_>, kind: &mut EnemyKind, format: Format) {
    replace(&mut kind.strength, range(table, "strength", 0));
    replace(&mut kind.armour, range(table, "armour", 0));
    replace(&mut kind.behaviour, table.get("behaviour").and_then(|word| behaviour(&word, format)));
    replace(&mut kind.range, table.get("range").and_then(|tiles| tiles.int(limits::RANGE)));
    replace(&mut kind.sight, table.get("sight").and_then(|moves| moves.int(limits::SIGHT)));
    replace(&mut kind.slow, table.get("slow").and_then(|slow| slow.bool()));
    replace(&mut kind.shield, format.get(table, "shield").and_then(|word| word.choice(&SHIELDS)));
    for (key, flag) in
        [("sweeps", &mut kind.sweeps), ("blinks", &mut kind.blinks), ("catches", &mut kind.catches)]
    {
        replace(flag, format.get(table, key).and_then(|value| value.bool()));
    }
    let numbers = [
        ("daze", &mut kind.daze, limits::DAZE),
        ("watch", &mut kind.watch, limits::WATCH),
        ("most", &mut kind.most, limits::MOST),
        ("every", &mut kind.every, limits::EVERY),
        ("pause", &mut kind.pause, limits::PAUSE),
    ];
    for (key, number, range) in numbers {
        replace(number, format.get(table, key).and_then(|value| value.int(range)));
    }
}

fn behaviour(word: &Value<'_>, format: Format) -> Option<Behaviour> {
    let behaviour = word.choice(&BEHAVIOURS)?;
    let is_old = BEHAVIOURS[..3].iter().any(|old| old.1 == behaviour);
    (is_old || format.allows("this behaviour", word.location())).then_some(behaviour)
}
