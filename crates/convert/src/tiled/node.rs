//! A Tiled file as a tree, with limits on its size and depth.

use std::ops::Range;
use std::str::FromStr;

use glam::DVec2;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use turnkey_source::{Diagnostic, Source, quoted};

use super::json;

const MAX_DEPTH: usize = 64;
/// Enough for a full layer with an element to each tile.
const MAX_NODES: usize = 1_200_000;
const MAX_ATTRIBUTES: usize = 64;
/// The largest position, size or angle.
pub(super) const MAX_PIXELS: f64 = 1e12;

/// Where something is written. It is `None` in a JSON file, whose parser gives no positions.
pub(super) type Span = Option<Range<usize>>;

/// An XML element, or the part of a JSON file that means the same.
#[derive(Debug, Default)]
pub(super) struct Node {
    pub(super) name: String,
    pub(super) attributes: Vec<(String, String)>,
    pub(super) children: Vec<Node>,
    pub(super) text: String,
    pub(super) span: Span,
}

pub(super) struct Document {
    pub(super) source: Source,
    pub(super) root: Node,
}

pub(super) fn fault(source: &Source, span: &Span, message: impl Into<String>) -> Diagnostic {
    let within = |span: &Range<usize>| source.text().get(span.clone()).is_some();
    match span.clone().filter(within) {
        Some(span) => source.error(span, message),
        None => Diagnostic::in_file(source.name(), message),
    }
}

impl Node {
    /// An attribute that is not empty.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        let found = self.attributes.iter().find(|(name, _)| name == key);
        found.map(|(_, value)| value.as_str()).filter(|value| !value.is_empty())
    }

    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// Tiled 1.9 calls it `class`, and the versions before and since `type`.
    pub(super) fn class(&self) -> Option<String> {
        self.get("class").or(self.get("type")).map(crate::names::slug)
    }
}

impl Document {
    /// `kind` is what the file must be: a `map`, a `tileset` or a `template`.
    pub(super) fn parse(source: Source, kind: &str) -> Result<Self, Diagnostic> {
        let is_json = json::is_json(&source);
        let root = if is_json { json::parse(&source, kind)? } else { parse_xml(&source)? };
        let document = Self { source, root };
        if document.root.name != kind {
            let fault = document.fault(&document.root, format!("this is not a Tiled {kind}"));
            return Err(fault.with_hint(format!("name a {kind} that Tiled has saved")));
        }
        Ok(document)
    }

    pub(super) fn fault(&self, node: &Node, message: impl Into<String>) -> Diagnostic {
        fault(&self.source, &node.span, message)
    }

    pub(super) fn is_infinite(&self) -> bool {
        matches!(self.root.get("infinite"), Some("1" | "true"))
    }

    /// A position, a size or an angle, which is `usual` if it is left out.
    pub(super) fn real(&self, node: &Node, key: &str, usual: f64) -> Result<f64, Diagnostic> {
        let number = self.number(node, key)?.unwrap_or(usual);
        let fault = || self.fault(node, format!("`{key}` cannot be {number:e} here"));
        (number.abs() <= MAX_PIXELS).then_some(number).ok_or_else(fault)
    }

    /// Two such attributes.
    pub(super) fn pair(
        &self,
        node: &Node,
        [x, y]: [&str; 2],
        usual: DVec2,
    ) -> Result<DVec2, Diagnostic> {
        Ok(DVec2::new(self.real(node, x, usual.x)?, self.real(node, y, usual.y)?))
    }

    /// An attribute that may be left out.
    pub(super) fn number<T: FromStr>(
        &self,
        node: &Node,
        key: &str,
    ) -> Result<Option<T>, Diagnostic> {
        let parse = |text: &str| {
            let message = || format!("`{key}` cannot be {} here", quoted(text));
            text.trim().parse().map_err(|_| self.fault(node, message()))
        };
        node.get(key).map(parse).transpose()
    }

    pub(super) fn required_number<T: FromStr>(
        &self,
        node: &Node,
        key: &str,
    ) -> Result<T, Diagnostic> {
        let missing = || self.fault(node, format!("this {} has no `{key}`", node.name));
        self.number(node, key)?.ok_or_else(missing)
    }
}

fn parse_xml(source: &Source) -> Result<Node, Diagnostic> {
    let mut reader = Reader::from_str(source.text());
    reader.config_mut().expand_empty_elements = true;
    let (mut open, mut count) = (Vec::<Node>::new(), 0);
    loop {
        let from = reader.buffer_position() as usize;
        let broken = |at: usize, cause: String| {
            fault(source, &Some(at..at), format!("this cannot be read as Tiled's XML: {cause}"))
        };
        let event = reader.read_event();
        let text = match event
            .map_err(|it| broken(reader.error_position() as usize, it.to_string()))?
        {
            Event::Start(_) if open.len() == MAX_DEPTH || count == MAX_NODES => {
                let cause = format!("it passes {MAX_NODES} elements, or {MAX_DEPTH} in depth");
                return Err(broken(from, cause).with_hint("choose CSV as the tile layer format"));
            }
            Event::Start(tag) => {
                open.push(element(&tag, from).map_err(|cause| broken(from, cause))?);
                count += 1;
                continue;
            }
            Event::End(_) => {
                let done = open.pop().unwrap_or_default();
                let Some(parent) = open.last_mut() else { return Ok(done) };
                parent.children.push(done);
                continue;
            }
            Event::Eof if open.is_empty() => return Err(broken(0, "it has no elements".into())),
            Event::Eof => return Err(broken(from, "it is cut short".into())),
            Event::Text(text) => String::from_utf8_lossy(&text).into_owned(),
            Event::CData(text) => String::from_utf8_lossy(&text).into_owned(),
            Event::GeneralRef(name) => {
                let written = format!("&{};", String::from_utf8_lossy(&name));
                let meant = quick_xml::escape::unescape(&written);
                meant.map_err(|error| broken(from, error.to_string()))?.into_owned()
            }
            _ => continue,
        };
        open.last_mut().into_iter().for_each(|node| node.text += &text);
    }
}

fn element(tag: &BytesStart<'_>, from: usize) -> Result<Node, String> {
    let name = String::from_utf8_lossy(tag.name().as_ref()).into_owned();
    if name.contains(char::is_whitespace) {
        return Err("this has a no-break space, where it needs an ordinary one".into());
    }
    let mut attributes = Vec::new();
    for attribute in tag.attributes().take(MAX_ATTRIBUTES) {
        let attribute = attribute.map_err(|error| error.to_string())?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        // XML does not count a pasted no-break space as a space.
        let key = String::from_utf8_lossy(attribute.key.as_ref()).trim().to_owned();
        attributes.push((key, value.map_err(|error| error.to_string())?.into_owned()));
    }
    attributes.shrink_to_fit();
    Ok(Node { span: Some(from..from + 1 + name.len()), name, attributes, ..Node::default() })
}
