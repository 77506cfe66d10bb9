//! Where the mix goes: to the system's sound device, or into a buffer.

use kira::backend::cpal::{CpalBackend, CpalBackendSettings};
use kira::backend::{Backend, Renderer};
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities};
use turnkey_audio::Clip;

use crate::limiter::Limiter;
use crate::mixer::Mixer;

const BUFFER_RATE: u32 = 48_000;
/// The frames that a buffer is filled with at a time, as a device would ask for them.
const PERIOD: usize = 480;

/// Sound goes on for as long as this is kept.
pub(crate) enum Output {
    Device { _manager: Box<AudioManager<CpalBackend>> },
    Buffer(Box<AudioManager<Buffer>>),
}

impl Output {
    /// Opens the default device, which can take a while, or says why there is none.
    pub(crate) fn device() -> Result<(Self, Mixer), String> {
        // ALSA writes its complaints to the terminal, unless this thread gives them somewhere else to go.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let mut manager = manager::<CpalBackend>(device_settings()).map_err(|it| it.to_string())?;
        let mixer = Mixer::new(&mut manager);
        Ok((Self::Device { _manager: Box::new(manager) }, mixer))
    }

    pub(crate) fn buffer() -> (Self, Mixer) {
        let Ok(mut manager) = manager::<Buffer>(());
        let mixer = Mixer::new(&mut manager);
        (Self::Buffer(Box::new(manager)), mixer)
    }

    /// The next seconds of a buffer's sound. A device's cannot be had.
    pub(crate) fn render(&mut self, seconds: f32) -> Option<Clip> {
        let Self::Buffer(manager) = self else { return None };
        let renderer = manager.backend_mut().0.as_mut()?;
        let mut frames = vec![[0.0; 2]; (seconds * BUFFER_RATE as f32).round() as usize];
        for period in frames.chunks_mut(PERIOD) {
            renderer.on_start_processing();
            renderer.process(period.as_flattened_mut(), 2);
        }
        Some(Clip { rate: BUFFER_RATE, frames })
    }
}

/// Left to choose, kira opens the default device twice a second to see whether it has changed.
/// On Linux the sound server sees to that, and each try could write to the terminal.
fn device_settings() -> CpalBackendSettings {
    use kira::backend::cpal::cpal::{self, traits::HostTrait};
    let fixed = cfg!(target_os = "linux").then(|| cpal::default_host().default_output_device());
    CpalBackendSettings { device: fixed.flatten(), config: None }
}

fn manager<B: Backend>(backend_settings: B::Settings) -> Result<AudioManager<B>, B::Error> {
    AudioManager::new(AudioManagerSettings {
        capacities: Capacities::default(),
        main_track_builder: MainTrackBuilder::new().with_built_effect(Box::<Limiter>::default()),
        internal_buffer_size: 128,
        backend_settings,
    })
}

/// kira's mock back end throws its samples away, and this one hands them over.
pub(crate) struct Buffer(Option<Renderer>);

impl Backend for Buffer {
    type Settings = ();
    type Error = std::convert::Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self(None), BUFFER_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        self.0 = Some(renderer);
        Ok(())
    }
}
