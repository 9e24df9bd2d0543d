//! The races that cannot be staged from outside the process.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use futures_util::FutureExt;
use kalah::{Level, Pit, Rules, Side};
use tempfile::TempDir;
use tokio::{sync::oneshot, task::yield_now};

use super::{Rooms, Visit, thinkers::Thinkers};
use crate::{
    common::{KeyHash, RoomId},
    protocol::RoomState,
    room::{Actor, Command, Person, Room},
    storage::{DatabaseUrl, Storage, StorageSettings},
};

const HOME: [u8; 4] = [192, 0, 2, 1];
const ELSEWHERE: [u8; 4] = [192, 0, 2, 2];

struct Fixture {
    thinkers: Arc<Thinkers>,
    rooms: Arc<Rooms>,
    id: RoomId,
    host: KeyHash,
    folder: TempDir,
}

impl Fixture {
    async fn new(cpu: Option<Level>) -> Fixture {
        let folder = TempDir::new().unwrap();
        let url = format!("sqlite://{}/rooms.db", folder.path().display());
        let settings = StorageSettings {
            database: DatabaseUrl { url },
            keep_days: 30,
            max_rooms: 100,
        };
        let storage = Storage::open(&settings).await.unwrap();
        let key = KeyHash::of(&"k".repeat(22)).unwrap();
        let room = Room::new(
            Rules::default(),
            Person { key, name: None },
            Side::Red,
            cpu.map(Into::into),
        );
        let thinkers = Thinkers::new(1);
        Fixture {
            id: storage.create(key, &room).await.unwrap(),
            rooms: super::start::with_thinkers(storage, None, thinkers.clone()),
            thinkers,
            host: key,
            folder,
        }
    }

    async fn visit(&self) -> Visit {
        Visit::begin(
            self.rooms.open(self.id).await.unwrap(),
            Some(self.host),
            HOME.into(),
        )
    }

    /// A visit to a room of its own, in which the CPU has the first move.
    async fn challenge(&self, level: Level, address: [u8; 4]) -> Visit {
        let key = KeyHash::of(&RoomId::random().to_string()).unwrap();
        let room = Room::new(
            Rules::default(),
            Person { key, name: None },
            Side::Blue,
            Some(level.into()),
        );
        let id = self.rooms.storage().create(key, &room).await.unwrap();
        let visit = Visit::begin(
            self.rooms.open(id).await.unwrap(),
            Some(key),
            address.into(),
        );
        yield_now().await;
        visit
    }

    /// Queues a search that keeps the only thread until the result is dropped.
    fn hold_the_thread(&self) -> (mpsc::Sender<()>, oneshot::Receiver<bool>) {
        let (hold, held) = mpsc::channel();
        (
            hold,
            self.thinkers
                .search(HOME.into(), Duration::MAX, move |_| held.recv().is_ok()),
        )
    }

    /// Returns when all earlier searches from home have had their go.
    async fn finish_searching(&self) {
        yield_now().await;
        self.thinkers
            .search(HOME.into(), Duration::MAX, |_| ())
            .await
            .unwrap();
    }
}

fn sow(version: u64, pit: u8) -> Command {
    let pit = Pit::try_from(pit).unwrap();
    Command::Move { version, pit }
}

async fn state_at(visit: &mut Visit, version: u64) -> RoomState {
    loop {
        let state = visit.next_state().await.unwrap();
        if state.version >= version {
            return state;
        }
    }
}

#[tokio::test]
async fn those_who_arrive_together_share_one_copy_which_leaves_with_the_last() {
    let Fixture { rooms, id, .. } = &Fixture::new(None).await;
    let (first, second) = tokio::try_join!(rooms.open(*id), rooms.open(*id)).unwrap();
    assert!(Arc::ptr_eq(&first, &second));
    drop(first);
    assert_eq!(rooms.in_memory.ids().len(), 1);
    drop(second);
    assert_eq!(rooms.in_memory.ids().len(), 0);
}

#[tokio::test]
async fn looking_for_a_missing_room_leaves_nothing_in_memory() {
    let Fixture { rooms, .. } = &Fixture::new(None).await;
    assert!(rooms.open(RoomId::random()).await.is_err());
    assert_eq!(rooms.in_memory.ids().len(), 0);
}

#[tokio::test]
async fn a_stored_change_is_shown_even_if_its_caller_has_gone() {
    let fixture = Fixture::new(None).await;
    let (mut mover, mut watcher) = (fixture.visit().await, fixture.visit().await);
    let mut command = Box::pin(mover.command(sow(0, 3)));
    assert_eq!(command.as_mut().now_or_never(), None);
    // The probe queues behind the move.
    fixture.rooms.storage().probe().await.unwrap();
    drop(command);
    drop(mover);
    assert_eq!(state_at(&mut watcher, 1).await.moves, "3");
}

