//! The lines that work on a dungeon.

use serde_json::json;
use turnkey_dungeon::{Command, Enemy, Event, Game, ItemId, Status, SwitchId, TileType};
use turnkey_grid::Dir;
use turnkey_source::folded;

use super::words::Words;
use super::{Answer, Form};
use crate::Meter;
use crate::source::{Diagnostic, quoted, suggest};

pub(super) const COMMANDS: [&str; 11] = [
    "go",
    "tile",
    "enemies",
    "objectives",
    "drink",
    "retry",
    "restart",
    "back",
    "shoot",
    "throw",
    "things",
];

/// The most moves on one line.
const MAX_MOVES: usize = 1_000_000;
/// The most messages that the text of one answer repeats.
const MAX_MESSAGES: usize = 200;

pub(super) fn run(
    game: &mut Game,
    form: Form,
    meter: &Meter,
    command: &str,
    words: &mut Words,
) -> Result<String, Diagnostic> {
    let commands = match command {
        "tile" => return Ok(form.answer(tile(game, words)?)),
        "enemies" => return words.end().map(|()| enemies(game, form)),
        "objectives" => return words.end().map(|()| objectives(game, form)),
        "go" => moves(words)?,
        "drink" => potion(game, words)?.map(Command::Drink).into_iter().collect(),
        "things" => return words.end().map(|()| things(game, form)),
        "back" => back(game, words)?,
        "shoot" => vec![Command::Shoot(direction(words)?)],
        "throw" => vec![Command::Throw(direction(words)?)],
        "retry" => vec![Command::Retry],
        _ => vec![Command::Restart],
    };
    words.end()?;
    Ok(form.answer(play(game, commands.into_iter().take_while(|_| !meter.is_cancelled()))))
}

/// Plays the commands, going straight on whenever a dungeon is cleared, and says how things stand.
pub(super) fn play(game: &mut Game, commands: impl IntoIterator<Item = Command>) -> Answer {
    let mut messages = Vec::new();
    for command in commands.into_iter().map(Some).chain([None]) {
        let mut note = |game: &Game, events: Vec<Event>| {
            let room = MAX_MESSAGES - messages.len();
            messages.extend(events.iter().filter_map(|event| game.describe(event)).take(room));
        };
        while game.status() == Status::Cleared {
            let events = game.play(Command::Continue);
            note(game, events);
        }
        let events = command.map(|command| game.play(command)).unwrap_or_default();
        note(game, events);
    }
    let mut answer = standing(game);
    messages.push(answer.text);
    answer.text = messages.join("\n");
    answer
}

fn standing(game: &Game) -> Answer {
    let name = |item| game.dungeon().item(item).name.as_str();
    let each_held = game.items().flat_map(|(item, count)| std::iter::repeat_n(name(item), count));
    let mut items: Vec<_> = each_held.collect();
    items.sort_unstable();
    let state = match game.status() {
        Status::Playing | Status::Cleared => "playing",
        Status::Won => "won",
        Status::Dead => "dead",
    };
    let (room, at, life) = (&game.room().name, game.hero().at, game.life());
    let mut json = json!({ "room": room, "at": at, "life": life, "items": items, "state": state });
    if game.world().dungeons().len() > 1 {
        json["dungeon"] = game.dungeon().id.clone().into();
    }
    let text = format!("{state}: in {room} at {at} with {life} life, holding {}", held(game));
    Answer::new(json, text.replace(char::is_control, " "))
}

/// Such as "key, key, 5 coins". An item is counted if it has a plural, and otherwise repeated.
fn held(game: &Game) -> String {
    let mut items: Vec<_> =
        game.items().map(|(id, count)| (game.dungeon().item(id), count)).collect();
    items.sort_by_key(|(item, _)| &item.name);
    let words = items.into_iter().map(|(item, count)| match &item.plural {
        Some(plural) if count > 1 => format!("{count} {plural}"),
        _ => vec![item.name.as_str(); count].join(", "),
    });
    words.reduce(|list, next| list + ", " + &next).unwrap_or("nothing".into())
}

fn moves(words: &mut Words) -> Result<Vec<Command>, Diagnostic> {
    let mut moves = Vec::new();
    while let Some(word) = words.next_word() {
        if let Some(dir) = Dir::ALL.iter().find(|dir| format!("{dir:?}").eq_ignore_ascii_case(word))
        {
            let error = words.error("a move is one letter");
            return Err(error.with_hint(format!("did you mean `{}`?", dir.letter())));
        }
        for letter in word.split_inclusive(|_| true) {
            moves.push(match letter.chars().next().and_then(Dir::from_letter) {
                Some(dir) => Command::Move(dir),
                None if letter == "." => Command::Wait,
                None => {
                    let error = words.error_at(letter, format!("{} is not a move", quoted(letter)));
                    return Err(error.with_hint("use n, e, s and w, or . to wait"));
                }
            });
        }
        if moves.len() > MAX_MOVES {
            return Err(words.error(format!("a line has at most {MAX_MOVES} moves")));
        }
    }
    Ok(moves)
}

