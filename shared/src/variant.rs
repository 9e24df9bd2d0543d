//! How a move plays out.

use std::{fmt, str::FromStr};

/// All that the rules say about a move. It can hold only rules that go together.
///
/// As text it is `standard`, `empty` or `avalanche`.
// The rules, in `sowing.rs` and in the solver's `board.rs` and `fill.rs`, match on it with no
// wildcard, so that a new rule stops the build there. A book or a list names the variants that it
// was made for, and a new one goes without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Kalah, with its house rules.
    #[non_exhaustive]
    Kalah {
        /// When the last seed captures.
        capture: Capture,
    },
    /// A last seed that falls among others lifts them all, and the sowing goes on. Nothing is
    /// captured.
    Avalanche,
}

/// How a move is sown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum SowingRule {
    /// One pit is sown.
    #[default]
    Single,
    /// The sowing goes on from any pit with seeds that it ends in.
    Avalanche,
}

/// What happens when the last seed falls in an empty pit of the mover's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Capture {
    /// The last seed is banked with those of the facing pit. If that pit is empty, the seed stays.
    #[default]
    Standard,
    /// The last seed is banked even when the facing pit is empty.
    Empty,
}

/// Why a name, or a mix of rules, is no variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoSuchVariant {
    /// No variant has that name.
    #[error("the rule is standard, empty or avalanche")]
    Name,
    /// Avalanche was asked for with a house rule for captures.
    #[error("an avalanche `sowing` captures nothing, so `capture` cannot be empty")]
    AvalancheCaptures,
}

impl Variant {
    /// The classic game.
    pub const STANDARD: Variant = Variant::Kalah {
        capture: Capture::Standard,
    };
    /// Kalah with [`Capture::Empty`].
    pub const EMPTY_CAPTURE: Variant = Variant::Kalah {
        capture: Capture::Empty,
    };
    /// Every variant.
    pub const ALL: [Variant; 3] = [Self::STANDARD, Self::EMPTY_CAPTURE, Self::Avalanche];

    /// The variant with these rules, if they go together. A rule that a sowing has no use for must
    /// be at its default.
    pub fn new(sowing: SowingRule, capture: Capture) -> Result<Variant, NoSuchVariant> {
        match (sowing, capture) {
            (SowingRule::Single, capture) => Ok(Variant::Kalah { capture }),
            (SowingRule::Avalanche, Capture::Standard) => Ok(Variant::Avalanche),
            (SowingRule::Avalanche, _) => Err(NoSuchVariant::AvalancheCaptures),
        }
    }

    /// The rules from which [`Variant::new`] makes it.
    pub const fn parts(self) -> (SowingRule, Capture) {
        match self {
            Variant::Kalah { capture } => (SowingRule::Single, capture),
            Variant::Avalanche => (SowingRule::Avalanche, Capture::Standard),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Variant::STANDARD => "standard",
            Variant::EMPTY_CAPTURE => "empty",
            Variant::Avalanche => "avalanche",
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Variant {
    type Err = NoSuchVariant;

    fn from_str(text: &str) -> Result<Variant, NoSuchVariant> {
        let found = Variant::ALL.into_iter().find(|each| each.name() == text);
        found.ok_or(NoSuchVariant::Name)
    }
}
