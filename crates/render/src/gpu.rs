//! A graphics device, with or without a window.

/// A graphics device and its queue. Clones share them.
#[derive(Clone, Debug)]
pub struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    software: bool,
}

/// Why nothing could be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GpuError {
    /// No driver answered.
    #[error(
        "found no graphics driver. Install your graphics card's driver, or a software one:\n  \
         Debian, Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1\n  \
         Fedora:         sudo dnf install mesa-vulkan-drivers vulkan-loader\n  \
         Arch:           sudo pacman -S vulkan-swrast vulkan-icd-loader"
    )]
    NoDriver,
    /// The driver would not give a device.
    #[error("the graphics driver would not start: {0}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    /// The picture could not be fetched.
    #[error("could not read the picture from the graphics driver: {0}")]
    Unreadable(String),
}

impl Gpu {
    /// Uses a device that a window already has.
    pub fn new(device: wgpu::Device, queue: wgpu::Queue, adapter: &wgpu::AdapterInfo) -> Self {
        Self { device, queue, software: adapter.device_type == wgpu::DeviceType::Cpu }
    }

    /// The device to ask of an adapter with these limits: WebGL2's, with the adapter's largest texture.
    pub fn descriptor(offered: wgpu::Limits) -> wgpu::DeviceDescriptor<'static> {
        let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(offered);
        wgpu::DeviceDescriptor { required_limits, ..Default::default() }
    }

    /// Opens the best device there is, with no window, and within the limits of WebGL2.
    pub fn headless() -> Result<Self, GpuError> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
            .map_err(|_| GpuError::NoDriver)?;
        let wanted = Self::descriptor(adapter.limits());
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
        Ok(Self::new(device, queue, &adapter.get_info()))
    }

    /// Whether the processor stands in for a graphics card.
    pub fn is_software(&self) -> bool {
        self.software
    }

    /// The most pixels along a picture's side.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    /// An empty texture with no mipmaps.
    pub(crate) fn texture(
        &self,
        label: &str,
        size: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let descriptor = texture_descriptor(label, size, format, usage);
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    /// A texture to sample, from its mipmaps laid end to end.
    pub(crate) fn filled_texture(
        &self,
        size: [u32; 2],
        format: wgpu::TextureFormat,
        mip_level_count: u32,
        bytes: &[u8],
    ) -> wgpu::TextureView {
        use wgpu::util::DeviceExt;
        let plain = texture_descriptor("image", size, format, wgpu::TextureUsages::TEXTURE_BINDING);
        let descriptor = wgpu::TextureDescriptor { mip_level_count, ..plain };
        self.device
            .create_texture_with_data(&self.queue, &descriptor, Default::default(), bytes)
            .create_view(&Default::default())
    }

    /// A buffer that holds these values.
    pub(crate) fn buffer<T: bytemuck::Pod>(
        &self,
        usage: wgpu::BufferUsages,
        values: &[T],
    ) -> wgpu::Buffer {
        use wgpu::util::{BufferInitDescriptor, DeviceExt};
        let contents = bytemuck::cast_slice(values);
        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    /// Binds resources in the order given.
    pub(crate) fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = (0..)
            .zip(resources)
            .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout, entries: &entries };
        self.device.create_bind_group(&descriptor)
    }
}

fn texture_descriptor(
    label: &str,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weakest_adapter_has_all_that_is_asked_for_and_a_strong_one_keeps_its_resolution() {
        let (weak, strong) = (wgpu::Limits::downlevel_webgl2_defaults(), wgpu::Limits::default());
        assert!(Gpu::descriptor(weak.clone()).required_limits.check_limits(&weak));
        let asked = Gpu::descriptor(strong.clone()).required_limits;
        assert_eq!(asked.max_texture_dimension_2d, strong.max_texture_dimension_2d);
        assert_eq!(asked.max_storage_buffers_per_shader_stage, 0);
    }
}
