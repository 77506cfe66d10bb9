//! A name by which one row refers to a row of another table.

use serde::Deserialize;

use super::ContentError;

/// It is read as a name, and looked up once every table has been read.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String", bound = "")]
pub(crate) struct Link<T> {
    name: String,
    target: Option<T>,
}

/// The names of one table's rows, each with its handle.
pub(super) struct Index<T> {
    pub(super) noun: &'static str,
    pub(super) rows: Vec<(String, T)>,
}

impl<T> From<String> for Link<T> {
    fn from(name: String) -> Self {
        Self { name, target: None }
    }
}

impl<T: Copy> Link<T> {
    #[inline]
    pub(crate) fn get(&self) -> T {
        self.target.expect("content is linked before it is used")
    }
}

impl<T: Copy> Index<T> {
    /// The row that `owner` calls by this name.
    pub(super) fn find(&self, owner: &str, name: &str) -> Result<T, ContentError> {
        let found = self.rows.iter().find(|(known, _)| known == name);
        found.map(|(_, handle)| *handle).ok_or_else(|| ContentError::UnknownName {
            row: owner.into(),
            noun: self.noun,
            name: name.into(),
        })
    }

    pub(super) fn find_all(&self, owner: &str, names: &[String]) -> Result<Vec<T>, ContentError> {
        names.iter().map(|name| self.find(owner, name)).collect()
    }

    pub(super) fn link<'a>(
        &self,
        owner: &str,
        links: impl IntoIterator<Item = &'a mut Link<T>>,
    ) -> Result<(), ContentError>
    where
        T: 'a,
    {
        for link in links {
            link.target = Some(self.find(owner, &link.name)?);
        }
        Ok(())
    }
}
