//! The trained networks. `uno train` writes their files.

use super::critic::Critic;
use super::features::{MoveFeatures, SituationFeatures};
use super::network::{Network, Weights};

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
    ($($name:ident: $network:ident = $file:literal;)+) => {$(
        pub(crate) static $name: $network<'static> = {
            static WEIGHTS: Weights<{ $network::SIZE }> = Weights::decode(include_bytes!($file));
            Network::new(&WEIGHTS.0)
        };
    )+};
}

built_in! {
    HARD: Small = "weights/hard.bin";
    HARD_GENERAL: SmallGeneral = "weights/hard-general.bin";
    EXPERT: Large = "weights/expert.bin";
    EXPERT_DUEL: Large = "weights/expert-duel.bin";
    EXPERT_GENERAL: LargeGeneral = "weights/expert-general.bin";
    CRITIC: Critic = "weights/critic.bin";
    CRITIC_DUEL: Critic = "weights/critic-duel.bin";
}
