//! Another node, as far as PostgreSQL can tell.

use sqlx::postgres::PgListener;

use super::{Database, in_time};

pub struct StandIn(PgListener);

impl StandIn {
    /// It has a spectator in `room`. With an `id` like the first release's, it has no channel of its own.
    pub async fn for_a_node(database: &Database, id: &str, room: &str) -> StandIn {
        let mut listener = PgListener::connect(&database.url).await.unwrap();
        listener.listen("mancala").await.unwrap();
        if id.starts_with("mancala_") {
            listener.listen(id).await.unwrap();
        }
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
