//! `uno_repl._native`: the library's types as Python classes. It holds no rules, and `_native.pyi` has its types.

mod arrays;
mod batch;
mod bot;
mod calls;
mod evaluation;
mod single;
mod table;
mod task;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::PyBatch;
    #[pymodule_export]
    use crate::bot::PyBotClient;
    #[pymodule_export]
    use crate::evaluation::PyEvaluation;
    #[pymodule_export]
    use crate::single::{PyEnv, PyPosition};
    #[pymodule_export]
    use crate::table::PyTable;
    #[pymodule_export]
    use crate::task::PyTask;

    #[pymodule_export]
    const LAYOUT_VERSION: u32 = uno::env::Layout::VERSION;
    #[pymodule_export]
    const HIGHEST: f32 = uno::env::Layout::HIGHEST;
    #[pymodule_export]
    const MAX_GAMES: usize = uno::env::MAX_GAMES;
}
