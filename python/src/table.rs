//! The command language.

use pyo3::prelude::*;
use uno::HostedTable;

use crate::calls::{CallRunner, Held};
use crate::task::rule_set;

#[pyclass(name = "Table", module = "uno_repl._native")]
pub struct PyTable {
    table: Held<HostedTable>,
    runner: CallRunner,
}

#[pymethods]
impl PyTable {
    #[new]
    fn new(set: &str, seed: Option<u64>) -> PyResult<Self> {
        let table = HostedTable::new(uno::Table::new(rule_set(set)?, seed).in_memory());
        // One command can have the bots play a whole match.
        let runner = CallRunner { interrupt: table.interrupt().clone(), is_slow: true };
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
