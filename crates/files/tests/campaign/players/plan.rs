//! Reads a scenario's plan from `plans/`. It is script lines, and three more:
//!
//! - `grant N` waits until the Nth grant has been reached.
//! - `build NAME A` stands for the lines under `[NAME]` in `designs.txt`, moved to A.
//! - `+` before a line marks what is prudent, and what no grant asks for.

use std::collections::VecDeque;
use std::path::PathBuf;

use super::Style;

#[derive(Clone, Debug)]
pub(super) enum Step {
    AwaitGrant(usize),
    Send(String),
}

/// It is read when a game starts, so a plan can be changed without compiling.
pub(super) fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/campaign/plans")
}

pub(super) fn read(scenario: &str, style: Style) -> VecDeque<Step> {
    let text = |name| std::fs::read_to_string(folder().join(format!("{name}.txt"))).unwrap();
    let reader = Reader { designs: text("designs"), style };
    text(scenario).lines().flat_map(|line| reader.steps(line, [0; 3])).collect()
}

struct Reader {
    designs: String,
    style: Style,
}

impl Reader {
    fn steps(&self, line: &str, origin: [i32; 3]) -> Vec<Step> {
        let line = line.split('#').next().unwrap_or_default();
        let words: Vec<_> = line.split_whitespace().collect();
        let is_prudent = matches!(self.style, Style::Careful | Style::Pen | Style::Seller);
        match words[..] {
            [] => Vec::new(),
            ["+", ..] if is_prudent => self.steps(&words[1..].join(" "), origin),
            ["+", ..] => Vec::new(),
            ["grant", number] => vec![Step::AwaitGrant(number.parse().unwrap())],
            ["build", name, at] => {
                let pen = self.design(&format!("{name} pen")).filter(|_| self.style == Style::Pen);
                let design = pen.or_else(|| self.design(name)).expect(line);
                design.flat_map(|line| self.steps(line, moved(at, origin).expect(line))).collect()
            }
            _ => {
                let spelt = |word: &&str| match moved(word, origin) {
                    Some([x, y, z]) => format!("{x},{y},{z}"),
                    None => (*word).to_owned(),
                };
                vec![Step::Send(words.iter().map(spelt).collect::<Vec<_>>().join(" "))]
            }
        }
    }

    fn design(&self, name: &str) -> Option<impl Iterator<Item = &str> + use<'_>> {
        let (_, rest) = self.designs.split_once(&format!("\n[{name}]\n"))?;
        Some(rest.lines().take_while(|line| !line.starts_with('[')))
    }
}

/// The tile that a word names, counted from an origin.
fn moved(word: &str, origin: [i32; 3]) -> Option<[i32; 3]> {
    let mut parts = word.contains(',').then(|| word.split(','))?;
    Some(origin.map(|start| start + parts.next().map_or(0, |it| it.parse::<i32>().expect(word))))
}
