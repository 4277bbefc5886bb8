//! The cards and the engine, through the public interface.

mod cards;
mod invariants;
mod redeal;
