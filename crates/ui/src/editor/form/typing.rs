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

impl Editor {
    pub(crate) fn entry(
        &mut self,
        ui: &mut Ui,
        entry: Entry<'_>,
        read: impl Fn(&str) -> Result<Command, String> + 'static,
    ) -> Response {
        let Entry { id, text: was, hint, is_long } = entry;
        let mut text =
            self.typing.as_ref().filter(|it| it.id == id).map_or(was, |it| &it.text).to_owned();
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
        if (response.has_focus() || response.changed()) && !is_escaped {
            if let Some(earlier) = self.typing.take_if(|it| it.id != id).filter(Typing::is_changed)
            {
                self.orders.extend((earlier.read)(&earlier.text).ok());
            }
            self.typing = Some(Typing {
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

    /// A press elsewhere ends the typing before that press can change what the form is about.
    pub(crate) fn finish_typing_if_left(&mut self, ctx: &Context, shell: &mut Shell<'_>) {
        let Some(typing) = &self.typing else { return };
        let press =
            ctx.input(|input| input.pointer.press_origin().filter(|_| input.pointer.any_pressed()));
        let is_saving = ctx.input(|input| input.modifiers.command && input.key_pressed(Key::S));
        if is_saving
            || press.is_some_and(|at| !typing.rect.contains(at))
            || !ctx.memory(|it| it.has_focus(typing.id))
        {
            ctx.memory_mut(|memory| memory.surrender_focus(typing.id));
            self.finish_typing(shell.toasts);
        }
        if is_saving {
            shell.ask(Request::Save { then: None });
        }
    }

    pub(crate) fn finish_typing(&mut self, toasts: &mut Toasts) {
        match self.typing.take().filter(Typing::is_changed).map(|it| (it.read)(&it.text)) {
            Some(Ok(command)) => _ = self.execute(&command, toasts),
            Some(Err(why)) => toasts.warn(why),
            None => {}
        }
    }
}
