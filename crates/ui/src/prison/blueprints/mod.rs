//! Copying, pasting and stamping, and the library of blueprints.

mod ghost;
mod looks;
mod panel;
mod shelf;

use eframe::egui::{Context, Event};
use turnkey_files::blueprint::{from_text, to_text};
use turnkey_files::convert::link::{LinkError, Shared};
use turnkey_files::source::Source;
use turnkey_grid::Point;
use turnkey_prison::{Area, Blueprint, Build};

pub(super) use ghost::{ghost_tiles, stamp_title};
pub(crate) use looks::KEYS;
pub(super) use looks::{COPY, COPY_ICON, STAMP, STAMP_ICON};
pub(super) use shelf::Shelf;

use super::tool::Gesture;
use super::{PrisonScreen, Tool};
use crate::page::{Page, share};
use crate::screen::Shell;
use crate::toasts::Toasts;
use crate::widgets::capital;

/// The blueprint in hand.
#[derive(Clone, Debug)]
pub(super) struct Held {
    /// As it has been turned and mirrored.
    blueprint: Blueprint,
    origin: Origin,
}

/// Where a blueprint came from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Origin {
    Clipboard,
    Starter(String),
    Library(String),
}

impl Held {
    /// A quarter turn.
    pub(super) fn turn(&mut self) {
        self.blueprint = self.blueprint.turned();
    }

    fn mirror(&mut self) {
        self.blueprint = self.blueprint.mirrored();
    }

    /// The pointer holds it by its middle.
    pub(super) fn stamp(&self, gesture: Gesture) -> Build {
        let last = self.blueprint.rect().max();
        let from = gesture.from.on(gesture.level) - Point::new(last.x / 2, last.y / 2);
        Build::Stamp { blueprint: self.blueprint.clone(), from, to: gesture.to }
    }

    fn copy_as_link(&self, page: &dyn Page, toasts: &mut Toasts) {
        match Shared::Blueprint(to_text(&self.blueprint)).fragment() {
            Ok(fragment) => share(page, &fragment, toasts),
            Err(error) => toasts.warn(format!("No link was made: {error}. Copy it as text.")),
        }
    }

    fn copy_as_text(&self, ctx: &Context, toasts: &mut Toasts) {
        ctx.copy_text(to_text(&self.blueprint));
        let rect = self.blueprint.rect();
        toasts.confirm(format!(
            "Copied {} × {} tiles to the clipboard",
            rect.width(),
            rect.height()
        ));
    }
}

/// The blueprint that some text is, or that it is a link to.
fn pasted(text: String) -> Result<Blueprint, String> {
    let is_one_word = text.split_whitespace().count() == 1;
    let text = match is_one_word.then(|| Shared::read(&text)) {
        None | Some(Err(LinkError::Foreign)) => text,
        Some(Ok(Shared::Blueprint(text))) => text,
        Some(Ok(Shared::Dungeon(_))) => return Err("This link holds a dungeon.".into()),
        Some(Err(error)) => return Err(format!("{}.", capital(&error.to_string()))),
    };
    from_text(&Source::new("the clipboard", &text)).map_err(|fault| {
        let hint = fault.hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
        format!("Line {}: {}{hint}", fault.line, fault.message)
    })
}

impl PrisonScreen {
    /// Mirrors, copies and pastes. The system sends the last two as events of their own, not as keys.
    pub(super) fn obey_clipboard(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        if shell.paused || ctx.text_edit_focused() {
            return;
        }
        if shell.keys.pressed(&looks::MIRROR) && self.tools.tool() == Tool::Stamp {
            self.tools.held.iter_mut().for_each(Held::mirror);
        }
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Copy => self.take_afresh(Tool::Copy),
                Event::Paste(text) => match pasted(text) {
                    Ok(blueprint) => self.hold(blueprint),
                    Err(cause) => shell.toasts.warn(format!("Not pasted. {cause}")),
                },
                _ => {}
            }
        }
    }

    /// Puts an area in hand, and on the clipboard.
    pub(super) fn copy(&mut self, area: Area, ctx: &Context, toasts: &mut Toasts) {
        match Blueprint::copy(self.prison.site(), area) {
            Ok(blueprint) => {
                self.hold(blueprint);
                self.tools.held.iter().for_each(|held| held.copy_as_text(ctx, toasts));
            }
            Err(error) => toasts.warn(format!("Not copied: {error}.")),
        }
    }

    /// Puts a blueprint in hand, ready to stamp.
    pub(crate) fn hold(&mut self, blueprint: Blueprint) {
        self.tools.held = Some(Held { blueprint, origin: Origin::Clipboard });
        self.take_afresh(Tool::Stamp);
    }

    /// A drag that another tool began must not end as this one's.
    fn take_afresh(&mut self, tool: Tool) {
        self.pointer.cancel();
        self.tools.take(tool);
    }
}
