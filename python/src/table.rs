//! The command language.

use pyo3::prelude::*;
use uno::HostedTable;

use crate::calls::{Held, Runner};
use crate::task::rule_set;

#[pyclass(module = "uno_repl._native")]
pub struct Table {
    table: Held<HostedTable>,
    runner: Runner,
}

#[pymethods]
impl Table {
    #[new]
    fn new(set: &str, seed: Option<u64>) -> PyResult<Self> {
        let table = HostedTable::new(uno::Table::new(rule_set(set)?, seed).in_memory());
        // One command can have the bots play a whole match.
        let runner = Runner { interrupt: table.interrupt().clone(), is_slow: true };
        Ok(Self { table: Held::new(table), runner })
    }

    fn answer(&mut self, py: Python<'_>, line: &str) -> PyResult<String> {
        let table = self.table.get();
        self.runner.run(py, || table.answer(line))
    }

    fn saved_game(&mut self) -> String {
        self.table.get().table().saved_game()
    }
}
