// Placing, posing and colouring shapes.
//
// Colours are squared to be lit and rooted afterwards. That is near enough to the sRGB curve, and
// far cheaper on a software driver.

struct Piece {
    // Its joint.
    pivot: vec4f,
    turn: vec4f,
    slide: vec4f,
    channel: vec4f,
    // The least alpha at which it hides what lies behind, and at which it casts a shadow.
    solid_alpha: f32,
    shadow_alpha: f32,
    emission_strength: f32,
}

@group(1) @binding(0) var<uniform> piece: Piece;
@group(1) @binding(1) var image: texture_2d<f32>;
@group(1) @binding(2) var image_sampler: sampler;

// The flags of `Paint` in paint.rs.
const TINTED = 1u;
const GLOWING = 2u;
const SQUASHED = 4u;
const FLOOR = 8u;
const SHINING = 64u;
const WILD = 128u;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec4f,
    // The last byte has the flags.
    @location(2) paint: vec4u,
    // A place in the texture, or else the markings.
    @location(3) detail: vec2u,
    @location(5) row_x: vec4f,
    @location(6) row_y: vec4f,
    @location(7) row_z: vec4f,
    @location(8) pose: vec4f,
    @location(9) tint: vec4f,
    @location(10) wash: vec4f,
}

struct Pixel {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    @location(1) normal: vec3f,
    // The last part is 1 where it glows.
    @location(2) colour: vec4f,
    @location(3) uv: vec2f,
    @location(4) @interpolate(flat, either) wash: vec4f,
}

// Patterned faces are flat, and neither glow nor flash.
struct MarkedPixel {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
    // The last part is how much it varies, as natural ground does.
    @location(1) @interpolate(flat, either) normal: vec4f,
    // The last part is 1 where it shows the tints of rooms.
    @location(2) @interpolate(flat, either) colour: vec4f,
    @location(3) @interpolate(flat, either) cells: vec4f,
    @location(4) @interpolate(flat, either) grain: vec4f,
}

fn swing(offset: vec3f, amount: f32) -> vec3f {
    if !IS_JOINTED {
        return offset;
    }
    let half_angle = piece.turn.w * amount * 0.5;
    let axis = piece.turn.xyz * sin(half_angle);
    return offset + 2.0 * cross(axis, cross(axis, offset) + cos(half_angle) * offset);
}

fn to_world(corner: Corner, local: vec4f) -> vec3f {
    return vec3f(dot(corner.row_x, local), dot(corner.row_y, local), dot(corner.row_z, local));
}

fn place(corner: Corner) -> vec3f {
    var local = corner.position;
    if IS_JOINTED {
        let amount = dot(corner.pose, piece.channel);
        local = swing(local - piece.pivot.xyz, amount) + piece.pivot.xyz + piece.slide.xyz * amount;
    }
    var world = to_world(corner, vec4f(local, 1.0));
    let is_squashed = (corner.paint.a & SQUASHED) != 0u || corner.tint.a > 0.5;
    world.z -= max(world.z - globals.floor, 0.0) * (1.0 - globals.squash) * f32(is_squashed);
    return world;
}

@vertex
fn from_sun(corner: Corner) -> @builtin(position) vec4f {
    return globals.to_shadow * vec4f(place(corner), 1.0);
}

fn normal_of(corner: Corner) -> vec3f {
    return to_world(corner, vec4f(swing(corner.normal.xyz, dot(corner.pose, piece.channel)), 0.0));
}

// The linear colour, and whether a flag is set.
fn colour_of(corner: Corner, flag: u32) -> vec4f {
    let tint = select(vec3f(1.0), corner.tint.rgb, (corner.paint.a & TINTED) != 0u);
    let colour = vec3f(corner.paint.rgb) * (1.0 / 255.0) * tint;
    let shine = globals.dusk * f32((corner.paint.a & SHINING) != 0u);
    return mix(vec4f(colour * colour, f32((corner.paint.a & flag) != 0u)), vec4f(1.7, 1.25, 0.5, 1.0), shine);
}

@vertex
fn seen(corner: Corner) -> Pixel {
    return pixel_of(corner);
}

