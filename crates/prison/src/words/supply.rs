//! The words for why an object goes without power or water.

use super::Lack;
use super::cause::{Words, say};
use crate::content::{ObjectKind, Utility};

const CONNECT: &str = "Click it with the Connect tool.";

pub(super) fn unsupplied(kind: ObjectKind, utility: Utility, lack: &Lack) -> Words {
    let (why, fix) = lacking(utility, lack);
    let has = if kind.def().article.as_deref() == Some("some") { "have" } else { "has" };
    (format!("the {kind} {has} no {}: {why}", utility.name()), fix)
}

fn lacking(utility: Utility, lack: &Lack) -> Words {
    let (line, source) =
        (utility.line(), if utility == Utility::Power { "generator" } else { "pump" });
    match *lack {
        Lack::NoSource => say(
            format!("no {source} feeds it"),
            format!("Place a {source}, and then use the Connect tool."),
        ),
        Lack::NoLineUnder(kind, at) => {
            say(format!("no {line} runs under the {kind} at {at}"), CONNECT)
        }
        Lack::LineEnds(at) => say(format!("the {line} ends at {at}"), CONNECT),
        Lack::LinePasses(at) => say(format!("the nearest live {line} passes at {at}"), CONNECT),
        Lack::NotConnected => say(format!("no {line} joins it to a working {source}"), CONNECT),
        Lack::BrokenSource(kind, at) => say(format!("the {kind} at {at} is broken"), "Repair it."),
        Lack::UnpoweredSource(kind, ref lack) => unsupplied(kind, Utility::Power, lack),
        Lack::PowerCut => say(
            "there is a power cut",
            "It ends by itself. Batteries and solar panels work through one.",
        ),
        Lack::Overload { at, load, capacity, is_cut } => say(
            format!("the network at {at} is overloaded, with {load} asked of {capacity}"),
            format!(
                "Put another {} on its {line}. Comforts are shed first, and then work, lighting, security and the kitchen.",
                if is_cut && utility == Utility::Power { "battery" } else { source }
            ),
        ),
    }
}
