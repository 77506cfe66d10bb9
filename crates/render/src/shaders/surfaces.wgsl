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

// From -0.5 to 0.5.
fn hash(cell: vec2f) -> f32 {
    let bits = bitcast<vec2u>(vec2i(cell)) * vec2u(0x9e3779b1u, 0x85ebca77u);
    let mixed = bits.x ^ bits.y;
    return f32(((mixed ^ (mixed >> 15u)) * 0x2c1b3c6du) >> 16u) / 65536.0 - 0.5;
}

fn noise(at: vec2f) -> f32 {
    let cell = floor(at);
    let blend = smoothstep(vec2f(0.0), vec2f(1.0), at - cell);
    let upper = mix(hash(cell), hash(cell + vec2f(1.0, 0.0)), blend.x);
    let lower = mix(hash(cell + vec2f(0.0, 1.0)), hash(cell + 1.0), blend.x);
    return mix(upper, lower, blend.y);
}

// The factor on a surface's colour. Detail fades before it grows too small to draw.
fn surface_shade(surface: Surface, at: vec2f) -> f32 {
    let pixel = finest_detail();
    let size = surface.cells.xy;
    let row = floor(at.y / size.y);
    let place = vec2f(at.x / size.x + row * surface.cells.z, at.y / size.y);
    let from_joint = (0.5 - abs(fract(place) - 0.5)) * size;
    let joint = line_cover(min(from_joint.x, from_joint.y), 0.014, pixel * 1.4);
    let cells = hash(floor(place)) * surface.grain.w - joint * surface.cells.w;
    let grain = noise(at * surface.grain.xy) * saturate(1.5 - 2.0 * pixel * surface.grain.y);
    // Askew, so that patches do not line up with the tiles.
    let patches = noise(mat2x2f(-0.118, 0.108, -0.108, -0.118) * at) * min(surface.grain.z * 1.6, 0.2);
    return 1.0 + cells * saturate(size.y / pixel * 0.5 - 0.7) + grain * surface.grain.z + patches;
}
