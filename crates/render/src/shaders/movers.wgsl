// The cheap ways to draw what moves: shadows laid flat, and people as dots or as one rigged mesh.

// As in lib.rs.
const STOREY = 3.0;
const SLAB = 0.1;

struct ShadowPixel {
    @builtin(position) clip: vec4f,
    @location(0) world: vec3f,
}

// The height of the floor that a shape stands on, from that of its origin.
fn floor_under(origin: f32) -> f32 {
    return floor((origin + 0.6) / STOREY) * STOREY + SLAB;
}

// Presses a shape along the sun's rays onto the floor that it stands on.
fn pressed_flat(corner: Corner) -> ShadowPixel {
    let raised = place(corner);
    let ground = floor_under(corner.row_z.w);
    let along = globals.toward_sun.xy / globals.toward_sun.z;
    let world = vec3f(raised.xy - along * max(raised.z - ground, 0.0), ground);
    // All shadows lie at one depth, behind every mover, so that no pixel is darkened twice.
    return ShadowPixel(vec4f((globals.to_clip * vec4f(world, 1.0)).xy, 0.9999, 1.0), world);
}

@vertex
fn flattened(corner: Corner) -> ShadowPixel {
    return pressed_flat(corner);
}

// Whether the scenery at a shadow's pixel is something other than the floor that it lies on.
fn is_off_the_floor(clip: vec4f, world: vec3f) -> bool {
    let depth = (globals.to_clip * vec4f(world, 1.0)).z;
    return abs(depth - depth_beneath(clip)) * globals.depth > 0.2;
}

// The factor that takes away whatever sunlight the scenery had let through.
fn shade_at(world: vec3f) -> vec4f {
    // With a fixed normal, `light_on` would branch on the globals alone.
    let up = vec3f(0.0, 0.0, 1.0);
    let sunlight = globals.sun.rgb * facing_sun(up) * sunlit(world, up);
    let lamps = indoor_light(world, up).rgb;
    return vec4f(sqrt((globals.sky.rgb + 0.7 * lamps) / (light_in_shade(world, up) + sunlight + lamps)), 1.0);
}

@fragment
fn flat_shadow(pixel: ShadowPixel) -> @location(0) vec4f {
    if is_off_the_floor(pixel.clip, pixel.world) {
        discard;
    }
    return shade_at(pixel.world);
}

struct DotPixel {
    @builtin(position) clip: vec4f,
    @location(0) colour: vec3f,
}

// Each dot comes three times, and becomes a triangle that faces the camera.
@vertex
fn far_off(
    @builtin(vertex_index) index: u32,
    @location(0) feet: vec3f,
    @location(1) clothes: vec4f,
) -> DotPixel {
    let side = f32(index % 3u) - 1.0;
    let offset = vec2f(side * 0.42, 0.9 - 1.45 * abs(side)) * max(1.0, globals.pixel * 1.6);
    let middle = globals.to_clip * vec4f(feet + vec3f(0.0, 0.0, 0.9), 1.0);
    let light = sqrt(globals.sky.rgb + globals.sun.rgb * 0.6) * (1.05 - 0.2 * abs(side));
    let at = middle.xy + offset * 2.0 / (globals.size * globals.pixel);
    return DotPixel(vec4f(at, middle.zw), clothes.rgb * light);
}

@fragment
fn speck(pixel: DotPixel) -> @location(0) vec4f {
    if is_hidden(pixel.clip) {
        discard;
    }
    return vec4f(pixel.colour, 1.0);
}

// The heights of a stock person's joints, as in rig.rs.
const HIP = 0.75;
const KNEE = 0.4;
const SHOULDER = 1.24;
const ELBOW = 0.94;
const CHIN = 1.36;

// Seen from straight above, a person would be only the top of a head. So a metre of their height
// always takes up this much of the picture, about a height that keeps them over their own tile.
// As in stance.rs.
const LEAST_RISE = 0.5;
const RISE_PIVOT = 0.6;

