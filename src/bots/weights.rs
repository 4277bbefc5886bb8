//! The trained networks. `uno train` writes their files.

use super::features::{MoveFeatures, SituationFeatures};
use super::policy::network::{Network, Weights};
use super::search::critic::Critic;

/// The network of `hard` for a plain round.
pub(crate) type Small<'a> = Network<'a, { SituationFeatures::CORE }, { MoveFeatures::CORE }, 16, 8>;
/// The network of `expert` for a plain round.
pub(crate) type Large<'a> = Network<'a, { SituationFeatures::PLAIN }, { MoveFeatures::PLAIN }, 64, 32>;
/// A network for any rules, which also knows the scores.
type General<'a, const H: usize, const G: usize> =
    Network<'a, { SituationFeatures::ALL }, { MoveFeatures::ALL }, H, G>;
pub(crate) type SmallGeneral<'a> = General<'a, 32, 16>;
pub(crate) type LargeGeneral<'a> = General<'a, 64, 32>;

macro_rules! built_in {
    ($($name:ident: $network:ident = $file:literal;)+) => {
        $(pub(crate) static $name: $network<'static> = {
            static WEIGHTS: Weights<{ $network::SIZE }> =
                Weights::decode(include_bytes!(concat!("weights/", $file, ".bin")));
            Network::new(&WEIGHTS.0)
        };)+

        /// The name of each network's file, without its ending, and the weights in it.
        #[cfg(feature = "train")]
        pub(crate) fn files() -> Vec<(&'static str, &'static [f32])> {
            vec![$(($file, $name.weights)),+]
        }
    };
}

built_in! {
    HARD: Small = "hard";
    HARD_GENERAL: SmallGeneral = "hard-general";
    EXPERT: Large = "expert";
    EXPERT_DUEL: Large = "expert-duel";
    EXPERT_GENERAL: LargeGeneral = "expert-general";
    CRITIC: Critic = "critic";
    CRITIC_DUEL: Critic = "critic-duel";
}