fn direction(words: &mut Words) -> Result<Dir, Diagnostic> {
    words.choice("direction", Dir::ALL, |dir| ["n", "e", "s", "w"][dir as usize])
}

fn back(game: &Game, words: &mut Words) -> Result<Vec<Command>, Diagnostic> {
    if !game.dungeon().takes_back {
        let error = words.error("this dungeon does not allow taking back turns");
        return Err(error.with_hint("its dungeon file says `back = false`"));
    }
    let turns = match words.next_word() {
        None => 1,
        Some(word) => word.parse().ok().filter(|turns| *turns <= MAX_MOVES).ok_or_else(|| {
            let error = words.error(format!("{} is not a number of turns", quoted(word)));
            error.with_hint(format!("use a whole number up to {MAX_MOVES}"))
        })?,
    };
    Ok(vec![Command::Back; turns])
}

fn potion(game: &Game, words: &mut Words) -> Result<Option<ItemId>, Diagnostic> {
    let Some(name) = words.next_word() else { return Ok(game.best_potion()) };
    let potions = || (0..).zip(&game.dungeon().items).filter(|(_, item)| item.heal > 0);
    let found = potions()
        .find(|(_, item)| folded(&item.name.replace(['"', '\n', '\r'], " ")) == folded(name));
    let found = potions().find(|(_, item)| item.name == name).or(found);
    found.map(|(id, _)| Some(ItemId(id))).ok_or_else(|| {
        let error = words.error(format!("there is no potion {}", quoted(name)));
        error.with_hint(suggest(name, potions().map(|(_, item)| item.name.as_str())))
    })
}

fn tile(game: &Game, words: &mut Words) -> Result<Answer, Diagnostic> {
    let (at, _) = words.point(1)?;
    words.end()?;
    let tile = game.room().tile(at);
    let kind = tile.kind.map(TileType::name);
    let text = format!("{} {}", tile.number, kind.unwrap_or("empty"));
    Ok(Answer::new(json!({ "id": tile.number, "type": kind }), text))
}

fn enemies(game: &Game, form: Form) -> String {
    let kind = |enemy: &Enemy| &game.dungeon().kind(enemy.kind).name;
    let entry = |enemy: &Enemy| json!({ "kind": kind(enemy), "at": enemy.at, "life": enemy.life, "strength": enemy.strength });
    let line = |enemy: &Enemy| {
        let Enemy { at, life, strength, .. } = enemy;
        format!("{} at {at}: life {life}, strength {strength}", kind(enemy).escape_debug())
    };
    form.list(("enemies", "no enemies"), game.enemies(), entry, line)
}

/// The blocks and the items on the floor of the hero's room, and the switches that are on.
fn things(game: &Game, form: Form) -> String {
    let (dungeon, room) = (game.dungeon(), game.hero().room);
    let mut blocks: Vec<_> = game.blocks(room).collect();
    blocks.sort();
    let items: Vec<_> = game.lying(room).map(|(at, item)| (at, &dungeon.item(item).name)).collect();
    let on = (0..).map(SwitchId).zip(&dungeon.switches).filter(|(id, _)| game.is_on(*id));
    let switches: Vec<_> = on.map(|switch| switch.1).collect();
    let lines = blocks.iter().map(|at| format!("block at {at}"));
    let lines =
        lines.chain(items.iter().map(|(at, name)| format!("{} at {at}", name.escape_debug())));
    let lines = lines.chain(switches.iter().map(|name| format!("{} is on", name.escape_debug())));
    let text = Some(lines.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty());
    let items: Vec<_> = items.iter().map(|(at, name)| json!({ "item": name, "at": at })).collect();
    let json =
        json!({ "blocks": blocks, "items": items, "switches": switches, "alarm": game.alarm() });
    form.answer(Answer::new(
        json,
        text.unwrap_or_else(|| "no blocks, items or switches that are on".into()),
    ))
}

fn objectives(game: &Game, form: Form) -> String {
    let entry = |(text, met): (String, bool)| json!({ "text": text, "met": met });
    let line = |(text, met): (String, bool)| format!("[{}] {text}", if met { 'x' } else { ' ' });
    form.list(("objectives", "no objectives"), game.objectives(), entry, line)
}
