//! Colours as they are written, and as they are stored.

/// Reads `#rgb` or `#rrggbb`.
pub(super) fn from_hex(text: &str) -> Option<[u8; 3]> {
    let digit = |c: char| c.to_digit(16).map(|digit| digit as u8);
    let digits: Vec<u8> = text.strip_prefix('#')?.chars().map(digit).collect::<Option<_>>()?;
    match digits[..] {
        [r, g, b] => Some([r * 17, g * 17, b * 17]),
        [r, r2, g, g2, b, b2] => Some([r * 16 + r2, g * 16 + g2, b * 16 + b2]),
        _ => None,
    }
}

/// The sRGB bytes for amounts of light from 0 to 1, which is how imported files give colours.
pub(super) fn from_linear(light: [f32; 3]) -> [u8; 3] {
    light.map(|c| {
        let encoded = if c <= 0.003_130_8 { c * 12.92 } else { 1.055 * c.powf(1.0 / 2.4) - 0.055 };
        (encoded * 255.0).round() as u8
    })
}

/// The amounts of red, green and blue light in a colour that is given as CIE XYZ.
pub(super) fn from_xyz([x, y, z]: [f32; 3]) -> [f32; 3] {
    [[3.2406, -1.5372, -0.4986], [-0.9689, 1.8758, 0.0415], [0.0557, -0.2040, 1.0570]]
        .map(|row| row[0] * x + row[1] * y + row[2] * z)
}

/// A colour made darker, or lighter by a factor above 1.
pub(super) fn shaded(colour: [u8; 3], factor: f32) -> [u8; 3] {
    colour.map(|c| (f32::from(c) * factor).round() as u8)
}
