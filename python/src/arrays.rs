//! Results as numpy arrays.

use std::borrow::Borrow;

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

pub type Row<'py, T> = Bound<'py, PyArray1<T>>;
pub type Rows<'py, T> = Bound<'py, PyArray2<T>>;

/// A new array of `rows`, each `width` long.
pub fn stack<T: Element + Copy>(
    py: Python<'_>,
    rows: impl Iterator<Item: Borrow<[T]>>,
    width: usize,
) -> PyResult<Rows<'_, T>> {
    let values: Vec<T> = rows.collect::<Vec<_>>().concat();
    let shape = [values.len() / width, width];
    PyArray1::from_vec(py, values).reshape(shape)
}
