//! Reading numbers out of glTF's buffers.

use gltf::json::accessor::ComponentType;
use gltf::json::buffer::View;
use gltf::json::validation::{Checked, USize64};
use gltf::json::{Accessor, Index};

use super::Document;
use crate::budget::check_triangles;

/// A value from one of the format's lists.
pub(super) fn valid<T: Copy>(value: Checked<T>, what: &str) -> Result<T, String> {
    match value {
        Checked::Valid(value) => Ok(value),
        Checked::Invalid => Err(format!("it has an unknown {what}")),
    }
}

fn size(size: USize64) -> usize {
    usize::try_from(size.0).unwrap_or(usize::MAX)
}

/// How the elements of an accessor are stored.
#[derive(Clone, Copy)]
struct Layout {
    component: ComponentType,
    components: usize,
    normalized: bool,
}

impl Layout {
    fn decode(self, bytes: &[u8]) -> f32 {
        let mut word = [0; 4];
        word[..bytes.len()].copy_from_slice(bytes);
        let bits = u32::from_le_bytes(word);
        let (value, full) = match self.component {
            ComponentType::I8 => (f32::from(bits as i8), 127.0),
            ComponentType::U8 => (bits as f32, 255.0),
            ComponentType::I16 => (f32::from(bits as i16), 32_767.0),
            ComponentType::U16 => (bits as f32, 65_535.0),
            // Only indices are this wide, and any that is in range is exact as a float.
            ComponentType::U32 => return bits as f32,
            ComponentType::F32 => return f32::from_bits(bits),
        };
        if self.normalized { (value / full).max(-1.0) } else { value }
    }
}

impl Document {
    /// The bytes of a buffer view.
    pub(super) fn view(&self, index: Index<View>) -> Result<&[u8], String> {
        let view = self.get(index)?;
        let buffer = self.buffers.get(view.buffer.value());
        let rest = buffer.and_then(|buffer| buffer.get(view.byte_offset.map_or(0, size)..));
        let bytes = rest.and_then(|rest| rest.get(..size(view.byte_length)));
        bytes.ok_or_else(|| format!("view {index} reaches past the end of its buffer"))
    }

    /// The first `N` components of each element of an accessor.
    pub(super) fn read<const N: usize>(
        &self,
        index: Index<Accessor>,
    ) -> Result<Vec<[f32; N]>, String> {
        let accessor = self.get(index)?;
        let count = size(accessor.count);
        check_triangles(count.div_ceil(3))?;
        let layout = Layout {
            component: valid(accessor.component_type, "component type")?.0,
            components: valid(accessor.type_, "accessor type")?.multiplicity(),
            normalized: accessor.normalized,
        };
        if layout.components < N {
            return Err(format!("accessor {index} should have {N} numbers to an element"));
        }
        let offset = accessor.byte_offset.unwrap_or_default();
        let mut elements = match accessor.buffer_view {
            Some(view) => self.elements(view, offset, count, layout)?,
            None => vec![[0.0; N]; count],
        };
        self.apply_sparse(accessor, layout, &mut elements)?;
        if !elements.as_flattened().iter().all(|number| number.is_finite()) {
            return Err(format!("accessor {index} holds a value that is not a finite number"));
        }
        Ok(elements)
    }

    /// Overwrites the elements that a sparse accessor lists.
    fn apply_sparse<const N: usize>(
        &self,
        accessor: &Accessor,
        layout: Layout,
        elements: &mut [[f32; N]],
    ) -> Result<(), String> {
        let Some(sparse) = &accessor.sparse else { return Ok(()) };
        let (indices, values) = (&sparse.indices, &sparse.values);
        let count = size(sparse.count).min(elements.len());
        let component = valid(indices.component_type, "component type")?.0;
        let of_indices = Layout { component, components: 1, normalized: false };
        let indices = self.elements(indices.buffer_view, indices.byte_offset, count, of_indices)?;
        let values = self.elements(values.buffer_view, values.byte_offset, count, layout)?;
        for ([index], value) in indices.into_iter().zip(values) {
            *elements.get_mut(index as usize).ok_or("a sparse index is out of range")? = value;
        }
        Ok(())
    }

    fn elements<const N: usize>(
        &self,
        view: Index<View>,
        offset: USize64,
        count: usize,
        layout: Layout,
    ) -> Result<Vec<[f32; N]>, String> {
        let width = layout.component.size();
        let stride = self.get(view)?.byte_stride.map_or(0, |stride| stride.0);
        let stride = stride.max(width * layout.components);
        let bytes = self.view(view)?.get(size(offset)..).unwrap_or_default();
        let element = |i: usize| {
            let bytes = bytes.get(i.checked_mul(stride)?..)?.get(..N * width)?;
            Some(std::array::from_fn(|c| layout.decode(&bytes[c * width..][..width])))
        };
        let elements: Option<_> = (0..count).map(element).collect();
        elements.ok_or_else(|| format!("view {view} is too short for the {count} values in it"))
    }
}
