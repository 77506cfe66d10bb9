// Patterns for flat colours. All come from one formula, so that no pixel branches.

struct Surface {
    // The width and height of a tile, brick or board; the shift of odd rows; the joints' darkness.
    cells: vec4f,
    // The frequency of the grain in each direction; its strength; how much cells differ.
    grain: vec4f,
}

// In the order of `Surface` in mesh.rs.
const SURFACES = array(
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(1.0, 1.0, 0.0, 0.0)),        // plain
    Surface(vec4f(1.0, 1.0, 0.0, 0.13), vec4f(2.5, 2.5, 0.05, 0.045)),    // slab
    Surface(vec4f(0.5, 0.5, 0.0, 0.24), vec4f(1.0, 1.0, 0.02, 0.07)),     // tiles
    Surface(vec4f(2.0, 0.25, 0.37, 0.32), vec4f(1.5, 22.0, 0.13, 0.2)),   // planks
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(3.7, 3.7, 0.13, 0.0)),       // grass
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(2.3, 2.3, 0.17, 0.0)),       // dirt
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(1.2, 5.0, 0.09, 0.0)),       // sand
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(10.0, 10.0, 0.36, 0.0)),     // gravel
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(0.9, 3.6, 0.3, 0.0)),        // water
    Surface(vec4f(0.5, 0.2, 0.5, -0.42), vec4f(6.0, 6.0, 0.06, 0.22)),    // brick
    Surface(vec4f(1.0, 0.5, 0.5, 0.24), vec4f(3.0, 3.0, 0.07, 0.1)),      // blocks
    Surface(vec4f(1.0, 1.0, 0.0, 0.3), vec4f(0.6, 14.0, 0.08, 0.05)),     // metal
    Surface(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(9.0, 9.0, 0.06, 0.0)),       // grain
);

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
    let patches = noise(GOLDEN_TURN * at * 0.16) * min(surface.grain.z * 1.6, 0.2);
    return 1.0 + cells * saturate(size.y / pixel * 0.5 - 0.7) + grain * surface.grain.z + patches;
}
