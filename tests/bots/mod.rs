//! The built-in bots, through the public interface: honest, repeatable, legal and strong.

mod choices;
mod honesty;
mod kinds;
mod legality;
mod pace;
mod strength;
mod support;
