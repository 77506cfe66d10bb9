// Placing, posing and colouring shapes.
//
// Colours are squared to be lit and rooted afterwards. That is near enough to the sRGB curve, and
// far cheaper on a software driver.

struct Joint {
    pivot: vec4f,
    turn: vec4f,
    slide: vec4f,
    channel: vec4f,
}

@group(1) @binding(0) var<uniform> joint: Joint;
@group(1) @binding(1) var image: texture_2d<f32>;
@group(1) @binding(2) var image_sampler: sampler;

// The flags of `Paint` in mesh.rs.
const TINTED = 1u;
const GLOWING = 2u;
const SQUASHED = 4u;
const FLOOR = 8u;

struct Corner {
    @location(0) position: vec3f,
    @location(1) normal: vec4f,
    @location(2) colour: vec4f,
    @location(3) uv: vec2f,
    @location(4) traits: vec4u,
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
    @location(2) colour: vec3f,
    @location(3) uv: vec2f,
    @location(4) @interpolate(flat, either) wash: vec4f,
    @location(5) @interpolate(flat, either) cells: vec4f,
    @location(6) @interpolate(flat, either) grain: vec4f,
    @location(7) @interpolate(flat, either) flags: u32,
}

fn swing(offset: vec3f, amount: f32) -> vec3f {
    let half_angle = joint.turn.w * amount * 0.5;
    let axis = joint.turn.xyz * sin(half_angle);
    return offset + 2.0 * cross(axis, cross(axis, offset) + cos(half_angle) * offset);
}

fn to_world(corner: Corner, local: vec4f) -> vec3f {
    return vec3f(dot(corner.row_x, local), dot(corner.row_y, local), dot(corner.row_z, local));
}

fn place(corner: Corner) -> vec3f {
    let amount = dot(corner.pose, joint.channel);
    let swung = swing(corner.position - joint.pivot.xyz, amount) + joint.pivot.xyz;
    var world = to_world(corner, vec4f(swung + joint.slide.xyz * amount, 1.0));
    let is_squashed = (corner.traits.x & SQUASHED) != 0u || corner.tint.a > 0.5;
    world.z -= max(world.z - globals.floor, 0.0) * (1.0 - globals.squash) * f32(is_squashed);
    return world;
}

@vertex
fn from_sun(corner: Corner) -> @builtin(position) vec4f {
    return globals.to_shadow * vec4f(place(corner), 1.0);
}

@vertex
fn seen(corner: Corner) -> Pixel {
    let world = place(corner);
    let normal = swing(corner.normal.xyz, dot(corner.pose, joint.channel));
    let tint = select(vec3f(1.0), corner.tint.rgb, (corner.traits.x & TINTED) != 0u);
    let colour = corner.colour.rgb * tint;
    var surfaces = SURFACES;
    let surface = surfaces[corner.traits.y];
    return Pixel(
        globals.to_clip * vec4f(world, 1.0),
        world,
        to_world(corner, vec4f(normal, 0.0)),
        colour * colour,
        corner.uv,
        corner.wash,
        surface.cells,
        surface.grain,
        corner.traits.x,
    );
}

fn lit(pixel: Pixel, albedo: vec3f) -> vec4f {
    let light = light_on(pixel.world, normalize(pixel.normal));
    var colour = albedo * select(light, vec3f(1.0), (pixel.flags & GLOWING) != 0u);
    // Levels below the current one recede.
    let is_below = globals.floor > 1.0 && pixel.world.z < globals.floor - 0.095;
    colour = mix(colour, dot(colour, LUMA) * vec3f(0.2, 0.26, 0.38), 0.3 * f32(is_below));
    // Highlights roll off and do not clip.
    colour /= 1.0 + max(max(max(colour.r, colour.g), colour.b) - 0.8, 0.0) * 0.85;
    return vec4f(mix(sqrt(colour), pixel.wash.rgb, pixel.wash.a), 1.0);
}

@fragment
fn plain(pixel: Pixel) -> @location(0) vec4f {
    var albedo = pixel.colour;
    if pixel.grain.z > 0.0 {
        albedo *= surface_shade(Surface(pixel.cells, pixel.grain), along_face(pixel.world, pixel.normal));
    }
    if (pixel.flags & FLOOR) != 0u && pixel.world.z > globals.floor - 1.0 {
        albedo = with_room_tint(albedo, pixel.world.xy);
    }
    return lit(pixel, albedo);
}

@fragment
fn textured(pixel: Pixel) -> @location(0) vec4f {
    let texel = textureSample(image, image_sampler, pixel.uv);
    if texel.a < 0.5 {
        discard;
    }
    return lit(pixel, pixel.colour * texel.rgb * texel.rgb);
}

// Diamonds of wire, which turn into an even veil from afar.
@fragment
fn netting(pixel: Pixel) -> @location(0) vec4f {
    let at = along_face(pixel.world, pixel.normal) * 4.0;
    let away = abs(fract(vec2f(at.x + at.y, at.x - at.y)) - 0.5) / 5.66;
    let width = finest_detail() * 1.3;
    let wire = line_cover(min(away.x, away.y), 0.014, width);
    return vec4f(lit(pixel, pixel.colour).rgb, mix(wire, 0.33, saturate(width * 22.0 - 0.6)));
}

@fragment
fn ghost(pixel: Pixel) -> @location(0) vec4f {
    let normal = normalize(pixel.normal);
    let albedo = sqrt(pixel.colour) * textureSample(image, image_sampler, pixel.uv).rgb;
    let colour = mix(albedo, pixel.wash.rgb, pixel.wash.a);
    return vec4f(colour * (0.8 + 0.2 * normal.z - 0.12 * dot(normal, globals.right.xyz)), 0.8);
}
