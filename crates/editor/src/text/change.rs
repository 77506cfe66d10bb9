//! The changes that can be made to a document.

use super::comments::sources;
use super::site::Form;
use super::{Document, KeyPath, Splice, Step, Unwritable, Value, below, spliced};

type Done = Result<(), Unwritable>;

impl Document {
    /// Gives a key a value, or removes it. Of a table or a list, only the parts that differ are written.
    pub(crate) fn set(&mut self, path: &[Step], value: Option<Value>) -> Done {
        let path = &self.exact(path);
        let Some(old) = self.top.at(path) else {
            let Some(value) = value else { return Ok(()) };
            return self.commit(path, Some(value.clone()), self.insertion(path, value));
        };
        let Some(new) = value else { return self.commit(path, None, self.removal(path)) };
        if let Some((key, name)) = renamed_key(old, &new) {
            let key = below(path, key.as_str());
            self.rename(&key, &name)?;
            // A key whose table is empty counts as missing, and so may have been left as it is.
            self.set(&key, None)?;
            return self.set(path, Some(new));
        }
        if let (Value::List(before), Value::List(after)) = (old, &new)
            && before != after
            && let Some(list) = self.commented_list(path)
        {
            let kept = sources(before, after);
            if after.len() == before.len()
                && kept.len() == before.len()
                && let Some(splices) = self.reordering(list, &kept)
            {
                return self.commit(path, Some(new), Some(splices));
            } else if after.len() < before.len()
                && let Some(gone) = (0..before.len()).rfind(|at| !kept.contains(at))
            {
                self.set(&below(path, gone), None)?;
                return self.set(path, Some(new));
            }
        }
        if let Some(parts) = differences(old, &new) {
            return parts.into_iter().try_for_each(|(step, it)| self.set(&below(path, step), it));
        }
        match self.site(path).filter(|site| site.form == Form::Inline) {
            Some(site) => {
                let splice = (site.span.clone(), self.spell(&new));
                self.commit(path, Some(new), Some(vec![splice]))
            }
            None => self.set(path, None).and_then(|()| self.set(path, Some(new))),
        }
    }

    /// Replaces many values that are written out, at the cost of one.
    pub(crate) fn replace_all(&mut self, values: Vec<(KeyPath, Value)>) -> Done {
        let splice = |(path, value): &(KeyPath, Value)| {
            let site = self.site(path).filter(|site| site.form == Form::Inline)?;
            Some((site.span.clone(), self.spell(value)))
        };
        self.splice(values.iter().map(splice).collect::<Option<_>>().ok_or(Unwritable)?)
    }

    /// Sets a key of a table such as `[legend]`, which gets its heading if it is new.
    pub(crate) fn set_under(&mut self, table: &str, key: &str, value: Value) -> Done {
        match self.top.get(table) {
            Some(_) => self.set(&[table.into(), key.into()], Some(value)),
            None => self.add_heading(&[table.into()], Value::table([(key, value)])),
        }
    }

    /// Adds a table under a heading of its own, where its parent allows that.
    pub(crate) fn add_heading(&mut self, path: &[Step], table: Value) -> Done {
        let (_, parent, _) = self.follow(path);
        if matches!(parent.form, Form::Inline | Form::Dotted) {
            return self.set(path, Some(table));
        }
        let splice = self.section(parent, path, &table, false);
        self.commit(path, Some(table), Some(vec![splice]))
    }

    /// Adds a table to a list of them, such as the `[[door]]`s.
    pub(crate) fn push_table(&mut self, path: &[Step], table: Value) -> Done {
        let (found, site, old) = self.follow(path);
        let mut list = if found == path.len() { old.many().to_vec() } else { Vec::new() };
        list.push(table.clone());
        let mut splices = vec![self.section(site, path, &table, true)];
        match site.form {
            Form::Inline | Form::Dotted => return self.set(path, Some(Value::List(list))),
            // A lone `[door]` counts as a list of one, but TOML lets no other follow it.
            Form::Headed if found == path.len() => {
                let (start, end) = (site.span.start, self.keys_on_line(site.span.start).1);
                splices.extend([(start..start, "[".into()), (end..end, "]".into())]);
            }
            _ => {}
        }
        self.commit(path, Some(Value::List(list)), Some(splices))
    }

