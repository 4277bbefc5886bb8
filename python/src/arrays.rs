//! Results as numpy arrays.

use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

pub type Row<'py, T> = Bound<'py, PyArray1<T>>;
pub type Rows<'py, T> = Bound<'py, PyArray2<T>>;

/// A new array of `rows`, each `width` long.
pub fn stack<T: Element + Copy>(
    py: Python<'_>,
    rows: impl Iterator<Item: AsRef<[T]>>,
    width: usize,
) -> PyResult<Rows<'_, T>> {
    let mut values: Vec<T> = Vec::new();
    rows.for_each(|row| values.extend_from_slice(row.as_ref()));
    let shape = [values.len() / width, width];
    PyArray1::from_vec(py, values).reshape(shape)
}
