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
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::bot::BotClient;
    #[pymodule_export]
    use crate::evaluation::Evaluation;
    #[pymodule_export]
    use crate::single::{Env, Position};
    #[pymodule_export]
    use crate::table::Table;
    #[pymodule_export]
    use crate::task::Task;

    #[pymodule_export]
    const LAYOUT_VERSION: u32 = uno::env::Layout::VERSION;
    #[pymodule_export]
    const HIGHEST: f32 = uno::env::Layout::HIGHEST;
    #[pymodule_export]
    const MAX_GAMES: usize = uno::env::MAX_GAMES;
}
