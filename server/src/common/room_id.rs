//! The name of a room, which is also the secret in its invitation.

use std::{fmt, str::FromStr};

use sha2::{Digest, Sha256};
use uuid::{Uuid, fmt::Simple};

#[derive(Debug, PartialEq, Eq)]
pub struct NotARoomId;

/// A random UUID. It is written without hyphens and read in any letter case, so that it survives
/// chat apps and fits a QR code's compact upper-case mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RoomId(Uuid);

impl RoomId {
    pub fn random() -> RoomId {
        RoomId(Uuid::new_v4())
    }

    /// As hard to guess as `secret` is.
    pub fn derived_from(secret: &str) -> RoomId {
        let hash: [u8; 32] = Sha256::digest(secret).into();
        RoomId(Uuid::from_bytes(std::array::from_fn(|place| hash[place])))
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.simple().fmt(out)
    }
}

impl FromStr for RoomId {
    type Err = NotARoomId;

    fn from_str(text: &str) -> Result<RoomId, NotARoomId> {
        match Uuid::try_parse(text) {
            Ok(uuid) if text.len() == Simple::LENGTH => Ok(RoomId(uuid)),
            _ => Err(NotARoomId),
        }
    }
}
