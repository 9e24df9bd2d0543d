//! A tournament that the boss has made, and what its players do.

use serde_json::{Value, json};

use super::{Answer, KIM, SAM, Server, Socket};

pub const BOSS: &str = "boss-boss-boss-boss-boss";

pub struct Cup<'a> {
    pub server: &'a Server,
    pub path: String,
}

impl Cup<'_> {
    pub async fn new(server: &Server, mut request: Value) -> Cup<'_> {
        request["key"] = BOSS.into();
        let made = server.post("/api/tournaments", request).await;
        assert_eq!(made.status, 201, "{}", made.text());
        let path = format!(
            "/api/tournaments/{}",
            made.json()["tournament"].as_str().unwrap()
        );
        Cup { server, path }
    }

    pub fn on<'a>(&self, server: &'a Server) -> Cup<'a> {
        let path = self.path.clone();
        Cup { server, path }
    }

    pub async fn post(&self, action: &str, key: &str, mut body: Value) -> Answer {
        body["key"] = key.into();
        self.server
            .post(&format!("{}/{action}", self.path), body)
            .await
    }

    pub async fn order(&self, action: &str, body: Value) {
        let answer = self.post(action, BOSS, body).await;
        assert_eq!(answer.status, 204, "{}", answer.text());
    }

    pub async fn state(&self) -> Value {
        self.server.get(&self.path).await.json()
    }

    pub async fn listen(&self, key: Option<&str>) -> Socket {
        let mut socket = Socket::connect(self.server, &format!("{}/socket", self.path)).await;
        socket.send(json!({"type": "hello", "key": key})).await;
        socket.state().await;
        socket
    }

    pub async fn enter(&self, key: &str, name: &str) -> Socket {
        let joined = self.post("join", key, json!({"name": name})).await;
        assert_eq!(joined.status, 200, "{}", joined.text());
        self.listen(Some(key)).await
    }

    /// Started, with Sam and Kim in its first game.
    pub async fn begun(server: &Server) -> (Cup<'_>, [Socket; 2], String) {
        let cup = Cup::new(server, json!({})).await;
        let mut players = [cup.enter(SAM, "Sam").await, cup.enter(KIM, "Kim").await];
        cup.order("start", json!({})).await;
        let room = next_room(&mut players[0], "").await;
        (cup, players, room)
    }
}

pub async fn next_room(player: &mut Socket, last: &str) -> String {
    let state = player
        .until(|it| it["room"].is_string() && it["room"] != last)
        .await;
    state["room"].as_str().unwrap().to_owned()
}

pub async fn resign(server: &Server, room: &str, key: &str) {
    let mut seat = server.enter(room, key).await;
    seat.send(json!({"type": "resign", "game": 1})).await;
    seat.until(|state| state["turn"].is_null()).await;
}

pub fn table(state: &Value) -> Vec<(&str, u64)> {
    let rows = state["standings"].as_array().unwrap().iter();
    rows.map(|it| (it["name"].as_str().unwrap(), it["points"].as_u64().unwrap()))
        .collect()
}
