//! How much one address, one socket, one room and the whole server may take.

mod capacity;
mod client;
mod guesses;
mod limit;
mod settings;
mod tally;

use std::{net::IpAddr, num::NonZeroU32, sync::Arc, time::Duration};

use governor::{
    DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock,
};
use tokio::time::sleep;

use crate::common::RoomId;
use capacity::Capacity;
pub use client::{Client, TrustedProxies};
use guesses::Guesses;
pub use limit::Limit;
pub use settings::LimitSettings;
pub use tally::Place;
use tally::Tally;

/// A browser loads the page over several connections, besides the one for its socket.
const CONNECTIONS_PER_SOCKET: u32 = 8;
/// How often an address that may make no more rooms can still ask for one that it has made.
const REPEATS: Quota =
    Quota::per_second(NonZeroU32::new(10).unwrap()).allow_burst(NonZeroU32::new(100).unwrap());
/// How often addresses that have stopped making rooms are forgotten.
const TIDY_INTERVAL: Duration = Duration::from_secs(60);

pub struct Limits {
    pub proxies: TrustedProxies,
    pub max_connections: u32,
    pub guesses: Guesses,
    pub spectators: Arc<Tally<RoomId>>,
    /// A socket to a room takes one of these besides its places as a socket.
    pub room_sockets_by_client: Arc<Tally<Client>>,
    sockets: Arc<Tally<()>>,
    sockets_by_client: Arc<Tally<Client>>,
    connections_by_client: Arc<Tally<Client>>,
    new_rooms: Option<DefaultKeyedRateLimiter<Client>>,
    new_tournaments: Option<DefaultKeyedRateLimiter<Client>>,
    repeats: Option<DefaultKeyedRateLimiter<Client>>,
    messages_per_second: Option<NonZeroU32>,
}

impl Limits {
    pub fn new(settings: LimitSettings) -> Limits {
        let capacity = Capacity::claim(settings.max_sockets.get());
        let unless_lifted = |limit| (!settings.no_rate_limits).then_some(limit);
        let per_address = unless_lifted(settings.max_sockets_per_address);
        let connections = per_address.map_or(u32::MAX, |sockets| {
            (sockets.get() * CONNECTIONS_PER_SOCKET).min(capacity.from_one_address)
        });
        let three_quarters = capacity.sockets - capacity.sockets / 4;
        let sockets_per_address = |times: u32| {
            let cap = per_address.map_or(u32::MAX, |own| (times * own.get()).min(three_quarters));
            Tally::new(cap, "sockets from one address")
        };
        Limits {
            proxies: TrustedProxies(settings.trusted_proxies),
            max_connections: capacity.connections,
            sockets: Tally::new(capacity.sockets, "sockets on this server"),
            // A tournament's player has a socket to it besides the one to their room.
            sockets_by_client: sockets_per_address(2),
            room_sockets_by_client: sockets_per_address(1),
            connections_by_client: Tally::new(connections, "connections from one address"),
            spectators: Tally::new(settings.max_spectators, "spectators in a room"),
            new_rooms: unless_lifted(settings.max_rooms_per_minute)
                .map(|rooms| RateLimiter::keyed(Quota::per_minute(rooms))),
            new_tournaments: unless_lifted(settings.max_tournaments_per_hour)
                .map(|tournaments| RateLimiter::keyed(Quota::per_hour(tournaments))),
            guesses: Guesses::new(settings.no_rate_limits),
            repeats: (!settings.no_rate_limits).then(|| RateLimiter::keyed(REPEATS)),
            messages_per_second: unless_lifted(settings.max_messages_per_second),
        }
    }

    pub fn max_sockets(&self) -> u32 {
        self.sockets.limit.0
    }

    /// A trusted proxy needs no place, since it connects for everyone.
    pub fn admit_connection(&self, peer: IpAddr) -> Result<Option<Place<Client>>, Limit> {
        if self.proxies.include(peer) {
            return Ok(None);
        }
        self.connections_by_client.take(peer.into()).map(Some)
    }

    pub fn admit_socket(&self, client: Client) -> Result<(Place<Client>, Place<()>), Limit> {
        Ok((self.sockets_by_client.take(client)?, self.sockets.take(())?))
    }

    /// A refusal comes with the time until `client` may make another room.
    pub fn admit_room(&self, client: Client) -> Result<(), (Limit, Duration)> {
        admit(
            &self.new_rooms,
            client,
            "new rooms a minute from one address",
        )
    }

    pub fn admit_tournament(&self, client: Client) -> Result<(), (Limit, Duration)> {
        let what = "new tournaments an hour from one address";
        admit(&self.new_tournaments, client, what)
    }

    /// Whether `client` may have the database searched for what its key has made.
    pub fn admit_repeat(&self, client: Client) -> bool {
        let limiter = self.repeats.as_ref();
        limiter.is_none_or(|limiter| limiter.check_key(&client).is_ok())
    }

    pub fn message_rate(&self) -> Option<MessageRate> {
        self.messages_per_second.map(MessageRate::new)
    }

    /// Never returns.
    pub async fn keep_tidy(&self) {
        loop {
            sleep(TIDY_INTERVAL).await;
            self.guesses.tidy();
            for limiter in [&self.new_rooms, &self.new_tournaments, &self.repeats]
                .into_iter()
                .flatten()
            {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

fn admit(
    limiter: &Option<DefaultKeyedRateLimiter<Client>>,
    client: Client,
    what: &'static str,
) -> Result<(), (Limit, Duration)> {
    let Some(limiter) = limiter else {
        return Ok(());
    };
    limiter.check_key(&client).map_err(|refused| {
        let limit = Limit(refused.quota().burst_size().get(), what);
        (limit, refused.wait_time_from(limiter.clock().now()))
    })
}

/// One socket's allowance of messages. It shares nothing, so checking it takes no lock.
pub struct MessageRate {
    limiter: DefaultDirectRateLimiter,
    per_second: u32,
}

impl MessageRate {
    pub fn new(per_second: NonZeroU32) -> MessageRate {
        let burst = per_second.saturating_add(per_second.get() * 3 / 2);
        MessageRate {
            limiter: RateLimiter::direct(Quota::per_second(per_second).allow_burst(burst)),
            per_second: per_second.get(),
        }
    }

    pub fn exceeded(&self) -> Option<Limit> {
        let refused = self.limiter.check().is_err();
        refused.then_some(Limit(self.per_second, "messages a second on one socket"))
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};
    use tokio::time::timeout;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn an_address_is_forgotten_once_its_allowance_is_whole_again() {
        let command = LimitSettings::augment_args(Command::new("test"));
        let matches = command.get_matches_from(["test", "--max-rooms-per-minute=100000000"]);
        let limits = Limits::new(LimitSettings::from_arg_matches(&matches).unwrap());
        let remembered = || limits.new_rooms.as_ref().unwrap().len();
        let client = IpAddr::from([192, 0, 2, 1]).into();
        limits.admit_room(client).unwrap();
        assert_eq!(remembered(), 1);
        // The limiter reads the real clock, on which this allowance takes a microsecond to refill.
        std::thread::sleep(Duration::from_millis(1));
        let _ = timeout(TIDY_INTERVAL * 2, limits.keep_tidy()).await;
        assert_eq!(remembered(), 0);
    }
}
