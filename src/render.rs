//! `turnkey render`

use std::io::Cursor;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use image::{DynamicImage, ImageFormat, RgbaImage};
use turnkey_files::dungeon::Adventure;
use turnkey_files::source::Diagnostic;
use turnkey_files::{Game, has_extension, write_atomically};
use turnkey_prison::Prison;
use turnkey_render::{Camera, DungeonView, Gpu, GpuError, PrisonView, Quality, Renderer, Scene};

use crate::output::{Failure, say};
use crate::{progress, wayland};

/// The most pixels along a side.
const MAX_SIDE: u32 = 8192;

#[derive(clap::Args)]
pub(crate) struct Render {
    /// A save (.tksave), a script (.tk), a Prison Architect save (.prison), or a dungeon or world
    /// (its folder, .toml file or .zip file)
    file: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// The level of a prison to show; those above it are hidden [default: 0]
    #[arg(long, value_name = "Z", allow_negative_numbers = true)]
    level: Option<i32>,
    /// Turn the view clockwise, in degrees
    #[arg(long, default_value = "0", value_parser = degrees())]
    turn: i32,
    /// Look straight down
    #[arg(long)]
    top_down: bool,
    /// The room of a dungeon to show; DUNGEON/ROOM chooses in a world [default: the hero's]
    #[arg(long, value_name = "NAME")]
    room: Option<String>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// Show the level's walls at their full height
    #[arg(long)]
    full_walls: bool,
    /// Magnify the middle of the picture
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = factor)]
    zoom: f32,
}

impl Render {
    pub(crate) fn run(&self) -> Result<(), Failure> {
        // A slip of the hand must not put a picture in the place of a save.
        if !has_extension(&self.output, "png") {
            return Err(self
                .unwritten("this is not the name of a picture")
                .with_hint("end it in .png")
                .into());
        }
        wayland::hush();
        let opened = progress::open(&self.file, self.room.as_deref(), false)?;
        progress::spinning("drawing", || {
            let scene = match &opened.game {
                Game::Prison(prison) => self.prison(prison)?,
                Game::Dungeon(adventure) => self.dungeon(adventure)?,
            };
            self.write(self.draw(scene)?).map_err(Failure::from)
        })?;
        say(format_args!("saved {}", self.output.display()))
    }

    fn camera(&self) -> Camera {
        let mut camera = Camera::default();
        camera.set_viewport(self.size.map(|side| side as f32).into());
        camera.turn_by(self.turn / 90);
        camera.set_top_down(self.top_down);
        camera.settle();
        camera
    }

    fn prison(&self, prison: &Prison) -> Result<Scene, Diagnostic> {
        let (level, levels) = (self.level.unwrap_or(0), prison.site().extent().levels());
        if !(0..levels).contains(&level) {
            let hint = format!("its top level is {}, and the ground is 0", levels - 1);
            return Err(self.fault(format!("this prison has no level {level}")).with_hint(hint));
        }
        if self.room.is_some() {
            let fault = self.fault("--room names a room of a dungeon, and this is a prison");
            return Err(fault.with_hint("leave it out, or choose a level with --level"));
        }
        let (mut camera, mut view) = (self.camera(), PrisonView::new());
        camera.set_level(level);
        camera.fit(PrisonView::built_area(prison));
        camera.set_scale(camera.scale() * self.zoom);
        view.set_full_walls(self.full_walls);
        view.advance(f32::INFINITY);
        view.update(prison, &camera, Duration::MAX);
        Ok(view.scene(prison, &camera))
    }

    fn dungeon(&self, adventure: &Adventure) -> Result<Scene, Diagnostic> {
        if let Some(level) = self.level.filter(|&level| level != 0) {
            let fault = self.fault(format!("a dungeon has no level {level}"));
            return Err(fault.with_hint("choose one of its rooms with --room"));
        }
        let (mut camera, mut view) = (self.camera(), DungeonView::new(&adventure.game));
        view.fit(&adventure.game, &mut camera);
        camera.set_scale(camera.scale() * self.zoom);
        Ok(view.scene(&adventure.game, adventure.art(), &camera))
    }

    fn fault(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at_path(&self.file, message)
    }

    fn unwritten(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::at_path(&self.output, message)
    }

    fn draw(&self, scene: Scene) -> Result<RgbaImage, Failure> {
        let failed = |error: GpuError| Failure::Other(error.to_string());
        let gpu = Gpu::headless().map_err(failed)?;
        let most = gpu.max_side();
        if self.size.iter().any(|&side| side > most) {
            return Err(Failure::Other(format!(
                "this graphics driver draws at most {most}x{most}"
            )));
        }
        let mut renderer = Renderer::new(&gpu);
        renderer.set_quality(Quality::High);
        renderer.draw(scene, self.size);
        renderer.read().map_err(failed)
    }

    fn write(&self, picture: RgbaImage) -> Result<(), Diagnostic> {
        let mut png = Cursor::new(Vec::new());
        let encoded = DynamicImage::from(picture).into_rgb8().write_to(&mut png, ImageFormat::Png);
        let written = encoded.map_err(std::io::Error::other);
        written
            .and_then(|()| write_atomically(&self.output, png.get_ref()))
            .map_err(|error| self.unwritten(format!("cannot write the picture: {error}")))
    }
}

fn degrees() -> impl TypedValueParser<Value = i32> {
    PossibleValuesParser::new(["0", "90", "180", "270"]).try_map(|degrees| degrees.parse())
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or(format!("write a width and a height from 1 to {MAX_SIDE}, like 1280x720"))
}

fn factor(text: &str) -> Result<f32, &'static str> {
    let factor = text.parse().ok().filter(|factor| (0.1..=100.0).contains(factor));
    factor.ok_or("write a number from 0.1 to 100")
}
