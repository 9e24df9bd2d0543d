//! Another node, as far as PostgreSQL can tell.

use sqlx::postgres::PgListener;

use super::{Database, in_time};

pub struct StandIn(PgListener);

impl StandIn {
    /// It has a spectator in `room`.
    pub async fn for_a_node(database: &Database, room: &str) -> StandIn {
        let id = "mancala_other";
        let mut listener = PgListener::connect(&database.url).await.unwrap();
        listener.listen_all(["mancala", id]).await.unwrap();
        let arrival = format!(
            "INSERT INTO leases VALUES ('{id}', '{id}', now() + interval '1 hour');
             INSERT INTO presence VALUES ('{room}', '', '{id}')"
        );
        database.execute(&arrival).await;
        StandIn(listener)
    }

    /// The next that names any room.
    pub async fn next_announcement(&mut self) -> String {
        loop {
            let announcement = in_time(self.0.recv()).await.unwrap();
            match announcement.payload().split_once(' ').unwrap().1 {
                "" | "*" => {}
                rooms => return rooms.to_owned(),
            }
        }
    }
}
