//! A name by which one row refers to a row of another table.

use serde::Deserialize;

use super::fault::RowReport;

/// It is read as a name, and looked up once every table has been read.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String", bound = "")]
pub(crate) struct Link<T> {
    pub(super) name: String,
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
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().map(|(name, _)| name.as_str())
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        self.names().position(|known| known == name)
    }

    /// The row that the value at `path` calls by this name. If there is none, that is reported.
    pub(super) fn find(&self, row: &mut RowReport, path: &str, name: &str) -> Option<T> {
        let found = self.position(name).map(|index| self.rows[index].1);
        if found.is_none() {
            row.unknown(path, (self.noun, name), self.names());
        }
        found
    }

    pub(super) fn find_all(&self, row: &mut RowReport, path: &str, names: &[String]) -> Vec<T> {
        names.iter().filter_map(|name| self.find(row, path, name)).collect()
    }

    pub(super) fn link<'a>(
        &self,
        row: &mut RowReport,
        path: &str,
        links: impl IntoIterator<Item = &'a mut Link<T>>,
    ) where
        T: 'a,
    {
        for link in links {
            link.target = self.find(row, path, &link.name);
        }
    }
}
