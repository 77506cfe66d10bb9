//! Reading numbers out of glTF's buffers.

use super::schema::{Accessor, Whole};
use super::{Document, get};
use crate::budget::check_triangles;

/// The type of one number.
#[derive(Clone, Copy)]
enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn of(code: Whole) -> Result<Self, String> {
        Ok(match code.0 {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return Err(format!("it has an unknown component type, {code}")),
        })
    }

    fn bytes(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }
}

/// How the elements of an accessor are stored.
#[derive(Clone, Copy)]
struct Layout {
    component: Component,
    components: usize,
    normalized: bool,
}

impl Layout {
    fn of(accessor: &Accessor) -> Result<Self, String> {
        let components = match accessor.kind.as_str() {
            "SCALAR" => 1,
            "VEC2" => 2,
            "VEC3" => 3,
            "VEC4" | "MAT2" => 4,
            "MAT3" => 9,
            "MAT4" => 16,
            other => return Err(format!("it has an unknown accessor type, `{other:.20}`")),
        };
        let component = Component::of(accessor.component_type)?;
        Ok(Self { component, components, normalized: accessor.normalized })
    }

    fn decode(self, bytes: &[u8]) -> f32 {
        let mut word = [0; 4];
        word[..bytes.len()].copy_from_slice(bytes);
        let bits = u32::from_le_bytes(word);
        let (value, full) = match self.component {
            Component::I8 => (f32::from(bits as i8), 127.0),
            Component::U8 => (bits as f32, 255.0),
            Component::I16 => (f32::from(bits as i16), 32_767.0),
            Component::U16 => (bits as f32, 65_535.0),
            // Only indices are this wide, and any that is in range is exact as a float.
            Component::U32 => return bits as f32,
            Component::F32 => return f32::from_bits(bits),
        };
        if self.normalized { (value / full).max(-1.0) } else { value }
    }
}

impl Document {
    pub(super) fn accessor(&self, index: Whole) -> Result<&Accessor, String> {
        get(&self.root.accessors, index, "accessor")
    }

    /// The bytes of a buffer view.
    pub(super) fn view(&self, index: Whole) -> Result<&[u8], String> {
        let view = get(&self.root.buffer_views, index, "view")?;
        let buffer = get(&self.buffers, view.buffer, "buffer")?.as_ref().map_err(String::clone)?;
        let rest = buffer.get(view.byte_offset.unwrap_or_default().0..);
        let bytes = rest.and_then(|rest| rest.get(..view.byte_length.0));
        bytes.ok_or_else(|| format!("view {index} reaches past the end of its buffer"))
    }

    /// The first `N` components of each element of an accessor, which must all be finite.
    pub(super) fn read<const N: usize>(&self, index: Whole) -> Result<Vec<[f32; N]>, String> {
        let elements = self.read_any(index)?;
        if !elements.as_flattened().iter().all(|number| number.is_finite()) {
            return Err(format!("accessor {index} holds a value that is not a finite number"));
        }
        Ok(elements)
    }

    /// As [`Self::read`], whether or not the numbers are finite.
    pub(super) fn read_any<const N: usize>(&self, index: Whole) -> Result<Vec<[f32; N]>, String> {
        let accessor = self.accessor(index)?;
        let (count, layout) = (accessor.count.0, Layout::of(accessor)?);
        check_triangles(count.div_ceil(3))?;
        if layout.components < N {
            return Err(format!("accessor {index} should have {N} numbers to an element"));
        }
        let mut elements = match accessor.buffer_view {
            Some(view) => self.elements(view, accessor.byte_offset, count, layout)?,
            None => vec![[0.0; N]; count],
        };
        self.apply_sparse(accessor, layout, &mut elements)?;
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
        let count = sparse.count.0.min(elements.len());
        let code = indices.component_type.ok_or("sparse indices have no component type")?;
        let of_indices =
            Layout { component: Component::of(code)?, components: 1, normalized: false };
        let indices = self.elements(indices.buffer_view, indices.byte_offset, count, of_indices)?;
        let values = self.elements(values.buffer_view, values.byte_offset, count, layout)?;
        for ([index], value) in indices.into_iter().zip(values) {
            *elements.get_mut(index as usize).ok_or("a sparse index is out of range")? = value;
        }
        Ok(())
    }

    fn elements<const N: usize>(
        &self,
        view: Whole,
        offset: Option<Whole>,
        count: usize,
        layout: Layout,
    ) -> Result<Vec<[f32; N]>, String> {
        let width = layout.component.bytes();
        let stride = get(&self.root.buffer_views, view, "view")?.byte_stride.unwrap_or_default();
        let stride = stride.0.max(width * layout.components);
        let bytes = self.view(view)?.get(offset.unwrap_or_default().0..).unwrap_or_default();
        let element = |i: usize| {
            let bytes = bytes.get(i.checked_mul(stride)?..)?.get(..N * width)?;
            Some(std::array::from_fn(|c| layout.decode(&bytes[c * width..][..width])))
        };
        let elements: Option<_> = (0..count).map(element).collect();
        elements.ok_or_else(|| format!("view {view} is too short for the {count} values in it"))
    }
}
