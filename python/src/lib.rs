//! `uno_repl._native`: the library's types as Python classes. It holds no rules, and `_native.pyi` has its types.

mod arrays;
mod batch;
mod bot;
mod calls;
mod evaluation;
mod single;
mod table;
mod task;

// Python aligns an object to 16 bytes, so a class that needs more would be misplaced in it.
const _: () = {
    assert!(align_of::<(batch::PyBatch, bot::PyBotClient, evaluation::PyEvaluation, single::PyEnv)>() <= 16);
    assert!(align_of::<(single::PyPosition, table::PyTable, task::PyTask)>() <= 16);
};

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
