//! The rows of the built-in tables, with a content's extensions laid over them.

use super::draft::Drafts;
use super::table::Table;
use super::{
    Content, ContentError, ContentFault, CrisisDef, FloorDef, NeedDef, ObjectDef, ProgrammeDef,
    RoomDef, ScenarioDef, TopicDef, WallDef, limits, linking,
};

/// The most bytes in all of a content's extensions, and the most extensions.
const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_TEXTS: usize = 256;

const BUILT_IN: &str = concat!(
    include_str!("../../content/materials.toml"),
    include_str!("../../content/objects.toml"),
    include_str!("../../content/rooms.toml"),
    include_str!("../../content/needs.toml"),
    include_str!("../../content/research.toml"),
    include_str!("../../content/programmes.toml"),
    include_str!("../../content/events.toml"),
    include_str!("../../content/grants.toml"),
);

pub(super) struct Rows {
    pub(super) floors: Vec<FloorDef>,
    pub(super) walls: Vec<WallDef>,
    pub(super) objects: Vec<ObjectDef>,
    pub(super) rooms: Vec<RoomDef>,
    pub(super) needs: Vec<NeedDef>,
    pub(super) topics: Vec<TopicDef>,
    pub(super) programmes: Vec<ProgrammeDef>,
    pub(super) crises: Vec<CrisisDef>,
    pub(super) scenarios: Vec<ScenarioDef>,
}

impl Rows {
    /// Reads, checks and links the rows, or returns every fault in the order in which they are
    /// written. The handles in the rows belong to `content`.
    pub(super) fn read(content: Content, extensions: &[String]) -> Result<Self, Vec<ContentFault>> {
        let mut bytes = 0;
        for (number, text) in extensions.iter().enumerate() {
            bytes += text.len();
            if bytes > MAX_TEXT_BYTES || number == MAX_TEXTS {
                return Err(vec![ContentFault::new(number, 0..0, ContentError::TooLarge)]);
            }
        }
        let mut drafts = Drafts::new(BUILT_IN);
        extensions.iter().enumerate().for_each(|(number, text)| drafts.extend(number, text));
        let mut rows = Self {
            floors: drafts.rows(Table::Floor),
            walls: drafts.rows(Table::Wall),
            objects: drafts.rows(Table::Object),
            rooms: drafts.rows(Table::Room),
            needs: drafts.rows(Table::Need),
            topics: drafts.rows(Table::Topic),
            programmes: drafts.rows(Table::Programme),
            crises: drafts.rows(Table::Event),
            scenarios: drafts.rows(Table::Scenario),
        };
        let mut faults = Vec::new();
        linking::link(&mut rows, content, &mut faults);
        limits::check(&rows, &mut faults);
        faults.into_iter().for_each(|fault| drafts.locate(fault));
        drafts.faults.sort_by_key(|fault| (fault.text, fault.span.start));
        if drafts.faults.is_empty() { Ok(rows) } else { Err(drafts.faults) }
    }
}