    /// Gives a key another name, in every heading and line that has it.
    pub(crate) fn rename(&mut self, path: &[Step], name: &str) -> Done {
        let (Some((Step::Key(old), parent)), Some(site)) = (path.split_last(), self.site(path))
        else {
            return Ok(());
        };
        let renamed = |(key, value): &(String, Value)| {
            (if key == old { name.into() } else { key.clone() }, value.clone())
        };
        let entries = self.top.at(parent).map_or(&[][..], Value::entries);
        let table = Value::Table(entries.iter().map(renamed).collect());
        let splices = self.renaming(site, name);
        self.commit(&self.exact(parent), Some(table), Some(splices))
    }

    /// A path without the steps into values that only count as lists.
    fn exact(&self, path: &[Step]) -> KeyPath {
        let is_needless = |index: usize| {
            let is_alone = |value: &Value| !matches!(value, Value::List(_));
            path[index] == Step::Index(0) && self.top.at(&path[..index]).is_some_and(is_alone)
        };
        (0..path.len()).filter(|index| !is_needless(*index)).map(|it| path[it].clone()).collect()
    }

    /// Makes the splices if they give the path this value and change no other. Failing that, it writes
    /// out afresh the value on one line that holds the path.
    fn commit(
        &mut self,
        path: &[Step],
        value: Option<Value>,
        splices: Option<Vec<Splice>>,
    ) -> Done {
        let mut meant = self.top.clone();
        meant.put(path, value);
        if self.top.means(&meant) && self.top.at(path) == meant.at(path) {
            return Ok(());
        }
        let attempt = |splices| {
            Self::parse(spliced(&self.text, splices)).filter(|result| result.top.means(&meant))
        };
        let afresh = || {
            (1..=path.len()).find_map(|steps| {
                let site = self.site(&path[..steps]).filter(|site| site.form == Form::Inline)?;
                Some(vec![(site.span.clone(), self.spell(meant.at(&path[..steps])?))])
            })
        };
        *self = splices.and_then(attempt).or_else(|| attempt(afresh()?)).ok_or(Unwritable)?;
        Ok(())
    }
}

/// A key of a table that the new one has under another name, in the same place and with the same value.
fn renamed_key(old: &Value, new: &Value) -> Option<(String, String)> {
    let mut pairs = old.entries().iter().zip(new.entries());
    let (before, after) = pairs.find(|(before, after)| {
        before.1 == after.1 && new.get(&before.0).is_none() && old.get(&after.0).is_none()
    })?;
    Some((before.0.clone(), after.0.clone()))
}

/// The changes that make one table or list of another, if they can be made part by part.
fn differences(old: &Value, new: &Value) -> Option<Vec<(Step, Option<Value>)>> {
    match (old, new) {
        _ if old == new => Some(Vec::new()),
        (Value::Table(before), Value::Table(after)) => {
            let set = after.iter().map(|(key, value)| (key.as_str().into(), Some(value.clone())));
            let gone = before.iter().filter(|(key, _)| new.get(key).is_none());
            Some(set.chain(gone.map(|(key, _)| (key.as_str().into(), None))).collect())
        }
        (Value::List(before), Value::List(after)) if after.len() + 1 == before.len() => {
            let index = before.iter().zip(after).take_while(|(a, b)| a == b).count();
            (before[index + 1..] == after[index..]).then(|| vec![(index.into(), None)])
        }
        (Value::List(before), Value::List(after)) if after.len() >= before.len() => {
            Some(after.iter().enumerate().map(|(at, it)| (at.into(), Some(it.clone()))).collect())
        }
        _ => None,
    }
}
