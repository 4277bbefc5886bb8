//! Games as a learner meets them: numbered actions, flat observations and rewards.
//!
//! A [`Task`] says what is played, and fixes the [`Actions`] and the [`Layout`] of an observation.
//!
//! | To | Use |
//! |---|---|
//! | decide for every seat of one game, or search from it | [`Position`] |
//! | play one seat against built-in bots | [`Env`] |
//! | step many games at once | [`Batch`] |
//! | measure a policy | [`Evaluation`] |
//! | seat a policy at a table | [`PolicyBot`] |
//!
//! ```
//! use uno::env::{Batch, Task};
//! use uno::{BotKind, Interrupt, RuleSet, Rules};
//!
//! let task = Task::new(Rules::new(RuleSet::Official), 2)?;
//! let mut batch = Batch::new(&task, Some(&[BotKind::Basic]), 64, &Interrupt::default())?;
//! let mut observations = vec![0.0; 64 * task.layout().size()];
//! let mut masks = vec![0; 64 * task.actions().count()];
//! batch.reset(1, &mut observations, &mut masks)?;
//! for _ in 0..100 {
//!     let first_open = |mask: &[i8]| mask.iter().take_while(|&&open| open == 0).count() as i64;
//!     let actions: Vec<i64> = masks.chunks(task.actions().count()).map(first_open).collect();
//!     batch.step(&actions, &mut observations, &mut masks)?;
//! }
//! assert!(batch.step(&[-1; 64], &mut observations, &mut masks).is_err());
//! # Ok::<(), uno::env::EnvError>(())
//! ```

mod actions;
mod batch;
mod episode;
mod error;
mod evaluation;
mod history;
mod layout;
mod opponents;
mod policy_bot;
mod position;
mod sharing;
mod single;
mod task;

pub use actions::Actions;
pub use batch::{Batch, MAX_GAMES, Report};
pub use episode::{Ending, Episode, Outcome};
pub use error::EnvError;
pub use evaluation::Evaluation;
pub use layout::Layout;
pub use policy_bot::PolicyBot;
pub use position::Position;
pub use single::Env;
pub use task::{Reward, Task};
