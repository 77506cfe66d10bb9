//! Finding the textures and material libraries that a model names.
//!
//! Exporters write paths from the artist's own machine, and models are passed on without their
//! pictures. So a file that is not where its path says is looked for beside the model, and one that
//! cannot be used is only a warning. Every path goes through the folder, which nothing can leave.

use turnkey_source::{File, PathError, is_absolute, parent, quoted};

use super::{Import, MAX_FILE_BYTES};
use crate::texture::{Alpha, Picture};

/// How many of a path's last parts are tried beside the model, as in `textures/old/wood.png`.
const MAX_KEPT_PARTS: usize = 3;
/// The work of looking for a file that is not there, in the budget's triangles.
const SEARCH_COST: usize = 100;

impl Import<'_> {
    /// Whether the file `from` could mean anything by this path, without looking elsewhere.
    pub(super) fn exists(&mut self, from: &str, written: &str) -> Result<bool, String> {
        let exists = self.folder.find(from, written).is_ok();
        self.budget.spend(if exists { 1 } else { SEARCH_COST })?;
        Ok(exists)
    }

    /// Reads a file that the model cannot do without.
    pub(super) fn required_file(&mut self, written: &str) -> Result<File, String> {
        let file = self.open(self.path, written)?;
        file.map_err(|PathError { message, hint }| format!("{message} ({hint})"))
    }

    /// Reads a file that the file `from` names, or warns that it cannot. `spellings` are the paths
    /// that may be meant, the likeliest first. It fails only when the budget runs out.
    pub(super) fn optional_file(
        &mut self,
        from: &str,
        spellings: &[&str],
    ) -> Result<Option<File>, String> {
        let key = (from.to_owned(), spellings.iter().map(ToString::to_string).collect());
        if let Some(found) = self.searches.get(&key) {
            self.budget.spend(1)?;
            return Ok(found.clone());
        }
        let found = self.search(from, spellings)?;
        self.searches.insert(key, found.clone());
        Ok(found)
    }

    fn search(&mut self, from: &str, spellings: &[&str]) -> Result<Option<File>, String> {
        let (mut first_fault, mut unreadable) = (None, None);
        let place = spellings.first().and_then(|written| self.place(from, written));
        let mut homes = vec![from, self.path];
        homes.dedup();
        let as_written = spellings.iter().map(|written| (from, written.to_string(), false));
        let tails = spellings.iter().flat_map(|written| tails(written));
        let beside =
            tails.flat_map(|tail| homes.iter().map(move |home| (*home, tail.clone(), true)));
        for (home, path, is_guess) in as_written.chain(beside) {
            match self.open(home, &path)? {
                Ok(file) => {
                    if let Some(fault) = first_fault.filter(|_| is_guess) {
                        let message = format!("{fault}, so {} is used", quoted(&file.name));
                        let hint = place
                            .map_or("export it again with relative paths".into(), |place| {
                                format!("move it to {place}, where the model expects it")
                            });
                        self.warnings.warn(message, hint);
                    }
                    return Ok(Some(file));
                }
                Err(PathError { message, .. }) => {
                    if unreadable.is_none() && self.folder.find(home, &path).is_ok() {
                        unreadable = Some(message.clone());
                    }
                    first_fault.get_or_insert(message);
                }
            }
        }
        // No similar name is suggested, as exporters do not mistype: the file was left behind.
        let (fault, hint) = match (unreadable, first_fault) {
            (Some(fault), _) => {
                (fault, format!("use a file of at most {} MB", MAX_FILE_BYTES >> 20))
            }
            (None, Some(fault)) => {
                let hint = match place {
                    Some(place) => format!("copy the file that came with the model to {place}"),
                    None => {
                        "put the file beside the model, and export it again with relative paths"
                            .into()
                    }
                };
                (fault, hint)
            }
            (None, None) => return Ok(None),
        };
        self.warnings.warn(format!("{fault}, so the model is drawn without it"), hint);
        Ok(None)
    }

    /// The quoted name of the place that the file `from` means by a path, if that is in the folder.
    fn place(&self, from: &str, written: &str) -> Option<String> {
        if is_absolute(written) || written.contains(':') {
            return None;
        }
        let mut parts = Vec::new();
        for part in parent(from).split('/').chain(written.split(['/', '\\'])) {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                _ => parts.push(part),
            }
        }
        Some(quoted(&self.folder.name_of(&parts.join("/"))))
    }

    /// Decodes an embedded picture, or warns that it cannot. It fails only when the budget runs out.
    pub(super) fn picture(
        &mut self,
        name: &str,
        bytes: &[u8],
        alpha: Alpha,
    ) -> Result<Option<Picture>, String> {
        match self.textures.decode(bytes, alpha, self.budget) {
            Ok(picture) => Ok(Some(picture)),
            Err(why) => self.skip_picture(name, &why).map(|()| None),
        }
    }

    /// As [`Self::picture`], for a file that is found as [`Self::optional_file`] finds it.
    pub(super) fn picture_file(
        &mut self,
        from: &str,
        spellings: &[&str],
        alpha: Alpha,
    ) -> Result<Option<Picture>, String> {
        let Some(file) = self.optional_file(from, spellings)? else { return Ok(None) };
        match self.textures.decode_file(&file, alpha, self.budget) {
            Ok(picture) => Ok(Some(picture)),
            Err(why) => self.skip_picture(&quoted(&file.name), &why).map(|()| None),
        }
    }

    /// Warns that a picture cannot be used, unless the cause is that the budget has run out.
    pub(super) fn skip_picture(&mut self, name: &str, why: &str) -> Result<(), String> {
        self.budget.check()?;
        let hint = "save it as a PNG or JPEG of at most 2048 pixels a side";
        self.warnings.warn(format!("texture {name} is left out: {why}"), hint);
        Ok(())
    }

    fn open(&mut self, from: &str, written: &str) -> Result<Result<File, PathError>, String> {
        let file = self.folder.open(from, written, MAX_FILE_BYTES);
        self.budget.spend(if file.is_ok() { 10 } else { SEARCH_COST })?;
        Ok(file)
    }
}

/// The relative paths that a path ends in, the longest first.
fn tails(written: &str) -> Vec<String> {
    let parts = written.rsplit(['/', '\\', ':']).filter(|part| !matches!(*part, "" | "."));
    let mut parts: Vec<_> = parts.take_while(|part| *part != "..").take(MAX_KEPT_PARTS).collect();
    parts.reverse();
    (0..parts.len()).map(|first| parts[first..].join("/")).collect()
}
