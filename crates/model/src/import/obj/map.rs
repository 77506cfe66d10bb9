//! An MTL statement that names a texture, such as `map_Kd -s 2 2 -clamp on old wood.png`.

use glam::{Affine2, Vec2, vec2};

use super::text::first_word;
use crate::import::Warnings;
use crate::texture::Channel;
use crate::{Sampler, Wrap};

/// The options that are not drawn: the most values that each takes, and those that change nothing.
const UNUSED_OPTIONS: [(&str, usize, &[&str]); 10] = [
    ("-blendu", 1, &["on"]),
    ("-blendv", 1, &["on"]),
    ("-bm", 1, &["1"]),
    ("-boost", 1, &["0"]),
    ("-cc", 1, &["off"]),
    ("-colorspace", 1, &["sRGB"]),
    ("-mm", 2, &["0", "1"]),
    ("-t", 3, &["0", "0", "0"]),
    ("-texres", 1, &[]),
    ("-type", 1, &[]),
];
const CHANNELS: [(&str, Channel); 5] = [
    ("r", Channel::Red),
    ("g", Channel::Green),
    ("b", Channel::Blue),
    ("m", Channel::Alpha),
    ("l", Channel::Luminance),
];

/// A texture's file and options.
#[derive(Clone)]
pub(super) struct Map {
    /// As it is written, with any quotes or comment.
    pub file: String,
    pub channel: Option<Channel>,
    scale: Vec2,
    offset: Vec2,
    is_clamped: bool,
}

impl Map {
    /// Reads what follows the keyword.
    pub(super) fn read(mut text: &str, warnings: &mut Warnings) -> Result<Self, String> {
        let (scale, offset) = (Vec2::ONE, Vec2::ZERO);
        let mut map = Self { file: String::new(), channel: None, scale, offset, is_clamped: false };
        // The last word is always part of the file's name, whatever it looks like.
        while let (option, rest) = first_word(text)
            && option.starts_with('-')
            && !rest.is_empty()
        {
            text = rest;
            map.read_option(&option.to_ascii_lowercase(), &mut text, warnings);
        }
        if text.is_empty() {
            return Err("it names no file".into());
        }
        Ok(Self { file: text.into(), ..map })
    }

    fn read_option(&mut self, option: &str, text: &mut &str, warnings: &mut Warnings) {
        let pair = |values: Vec<&str>, usual: f32| {
            let number = |i: usize| values.get(i).and_then(|it| it.parse().ok()).unwrap_or(usual);
            vec2(number(0), number(1))
        };
        match option {
            "-s" => self.scale = pair(take_values(text, 3), 1.0),
            "-o" => self.offset = pair(take_values(text, 3), 0.0),
            "-clamp" => self.is_clamped = take_values(text, 1) == ["on"],
            "-imfchan" => {
                let values = take_values(text, 1);
                self.channel = CHANNELS.iter().find(|it| values == [it.0]).map(|it| it.1);
                if self.channel.is_none() {
                    warnings.leave_out("the texture option `-imfchan`");
                }
            }
            _ => {
                let known = UNUSED_OPTIONS.iter().find(|known| known.0 == option);
                let (most, neutral) = known.map_or((3, &[][..]), |known| (known.1, known.2));
                let is_same = |(value, usual): (&&str, &&str)| {
                    value == usual || value.parse::<f32>().is_ok_and(|it| usual.parse() == Ok(it))
                };
                let values = take_values(text, most);
                if neutral.is_empty() || !values.iter().zip(neutral).all(is_same) {
                    warnings.leave_out(format!("the texture option `{option:.20}`"));
                }
            }
        }
    }

    /// Takes a vertex's coordinates to its place in the picture. OBJ's v axis points up.
    pub(super) fn transform(&self) -> Affine2 {
        let scale = vec2(self.scale.x, -self.scale.y);
        Affine2::from_translation(vec2(self.offset.x, 1.0 - self.offset.y))
            * Affine2::from_scale(scale)
    }

    pub(super) fn sampler(&self) -> Sampler {
        let wrap = if self.is_clamped { Wrap::Clamp } else { Wrap::Repeat };
        Sampler { wrap: [wrap; 2], ..Sampler::default() }
    }
}

/// Takes an option's values off the start of the text: one word, or else up to `most` numbers.
fn take_values<'a>(text: &mut &'a str, most: usize) -> Vec<&'a str> {
    let mut values = Vec::new();
    while let (word, rest) = first_word(text)
        && values.len() < most
        && !rest.is_empty()
        && (most == 1 || word.parse::<f32>().is_ok())
    {
        values.push(word);
        *text = rest;
    }
    values
}
