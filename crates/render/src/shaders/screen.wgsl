// Filters over the whole picture.

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;
@group(1) @binding(2) var depths: texture_2d<f32>;

// How far from a corner its darkness reaches, in metres.
const CORNER_REACH = 0.6;

@vertex
fn whole_screen(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.0, 1.0);
}

fn depth_at(sample: vec2i) -> f32 {
    return textureLoad(depths, sample, 0).r * globals.depth;
}

// How sharply the surface folds inward between two opposite taps. Without perspective, a plane's
// depth is linear and gives exactly 0. So a few taps do, and flat ground shows no noise.
fn fold(sample: vec2i, depth: f32, wanted: vec2f) -> f32 {
    let room = min(sample, vec2i(textureDimensions(depths)) - 1 - sample);
    let offset = clamp(vec2i(round(wanted)), -room, room);
    let rises = depth - vec2f(depth_at(sample + offset), depth_at(sample - offset));
    let span = length(wanted) * globals.pixel;
    // A far greater step is one thing in front of another, not a corner.
    let touches = 1.0 - smoothstep(2.0, 5.0, max(abs(rises.x), abs(rises.y)) / (span + 0.04));
    return clamp((rises.x + rises.y) / span, -1.0, 1.0) * touches;
}

// Puts how open each sample is into its alpha.
@fragment
fn find_corners(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let sample = vec2i(at.xy);
    let depth = depth_at(sample);
    if depth >= globals.depth {
        return textureLoad(picture, sample, 0);
    }
    let reach = clamp(CORNER_REACH / globals.pixel, 3.0, 30.0 * globals.samples);
    let pairs = f32(globals.corner_pairs);
    // Each sample of a 2×2 square starts another way round, and the next pass averages the square.
    let turn = f32((sample.x & 1) + 2 * (sample.y & 1)) * 0.785;
    var direction = vec2f(sin(turn), cos(turn));
    var inward = 0.0;
    var outward = 0.0;
    for (var pair = 0.0; pair < pairs; pair += 1.0) {
        let away = mix(max(globals.samples, 1.0) * 1.3, reach, pair / (pairs - 1.0));
        let folded = fold(sample, depth, direction * away);
        inward += max(folded, 0.0);
        // With samples to spare, the nearest taps also catch the light on sharp edges.
        outward += max(-folded, 0.0) * f32(pair < 1.0);
        direction = GOLDEN_TURN * direction;
    }
    let colour = textureLoad(picture, sample, 0).rgb * (1.0 + 0.09 * outward * f32(globals.samples > 1.0));
    return vec4f(colour, 1.0 - inward / pairs);
}

fn colour_at(uv: vec2f) -> vec3f {
    return textureSampleLevel(picture, picture_sampler, uv, 0.0).rgb;
}

fn luma_at(sample: vec2i) -> f32 {
    let last = vec2i(textureDimensions(picture)) - 1;
    return dot(textureLoad(picture, clamp(sample, vec2i(0), last), 0).rgb, LUMA);
}

// Blurs along an edge, and never across it.
fn along_edge(sample: vec2i, uv: vec2f) -> vec3f {
    let own = textureLoad(picture, sample, 0).rgb;
    let falling = luma_at(sample + vec2i(1, 1)) - luma_at(sample - vec2i(1, 1));
    let rising = luma_at(sample + vec2i(1, -1)) - luma_at(sample - vec2i(1, -1));
    let along = vec2f(rising - falling, rising + falling);
    let contrast = length(along);
    if contrast < 0.05 {
        return own;
    }
    let offset = along / contrast * 0.9 / vec2f(textureDimensions(picture));
    return (own + colour_at(uv + offset) + colour_at(uv - offset)) / 3.0;
}

@fragment
fn finish(@builtin(position) at: vec4f) -> @location(0) vec4f {
    let uv = at.xy * globals.samples / vec2f(textureDimensions(picture));
    var colour: vec3f;
    if globals.samples != 1.0 {
        colour = colour_at(uv);
    } else {
        colour = along_edge(vec2i(at.xy), uv);
    }
    let square = round(at.xy * globals.samples + 0.01) / vec2f(textureDimensions(picture));
    let open = textureSampleLevel(picture, picture_sampler, square, 0.0).a;
    colour *= mix(vec3f(0.56, 0.58, 0.64), vec3f(1.0), open);
    colour *= 1.0 - 2.0 * globals.vignette * dot(uv - 0.5, uv - 0.5);
    // Less than one step of noise keeps dark gradients from banding.
    return vec4f(colour + (fract(dot(at.xy, vec2f(0.7549, 0.5698))) - 0.5) / 280.0, 1.0);
}