// A corner of a rigged figure. Each four are the left leg, right leg, left arm and right arm.
struct Limbed {
    @location(0) position: vec3f,
    @location(1) normal: vec4f,
    @location(2) paint: vec4u,
    // 1 for the limb that it is on.
    @location(3) limb: vec4f,
    // How much it takes of the limb's bend, the trunk's lean, the skin's colour and the hair's.
    @location(4) shares: vec4f,
    @location(5) row_x: vec4f,
    @location(6) row_y: vec4f,
    @location(7) row_z: vec4f,
    // In half turns, at hips and shoulders, and at knees and elbows.
    @location(8) swings: vec4f,
    @location(9) bends: vec4f,
    // The lean, the twist, the spread of the hands and the girth.
    @location(10) trunk: vec4f,
    @location(11) skin: vec4f,
    @location(12) clothes: vec4f,
    @location(13) hair: vec4f,
}

// The cosine and sine of up to a half turn either way. They are doubled from short series for half
// the angle, which a software driver works out far sooner than `sin` and `cos`.
fn rotor(half_turns: f32) -> vec2f {
    let square = half_turns * half_turns;
    let sine = half_turns * (1.5703 + square * (-0.6421 + square * 0.0718));
    let cosine = 1.0 + square * (-1.2262 + square * 0.2262);
    return vec2f(cosine * cosine - sine * sine, 2.0 * sine * cosine);
}

fn rotated(point: vec2f, by: vec2f) -> vec2f {
    return vec2f(point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x);
}

fn hinged(point: vec2f, height: f32, by: vec2f) -> vec2f {
    return rotated(point - vec2f(0.0, height), by) + vec2f(0.0, height);
}

// Every joint turns in the plane of walking, so a figure is posed as it is seen from the side.
fn posed(figure: Limbed) -> Corner {
    let is_arm = figure.limb.z + figure.limb.w;
    let bend = rotor(dot(figure.bends, figure.limb) * figure.shares.x);
    let limb_swing = rotor(dot(figure.swings, figure.limb));
    let lean = rotor(-figure.trunk.x * figure.shares.y);
    let height = figure.position.z;
    let across = (figure.position.xy - 0.5) * (1.0 + figure.trunk.w * step(height, CHIN));
    let x = across.x + (figure.limb.z - figure.limb.w) * figure.trunk.z * (SHOULDER - height);
    var side = hinged(vec2f(across.y, height), mix(KNEE, ELBOW, is_arm), bend);
    side = hinged(side, mix(HIP, SHOULDER, is_arm), limb_swing);
    let twist = figure.trunk.y * figure.shares.y;
    let twisted = rotated(vec2f(x, side.x), vec2f(1.0 - 0.5 * twist * twist, twist));
    side = hinged(vec2f(twisted.y, side.y), HIP, lean);

    var corner: Corner;
    corner.position = vec3f(twisted.x + 0.5, side.x + 0.5, side.y);
    let normal = rotated(rotated(rotated(figure.normal.yz, bend), limb_swing), lean);
    corner.normal = vec4f(figure.normal.x, normal, 0.0);
    corner.paint = figure.paint;
    corner.row_x = figure.row_x;
    corner.row_y = figure.row_y;
    corner.row_z = figure.row_z;
    let bare = mix(figure.clothes.rgb, figure.skin.rgb, figure.shares.z);
    corner.tint = vec4f(mix(bare, figure.hair.rgb, figure.shares.w), 0.0);
    return corner;
}

@vertex
fn seen_rigged(figure: Limbed) -> Pixel {
    var pixel = pixel_of(posed(figure));
    let least = LEAST_RISE * 2.0 / (globals.size.y * globals.pixel);
    let height = pixel.world.z - floor_under(figure.row_z.w);
    let added = max(least - globals.to_clip[2].y, 0.0);
    pixel.clip.y += added * (height - RISE_PIVOT);
    // The sides that come into view are lit as if they leaned back too, or they would be dark.
    pixel.normal.z += 0.9 * added / least;
    return pixel;
}

@vertex
fn rigged_from_sun(figure: Limbed) -> @builtin(position) vec4f {
    return globals.to_shadow * vec4f(place(posed(figure)), 1.0);
}

@vertex
fn flattened_rigged(figure: Limbed) -> ShadowPixel {
    return pressed_flat(posed(figure));
}
