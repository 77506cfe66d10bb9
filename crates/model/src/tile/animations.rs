//! The `animations` key, which says which of an imported file's animations a figure plays.

use turnkey_source::{Value, did_you_mean, quoted};

use crate::Model;
use crate::animation::{Animate, ClipKind, MAX_PUPPETS, Rig};

/// How the imports within a shape that has this key are to be read.
pub(super) fn wish(key: Value<'_>) -> Animate {
    if key.raw().as_bool() == Some(false) { Animate::Never } else { Animate::AsAsked }
}

/// Gives a shape the clips that its key names. The others are still found by their usual names.
/// Nothing is said to be missing from a shape that is not whole.
pub(super) fn read(key: Value<'_>, model: &mut Model, is_whole: bool) {
    if wish(key) == Animate::Never {
        model.puppets.clear();
        return model.vertices_mut().for_each(|vertex| vertex.anchor = None);
    }
    let table = if key.raw().as_bool().is_some() { None } else { key.table() };
    let choices = ClipKind::ALL.map(|clip| Some((clip, table.as_ref()?.get(clip.key())?)));
    if !is_whole {
        return;
    }
    let Some(first) = model.puppets.first().map(|puppet| puppet.rig.clone()) else {
        let hint = "remove `animations`, or give `model` a glTF file that was exported with some";
        return key.location().error("nothing in this shape has animations", hint);
    };
    for (clip, choice) in choices.into_iter().flatten() {
        choose(clip, choice, model, &first);
    }
    let has_clips = model.puppets.iter().any(|puppet| puppet.clips.iter().any(Option::is_some));
    if !has_clips && choices.iter().all(Option::is_none) {
        let hint = format!("write `animations = {{ idle = … }}` with one of {}", first.listing());
        key.location().warn("no animation has a usual name, so none is played", hint);
    }
}

/// Reads one choice: an animation's name, its number, or `false` for none.
fn choose(clip: ClipKind, choice: Value<'_>, model: &mut Model, first: &Rig) {
    if choice.raw().as_bool() == Some(false) {
        return model.puppets.iter_mut().for_each(|puppet| puppet.clips[clip as usize] = None);
    }
    let (name, number) = if choice.raw().as_integer().is_some() {
        let Some(number) = choice.int(0..=999_999_usize) else { return };
        (number.to_string(), Some(number))
    } else {
        let Some(name) = choice.str() else { return };
        (name.to_owned(), None)
    };
    let mut is_found = false;
    // A model with more puppets than this never moves, so there is no need to search them all.
    for puppet in model.puppets.iter_mut().take(MAX_PUPPETS) {
        let index = match number {
            Some(number) => (number < puppet.rig.animations.len()).then_some(number),
            None => named(&puppet.rig, &name),
        };
        if index.is_some() {
            (puppet.clips[clip as usize], is_found) = (index, true);
        }
    }
    if !is_found {
        let guess = did_you_mean(&name, first.names().filter(|name| !name.is_empty()));
        let has = format!("the file has {}", first.listing());
        let hint = guess.map_or(has.clone(), |guess| format!("{guess} In all, {has}"));
        choice.location().error(format!("there is no animation {}", quoted(&name)), hint);
    }
}

/// The animation of exactly that name, or else of that name in another letter case.
fn named(rig: &Rig, name: &str) -> Option<usize> {
    let lower = name.to_lowercase();
    let exact = rig.names().position(|known| known == name);
    exact.or_else(|| rig.names().position(|known| known.to_lowercase() == lower))
}
