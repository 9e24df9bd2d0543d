//! The real binary on a free loopback port, or the same server inside the test.

use std::{
    process::{ExitStatus, Stdio},
    sync::Arc,
};

use clap::Parser;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncBufReadExt, BufReader, DuplexStream, duplex},
    net::TcpStream,
    process::{Child, Command},
};
use tokio_util::either::Either;

use super::{Answer, Database, Socket, in_time, mancala};

pub type Stream = Either<TcpStream, DuplexStream>;

enum Host {
    Process(Child),
    Inside(Box<mancala::Server>),
}

pub struct Server {
    host: Host,
    pub port: u16,
    pub database: Arc<Database>,
}

impl Server {
    pub async fn start() -> Server {
        Server::start_with(&[]).await
    }

    pub async fn start_with(arguments: &[&str]) -> Server {
        Server::start_on(Database::new().await, arguments).await
    }

    pub async fn start_on(database: Database, arguments: &[&str]) -> Server {
        Server::launch(Arc::new(database), arguments).await
    }

    /// For a test on a paused clock, in which every wait is over at once. It has no port or log, and
    /// is on SQLite: the clock would not wait for the network.
    pub async fn start_inside(arguments: &[&str]) -> Server {
        let database = Arc::new(Database::sqlite());
        let own = ["mancala", "--database", &database.url];
        let settings = mancala::Settings::parse_from([&own, arguments].concat());
        let server = mancala::Server::start(settings, ([127, 0, 0, 1], 0).into());
        Server {
            host: Host::Inside(server.await.unwrap().into()),
            port: 0,
            database,
        }
    }

    /// A second process on the same database.
    pub async fn start_another(&self) -> Server {
        Server::launch(self.database.clone(), &[]).await
    }

    /// A process on a database that others may have used.
    pub async fn launch(database: Arc<Database>, arguments: &[&str]) -> Server {
        Server::launch_with(database, arguments, &[]).await
    }

    pub async fn launch_with(
        database: Arc<Database>,
        arguments: &[&str],
        variables: &[(&str, &str)],
    ) -> Server {
        let mut process = mancala()
            .args(arguments)
            .envs(variables.iter().copied())
            .env("MANCALA_LISTEN", "127.0.0.1:0")
            .env("MANCALA_DATABASE", &database.url)
            .stdout(Stdio::piped())
            .stderr(database.log_file())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let line = in_time(lines.next_line()).await.unwrap();
        let line = line.unwrap_or_else(|| panic!("the server stopped: {}", database.log()));
        let (_, port) = line.split_once("http://localhost:").unwrap();
        Server {
            host: Host::Process(process),
            port: port.trim_end_matches('/').parse().unwrap(),
            database,
        }
    }

    fn process(&mut self) -> &mut Child {
        match &mut self.host {
            Host::Process(process) => process,
            Host::Inside(_) => panic!("this server has no process of its own"),
        }
    }

    /// A new connection.
    pub async fn dial(&self) -> Stream {
        let Host::Inside(server) = &self.host else {
            return Either::Left(TcpStream::connect(("127.0.0.1", self.port)).await.unwrap());
        };
        let (near, far) = duplex(64 * 1024);
        server.connect(far);
        Either::Right(near)
    }

    /// Like `kill -9`: the server gets no chance to tidy up.
    pub async fn kill(&mut self) {
        self.process().kill().await.unwrap();
    }

    #[cfg(unix)]
    pub async fn signal(&mut self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process().id().unwrap());
        let sent = Command::new("sh").args(["-c", &kill]).status().await;
        assert!(sent.unwrap().success());
    }

    /// Makes writes to any file fail beyond `bytes`, as on a full disk.
    #[cfg(target_os = "linux")]
    pub fn limit_files_to(&mut self, bytes: u64) {
        let id = self.process().id().unwrap().cast_signed();
        let limit = Some((bytes, rlimit::INFINITY));
        rlimit::prlimit(id, rlimit::Resource::FSIZE, limit, None).unwrap();
    }

    pub async fn exit_status(&mut self) -> ExitStatus {
        in_time(self.process().wait()).await.unwrap()
    }

    /// Makes a room and returns its id.
    pub async fn create(&self, request: Value) -> String {
        let answer = self.post("/api/rooms", request).await;
        assert_eq!(answer.status, 201, "{}", answer.text());
        answer.json()["room"].as_str().unwrap().to_owned()
    }

    pub async fn join(&self, room: &str, request: Value) -> Answer {
        self.post(&format!("/api/rooms/{room}/join"), request).await
    }

    pub async fn state(&self, room: &str) -> Value {
        self.get(&format!("/api/rooms/{room}")).await.json()
    }

    /// A socket that has yet to say hello.
    pub async fn connect(&self, room: &str) -> Socket {
        Socket::connect(self, &format!("/api/rooms/{room}/socket")).await
    }

    /// A socket that has said hello and read its first state.
    pub async fn enter(&self, room: &str, key: &str) -> Socket {
        let mut socket = self.connect(room).await;
        socket.send(json!({"type": "hello", "key": key})).await;
        socket.state().await;
        socket
    }
}