#[tokio::test]
async fn a_commit_that_goes_unanswered_while_another_is_settled_is_shown_too() {
    let fixture = Fixture::new(None).await;
    let storage = fixture.rooms.storage();
    let mut watcher = fixture.visit().await;
    let live = fixture.rooms.open(fixture.id).await.unwrap();
    let mut row = live.row.lock().await;
    live.settle(&mut row);
    yield_now().await;
    storage.probe().await.unwrap();

    // The settling task has had its probe back. Now a move is held up on its way to the disk.
    let obstacle = rusqlite::Connection::open(fixture.folder.path().join("rooms.db")).unwrap();
    obstacle.execute_batch("BEGIN IMMEDIATE").unwrap();
    let next = live.snapshot.borrow().room.apply(
        Actor::Person(fixture.host),
        sow(0, 3),
        Default::default(),
    );
    let (from, next) = (row.stamp.take().unwrap(), next.unwrap());
    let mut save = Box::pin(storage.save(fixture.id, from, &next, true));
    assert!(save.as_mut().now_or_never().is_none());
    live.settle(&mut row);
    yield_now().await;
    drop(row);
    // The queue is fair, so this is served after that task has read the old row.
    assert!(live.row.lock().await.stamp.is_some());

    drop(obstacle);
    assert_eq!(state_at(&mut watcher, 1).await.moves, "3");
}

#[tokio::test]
async fn a_change_given_up_before_it_is_stored_leaves_the_room_as_it_was() {
    let fixture = Fixture::new(None).await;
    let mut visit = fixture.visit().await;
    assert_eq!(visit.command(sow(0, 3)).now_or_never(), None);
    visit.command(sow(0, 4)).await.unwrap();
    assert_eq!(state_at(&mut visit, 1).await.moves, "4");
}

#[tokio::test]
async fn a_reply_that_an_undo_overtook_is_dropped() {
    let fixture = Fixture::new(Some(Level::Easy)).await;
    let mut visit = fixture.visit().await;
    let hold = fixture.hold_the_thread();

    visit.command(sow(0, 1)).await.unwrap();
    yield_now().await;
    let undo = Command::Undo {
        game: 1,
        to: 0,
        version: None,
    };
    visit.command(undo).await.unwrap();
    drop(hold);
    fixture.finish_searching().await;

    visit.command(sow(2, 3)).await.unwrap();
    assert_eq!(state_at(&mut visit, 3).await.moves, "3");
}

#[tokio::test]
async fn nobody_thinks_for_an_empty_room_until_the_next_visit() {
    let fixture = Fixture::new(Some(Level::Easy)).await;
    let hold = fixture.hold_the_thread();
    let mut visit = fixture.visit().await;
    visit.command(sow(0, 1)).await.unwrap();
    yield_now().await;
    drop(visit);
    yield_now().await;
    assert!(fixture.rooms.in_memory.ids().is_empty());
    drop(hold);
    fixture.finish_searching().await;

    let mut visit = fixture.visit().await;
    assert_eq!(visit.next_state().await.unwrap().moves, "1");
    assert!(state_at(&mut visit, 2).await.moves.len() > 1);
}

#[tokio::test]
async fn many_rooms_at_one_address_keep_another_waiting_for_one_search() {
    let fixture = Fixture::new(None).await;
    let first = fixture.hold_the_thread();
    let mut crowd = Vec::new();
    for _ in 0..10 {
        crowd.push(fixture.challenge(Level::Hard, HOME).await);
    }
    let mut other = fixture.challenge(Level::Easy, ELSEWHERE).await;
    // This is next after the other's search, so it finds how many of the crowd's came before.
    let (hold, held) = mpsc::channel::<()>();
    let _next = fixture
        .thinkers
        .search([192, 0, 2, 3].into(), Duration::MAX, move |_| held.recv());
    drop(first);

    state_at(&mut other, 1).await;
    for visit in &mut crowd {
        assert_eq!(visit.next_state().await.unwrap().moves, "");
    }
    drop(hold);
    for visit in &mut crowd {
        state_at(visit, 1).await;
    }
}

#[tokio::test]
async fn the_cpu_answers_a_move_that_was_settled_late() {
    let fixture = Fixture::new(Some(Level::Easy)).await;
    let (mut mover, mut watcher) = (fixture.visit().await, fixture.visit().await);
    let mut command = Box::pin(mover.command(sow(0, 1)));
    assert_eq!(command.as_mut().now_or_never(), None);
    fixture.rooms.storage().probe().await.unwrap();
    drop(command);
    assert!(state_at(&mut watcher, 2).await.moves.starts_with('1'));
}
