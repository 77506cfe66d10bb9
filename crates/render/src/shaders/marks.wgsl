// Translucent blocks over the finished picture.

// `Pattern` in mark.rs.
const HATCH = 1u;
const OUTLINE = 2u;
const DOT = 3u;
const GRID = 4u;
const CHECKS = 5u;
const EVEN = 6u;

struct MarkPixel {
    @builtin(position) clip: vec4f,
    // Metres along the face, and the face's size.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) size: vec2f,
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) style: vec2u,
}

@vertex
fn block(
    @builtin(vertex_index) index: u32,
    @location(0) corner: vec3f,
    @location(1) size: vec3f,
    @location(2) colour: vec4f,
    @location(3) style: vec2u,
) -> MarkPixel {
    // Each face of a unit cube as its first corner, its rightward edge and its downward edge.
    var faces = array(
        mat3x3f(1.0, 0.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0, -1.0),
        mat3x3f(1.0, 1.0, 1.0, 0.0, -1.0, 0.0, 0.0, 0.0, -1.0),
        mat3x3f(0.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, -1.0),
        mat3x3f(0.0, 0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0, -1.0),
        mat3x3f(0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0),
    );
    var quad = array(vec2f(0, 0), vec2f(1, 0), vec2f(1, 1), vec2f(0, 0), vec2f(1, 1), vec2f(0, 1));
    let face = faces[index / 6u];
    let within = quad[index % 6u];
    let face_size = abs(vec2f(dot(face[1], size), dot(face[2], size)));
    let shade = 1.0 + face[2].z * (0.16 + 0.14 * abs(face[1].y));
    return MarkPixel(
        globals.to_clip * vec4f(corner + face * vec3f(1.0, within) * size, 1.0),
        within * face_size,
        face_size,
        vec4f(colour.rgb * shade, colour.a),
        style,
    );
}

fn filled(marked: MarkPixel, pattern: u32) -> vec4f {
    let pixel = globals.pixel * SAMPLES * 1.3;
    let from_middle = abs(fract(marked.at) - 0.5);
    let from_seam = 0.5 - max(from_middle.x, from_middle.y);
    let seam = line_cover(from_seam, pixel * 0.5, pixel) * saturate(1.3 - pixel * 6.0);
    let from_rims = min(marked.at, marked.size - marked.at);
    let from_rim = min(from_rims.x, from_rims.y);
    let rim = line_cover(abs(from_rim - pixel * 1.2), pixel * 0.9, pixel);
    let sample = vec2i(marked.clip.xy * SAMPLES);
    var solid = depth_at(sample);
    if IS_LAYERED {
        solid = min(solid, textureLoad(movers_depths, sample, 0).r * globals.depth);
    }
    let is_hidden = marked.clip.z * globals.depth > solid + 0.09 + 2.0 * finest_detail();
    var colour = marked.colour.rgb;
    var cover = select(1.0, 0.75 * f32(marked.style.y), is_hidden);
    switch pattern {
        case HATCH: {
            cover *= max(0.3 + 0.7 * stripes(marked.at, pixel), rim);
        }
        case OUTLINE: {
            cover *= rim;
        }
        case DOT: {
            cover *= line_cover(length(from_middle), 0.16, pixel);
        }
        case GRID: {
            cover *= seam;
        }
        case CHECKS: {
            let edges = clamp(sin(marked.at * 6.2832) / (pixel * 4.0), vec2f(-1.0), vec2f(1.0));
            cover *= 0.65 + 0.35 * edges.x * edges.y;
        }
        case EVEN: {}
        default: {
            colour = mix(colour, vec3f(1.0), 0.3 * seam);
            cover *= 1.0 + 0.4 * seam;
        }
    }
    return vec4f(colour, saturate(marked.colour.a * cover));
}

@fragment
fn mark(marked: MarkPixel) -> @location(0) vec4f {
    return filled(marked, marked.style.x);
}

// It covers the whole picture, so it is spared the other patterns.
@fragment
fn grid(marked: MarkPixel) -> @location(0) vec4f {
    return filled(marked, GRID);
}
