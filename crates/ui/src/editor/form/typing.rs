//! Text that is being typed. It becomes one command, and so one step to undo, when the field is left.

use std::rc::Rc;

use eframe::egui::{Context, Id, Key, Margin, Rect, Response, TextEdit, Ui};
use turnkey_editor::Command;

use crate::editor::Editor;
use crate::screen::{Request, Shell};
use crate::toasts::Toasts;

/// Makes the command for a text, or says why there is none.
pub(crate) type Reader = Rc<dyn Fn(&str) -> Result<Command, String>>;

pub(crate) struct Typing {
    id: Id,
    rect: Rect,
    was: String,
    text: String,
    read: Reader,
}

/// The typing that has not become a command yet.
#[derive(Default)]
pub(crate) struct Fields {
    /// In the field that has the focus.
    current: Option<Typing>,
    /// Typing that was not allowed. Its field shows it until it is mended, or dropped with Escape.
    pub(crate) refused: Option<Typing>,
}

/// A field to type in.
pub(crate) struct Entry<'a> {
    /// It must differ for every field of every form.
    pub(crate) id: Id,
    pub(crate) text: &'a str,
    pub(crate) hint: &'a str,
    pub(crate) is_long: bool,
}

impl Typing {
    pub(crate) fn is_changed(&self) -> bool {
        self.text != self.was
    }
}

impl Fields {
    pub(crate) fn is_changed(&self) -> bool {
        self.current.iter().chain(&self.refused).any(Typing::is_changed)
    }

    /// Drops all typing, and returns whether there was any.
    pub(crate) fn cancel(&mut self) -> bool {
        self.current.take().or(self.refused.take()).is_some()
    }
}

impl Editor {
    pub(crate) fn entry(
        &mut self,
        ui: &mut Ui,
        entry: Entry<'_>,
        read: impl Fn(&str) -> Result<Command, String> + 'static,
    ) -> Response {
        let Entry { id, text: was, hint, is_long } = entry;
        let own = self.typing.current.iter().chain(&self.typing.refused).find(|it| it.id == id);
        let mut text = own.map_or(was, |it| &it.text).to_owned();
        let edit = if is_long {
            TextEdit::multiline(&mut text).desired_rows(2)
        } else {
            TextEdit::singleline(&mut text)
        };
        let response = ui.add(
            edit.id(id)
                .hint_text(hint)
                .margin(Margin::symmetric(8, 5))
                .desired_width(f32::INFINITY),
        );
        if response.gained_focus() && !is_long {
            crate::widgets::select_all(ui.ctx(), id, &text);
        }
        let is_escaped = ui.input(|input| input.key_pressed(Key::Escape));
        if self.typing.refused.as_ref().is_some_and(|it| it.id == id)
            && !is_escaped
            && !response.has_focus()
            && ui.memory(|it| it.top_modal_layer().is_none())
        {
            response.request_focus();
        }
        if (response.has_focus() || response.changed()) && !is_escaped {
            if let Some(earlier) =
                self.typing.current.take_if(|it| it.id != id).filter(Typing::is_changed)
            {
                let command = (earlier.read)(&earlier.text).ok();
                let is_allowed = command.as_ref().is_some_and(|it| self.project.plan(it).is_ok());
                self.orders.extend(command.filter(|_| !self.was_refused(&earlier)));
                self.note_outcome(earlier, is_allowed);
            }
            self.typing.current = Some(Typing {
                id,
                rect: response.rect,
                was: was.into(),
                text,
                read: Rc::new(read),
            });
        }
        if response.lost_focus() {
            ui.request_repaint();
        }
        response
    }

    /// A press elsewhere ends the typing before that press can change what the form is about. Returns
    /// whether the typing was refused, in which case the press is to do nothing to the room.
    pub(crate) fn finish_typing_if_left(&mut self, ctx: &Context, shell: &mut Shell<'_>) -> bool {
        let Some(typing) = &self.typing.current else { return false };
        let press =
            ctx.input(|input| input.pointer.press_origin().filter(|_| input.pointer.any_pressed()));
        let is_saving = ctx.input(|input| input.modifiers.command && input.key_pressed(Key::S));
        let is_meant = is_saving || press.is_some_and(|at| !typing.rect.contains(at));
        if !is_meant && ctx.memory(|it| it.has_focus(typing.id)) {
            return false;
        } else if !is_meant && self.was_refused(typing) {
            // The author has been told already.
            self.typing.current = None;
            return true;
        }
        ctx.memory_mut(|memory| memory.surrender_focus(typing.id));
        if is_saving {
            shell.ask(Request::Save { then: None });
        }
        !self.finish_typing(shell.toasts)
    }

    /// Returns whether what was typed, if anything, was allowed.
    pub(crate) fn finish_typing(&mut self, toasts: &mut Toasts) -> bool {
        let Some(typing) = self.typing.current.take() else { return true };
        let is_allowed = match typing.is_changed().then(|| (typing.read)(&typing.text)) {
            Some(Ok(command)) => self.execute(&command, toasts),
            Some(Err(why)) => {
                toasts.warn(why);
                false
            }
            None => true,
        };
        self.note_outcome(typing, is_allowed);
        is_allowed
    }

    fn was_refused(&self, typing: &Typing) -> bool {
        self.typing.refused.as_ref().is_some_and(|it| it.id == typing.id && it.text == typing.text)
    }

    fn note_outcome(&mut self, typing: Typing, is_allowed: bool) {
        match is_allowed {
            true => _ = self.typing.refused.take_if(|it| it.id == typing.id),
            false => self.typing.refused = Some(typing),
        }
    }
}