fn pixel_of(corner: Corner) -> Pixel {
    let world = place(corner);
    let clip = globals.to_clip * vec4f(world, 1.0);
    let uv = bitcast<vec2f>(corner.detail);
    return Pixel(clip, world, normal_of(corner), colour_of(corner, GLOWING), uv, corner.wash);
}

@vertex
fn seen_marked(corner: Corner) -> MarkedPixel {
    let world = place(corner);
    let clip = globals.to_clip * vec4f(world, 1.0);
    // Grass varies more than sand or water does.
    let is_green = corner.paint.g > max(corner.paint.r, corner.paint.b);
    let wild = select(0.6, 1.5, is_green) * f32((corner.paint.a & WILD) != 0u);
    let normal = vec4f(normalize(normal_of(corner)), wild);
    let surface = surface_of(corner.detail);
    return MarkedPixel(clip, world, normal, colour_of(corner, FLOOR), surface.cells, surface.grain);
}

// From the light that leaves a spot to the colour of its pixel.
fn exposed(radiance: vec3f, world: vec3f) -> vec3f {
    // Levels below the current one recede.
    let is_below = (globals.floor > 1.0) & (world.z < globals.floor - 0.095);
    let colour = mix(radiance, dot(radiance, LUMA) * vec3f(0.2, 0.26, 0.38), 0.16 * f32(is_below));
    // Highlights roll off and do not clip.
    return sqrt(colour / (1.0 + max(max(max(colour.r, colour.g), colour.b) - 0.8, 0.0) * 0.85));
}

fn lit(pixel: Pixel, albedo: vec3f) -> vec4f {
    let light = mix(light_on(pixel.world, normalize(pixel.normal)), vec3f(1.0), pixel.colour.a);
    return vec4f(mix(exposed(albedo * light, pixel.world), pixel.wash.rgb, pixel.wash.a), 1.0);
}

@fragment
fn even(pixel: Pixel) -> @location(0) vec4f {
    if is_hidden(pixel.clip) {
        discard;
    }
    return lit(pixel, pixel.colour.rgb);
}

@fragment
fn patterned(pixel: MarkedPixel) -> @location(0) vec4f {
    let surface = Surface(pixel.cells, pixel.grain);
    let normal = pixel.normal.xyz;
    var albedo = pixel.colour.rgb * surface_shade(surface, along_face(pixel.world, normal), pixel.normal.w);
    if pixel.colour.a > 0.5 && pixel.world.z > globals.floor - 1.0 {
        albedo = with_room_tint(albedo, pixel.world.xy);
    }
    return vec4f(exposed(albedo * light_on(pixel.world, normal), pixel.world), 1.0);
}

@fragment
fn textured(pixel: Pixel) -> @location(0) vec4f {
    let texel = textureSample(image, image_sampler, pixel.uv);
    if texel.a < 0.5 || is_hidden(pixel.clip) {
        discard;
    }
    return lit(pixel, pixel.colour.rgb * texel.rgb * texel.rgb);
}

// Diamonds of wire, which turn into an even veil from afar.
@fragment
fn netting(pixel: Pixel) -> @location(0) vec4f {
    let at = along_face(pixel.world, pixel.normal) * 4.0;
    let away = abs(fract(vec2f(at.x + at.y, at.x - at.y)) - 0.5) / 5.66;
    let width = finest_detail() * 1.3;
    let wire = line_cover(min(away.x, away.y), 0.014, width);
    return vec4f(lit(pixel, pixel.colour.rgb).rgb, mix(wire, 0.33, saturate(width * 22.0 - 0.6)));
}

@fragment
fn ghost(pixel: Pixel) -> @location(0) vec4f {
    let normal = normalize(pixel.normal);
    let albedo = sqrt(pixel.colour.rgb) * textureSample(image, image_sampler, pixel.uv).rgb;
    let colour = mix(albedo, pixel.wash.rgb, pixel.wash.a);
    return vec4f(colour * (0.8 + 0.2 * normal.z - 0.12 * dot(normal, globals.right.xyz)), 0.8);
}
