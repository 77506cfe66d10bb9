//! The library as the panel shows it, and saving and deleting.

use eframe::egui::{Context, TextureHandle, TextureOptions};
use turnkey_files::SaveFolder;
use turnkey_files::blueprint::{Deleted, Entry, Library};
use turnkey_prison::Blueprint;

use super::{Held, Origin};
use crate::plan::plan;
use crate::toasts::Toasts;
use crate::user_folder::UserFolder;

/// What the panel remembers.
#[derive(Default)]
pub(crate) struct Shelf {
    /// Read when the panel opens, so that files which were added by hand turn up.
    cards: Option<Vec<Card>>,
    /// What has been typed for the blueprint in hand.
    pub(super) name: String,
    /// The newest is last.
    pub(super) deleted: Vec<Deleted>,
}

/// One blueprint on the shelf.
pub(super) struct Card {
    pub(super) entry: Entry,
    pub(super) origin: Origin,
    pub(super) picture: Option<TextureHandle>,
}

/// The library lies beside the saves.
pub(super) fn library(saves: &SaveFolder) -> Library {
    Library::new(UserFolder::Blueprints.beside(saves))
}

impl Shelf {
    /// The player's own, and then the starters.
    pub(super) fn cards(&mut self, ctx: &Context, library: &Library) -> &[Card] {
        let card = |entry: Entry, origin: fn(String) -> Origin| Card {
            origin: origin(entry.name.clone()),
            picture: entry.blueprint.as_ref().ok().map(|blueprint| thumbnail(ctx, blueprint)),
            entry,
        };
        self.cards.get_or_insert_with(|| {
            let own = library.list().into_iter().map(|entry| card(entry, Origin::Library));
            own.chain(Entry::starters().into_iter().map(|it| card(it, Origin::Starter))).collect()
        })
    }

    /// Has the folder read again when it is next shown.
    pub(super) fn forget(&mut self) {
        self.cards = None;
    }

    pub(super) fn save(&mut self, held: &mut Held, library: &Library, toasts: &mut Toasts) {
        match library.save(self.name.trim(), &held.blueprint) {
            Ok(name) => {
                toasts.confirm(format!("Saved “{name}” among your blueprints"));
                held.origin = Origin::Library(name);
                self.name.clear();
                self.forget();
            }
            Err(cause) => toasts.warn(format!("Not saved: {cause}.")),
        }
    }

    /// The blueprint stays in hand, so that saving it again gives it a new name.
    pub(super) fn delete(&mut self, held: &mut Held, library: &Library, toasts: &mut Toasts) {
        let Origin::Library(name) = &held.origin else { return };
        match library.delete(name) {
            Ok(deleted) => {
                self.deleted.push(deleted);
                held.origin = Origin::Clipboard;
            }
            Err(cause) => toasts.warn(format!("Not deleted: {cause}.")),
        }
        self.forget();
    }

    pub(super) fn restore(&mut self, toasts: &mut Toasts) {
        match self.deleted.last().map(Deleted::restore) {
            Some(Err(cause)) => toasts.warn(format!("Not brought back: {cause}.")),
            _ => drop(self.deleted.pop()),
        }
        self.forget();
    }
}

fn thumbnail(ctx: &Context, blueprint: &Blueprint) -> TextureHandle {
    let image = plan(blueprint.rect(), |point| blueprint.tile(point));
    ctx.load_texture("blueprint", image, TextureOptions::LINEAR)
}
