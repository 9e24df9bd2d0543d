//! Hands a request to a task that serves many at once, and waits for its answer.

use std::time::Duration;

use tokio::{
    sync::{mpsc, oneshot},
    time::timeout,
};

use super::error::StorageError;

/// How long to wait for a connection to the database, and then for its answer.
pub const CALL_TIMEOUT: Duration = Duration::from_secs(3);
/// How long a request may take, its time in the queue included.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(4);

pub type Queue<Request, Answer> = mpsc::Sender<(Request, Reply<Answer>)>;
pub type Reply<Answer> = oneshot::Sender<Result<Answer, StorageError>>;

pub async fn ask<Request, Answer>(
    queue: &Queue<Request, Answer>,
    request: Request,
) -> Result<Answer, StorageError> {
    let (reply, outcome) = oneshot::channel();
    let answered = async {
        queue.send((request, reply)).await.ok()?;
        outcome.await.ok()
    };
    let outcome = timeout(ANSWER_TIMEOUT, answered).await?;
    outcome.ok_or(StorageError::Stopped)?
}
