// Patterns for flat colours. All come from one formula, so that no pixel branches.

struct Surface {
    // The width and height of a tile, brick or board; the shift of odd rows; the joints' darkness.
    cells: vec4f,
    // The frequency of the grain in each direction; its strength; how much cells differ.
    grain: vec4f,
}

// From the eight bytes of `Paint::markings`. The cells' are hundredths, and the joints' is their
// brightness. The frequencies are tenths, and the last two are half-hundredths.
fn surface_of(markings: vec2u) -> Surface {
    let shifts = vec4u(0u, 8u, 16u, 24u);
    let cells = vec4f((vec4u(markings.x) >> shifts) & vec4u(255u)) / 100.0;
    let grain = vec4f((vec4u(markings.y) >> shifts) & vec4u(255u));
    return Surface(vec4f(cells.xyz, 1.0 - cells.w), grain * vec4f(0.1, 0.1, 0.005, 0.005));
}

// What a step east and a step south add to a cell's key.
const STRIDES = vec2u(0x9e3779b1u, 0x85ebca77u);

fn key_of(cell: vec2f) -> u32 {
    let bits = bitcast<vec2u>(vec2i(cell)) * STRIDES;
    return bits.x + bits.y;
}

// From -0.5 to 0.5.
fn hash(key: u32) -> f32 {
    return f32(bitcast<i32>((key ^ (key >> 15u)) * 0x2c1b3c6du)) * (1.0 / 4294967296.0);
}

fn noise(at: vec2f) -> f32 {
    let cell = floor(at);
    let within = at - cell;
    let blend = within * within * (3.0 - 2.0 * within);
    let key = key_of(cell);
    let upper = mix(hash(key), hash(key + STRIDES.x), blend.x);
    let lower = mix(hash(key + STRIDES.y), hash(key + STRIDES.x + STRIDES.y), blend.x);
    return mix(upper, lower, blend.y);
}

// The factor on a surface's colour. Detail fades before it grows too small to draw.
fn surface_shade(surface: Surface, at: vec2f, wild: f32) -> vec3f {
    let pixel = finest_detail();
    let size = surface.cells.xy;
    let row = floor(at.y / size.y);
    let place = vec2f(at.x / size.x + row * surface.cells.z, at.y / size.y);
    let from_joint = (0.5 - abs(fract(place) - 0.5)) * size;
    let joint = line_cover(min(from_joint.x, from_joint.y), 0.014, pixel * 1.4);
    let cells = hash(key_of(floor(place))) * surface.grain.w - joint * surface.cells.w;
    let grain = noise(at * surface.grain.xy) * saturate(1.5 - 2.0 * pixel * surface.grain.y);
    // Askew, so that patches do not line up with the tiles.
    let askew = mat2x2f(-0.118, 0.108, -0.108, -0.118) * at;
    let patches = noise(askew);
    // Natural ground has flat tones with ragged edges: dry and warm, or lush and cool.
    let dryness = noise(askew * 0.31) + 0.42 * patches + 0.05 * grain;
    let sharpness = min(40.0, 5.0 / pixel);
    let tone = clamp((dryness - 0.17) * sharpness, 0.0, 1.0) - clamp((-0.15 - dryness) * sharpness, 0.0, 1.0);
    let mottle = patches * min(surface.grain.z * 1.6, 0.2) * (1.0 - 0.6 * wild);
    let shade = 1.0 + cells * saturate(size.y / pixel * 0.5 - 0.7) + grain * surface.grain.z + mottle;
    return shade + (0.6 * tone + 0.9 * dryness) * wild * vec3f(0.21, 0.1, 0.02);
}
