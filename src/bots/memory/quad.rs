//! One number for each colour, and arithmetic on all four at once.

use std::array::from_fn;
use std::ops::{Add, Index, IndexMut, Mul, Sub};

use crate::game::cards::Color;

/// A number for each colour, in card order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(16))]
pub(crate) struct Quad(pub [f32; 4]);

/// The smaller number. [`f32::min`] is slower, as it provides for NaN.
#[inline(always)]
pub(crate) fn min(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// The larger number.
#[inline(always)]
pub(crate) fn max(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

/// 1 if `condition` holds, and otherwise 0.
#[inline(always)]
pub(crate) fn flag(condition: bool) -> f32 {
    f32::from(u8::from(condition))
}

impl Quad {
    pub const ZERO: Self = Self([0.0; 4]);
    pub const ONE: Self = Self([1.0; 4]);

    /// 1 for `color` and 0 for the others.
    #[inline(always)]
    pub fn only(color: Color) -> Self {
        const UNITS: [[f32; 4]; 4] = [[1., 0., 0., 0.], [0., 1., 0., 0.], [0., 0., 1., 0.], [0., 0., 0., 1.]];
        Self(UNITS[color as usize])
    }

    #[inline(always)]
    pub fn map(self, f: impl Fn(f32) -> f32) -> Self {
        Self(from_fn(|lane| f(self.0[lane])))
    }

    /// Each number brought within 0 to 1: of a count, whether there is any.
    #[inline(always)]
    pub fn any(self) -> Self {
        self.map(|count| min(max(count, 0.0), 1.0))
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        (self.0[0] + self.0[2]) + (self.0[1] + self.0[3])
    }

    /// [`Quad::sum`], four times over.
    #[inline(always)]
    pub fn sum_in_each_lane(self) -> Self {
        let [red, yellow, blue, green] = self.0;
        let pairs = self + Self([blue, green, red, yellow]);
        let [even, odd, ..] = pairs.0;
        pairs + Self([odd, even, odd, even])
    }

    #[inline(always)]
    pub fn most(self) -> f32 {
        max(max(self.0[0], self.0[2]), max(self.0[1], self.0[3]))
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident),+) => {$(
        impl $operator for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| self.0[lane].$method(other.0[lane])))
            }
        }

        impl $operator<f32> for Quad {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                self.map(|number| number.$method(other))
            }
        }
    )+};
}

lanewise!(Add add, Sub sub, Mul mul);

impl Index<Color> for Quad {
    type Output = f32;

    #[inline(always)]
    fn index(&self, color: Color) -> &f32 {
        &self.0[color as usize]
    }
}

impl IndexMut<Color> for Quad {
    #[inline(always)]
    fn index_mut(&mut self, color: Color) -> &mut f32 {
        &mut self.0[color as usize]
    }
}
