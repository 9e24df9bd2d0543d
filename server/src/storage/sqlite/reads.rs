//! Reads rooms.

use rusqlite::{Connection, OptionalExtension};

use crate::{
    common::{KeyHash, Moment, RoomId},
    storage::{
        error::StorageError,
        row::{Row, Stamp},
    },
};

pub fn room(connection: &Connection, id: RoomId) -> Result<Option<Row>, StorageError> {
    let mut query = connection.prepare_cached(
        "SELECT state, revision, touched_at, moved_at, deadline FROM rooms WHERE id = ?1",
    )?;
    let mut rows = query.query([id.to_string()])?;
    let Some(row) = rows.next()? else {
        return Ok(None);
    };
    let (record, revision, touched_at, moved_at, deadline): (_, _, _, _, Option<_>) = row
        .try_into()
        .map_err(|cause| StorageError::damaged(id, cause))?;
    Ok(Some(Row {
        record,
        stamp: Stamp {
            revision,
            touched_at,
            moved_at,
            deadline: deadline.map(Moment),
        },
        online_elsewhere: Vec::new(),
    }))
}

pub fn room_created_by(
    connection: &Connection,
    creator: KeyHash,
) -> rusqlite::Result<Option<String>> {
    let mut query =
        connection.prepare_cached("SELECT id FROM rooms WHERE creator_key_hash = ?1")?;
    query.query_row([creator.to_hex()], id_of).optional()
}

/// The first column, or as much of it as is text: a damaged row has to be named too.
pub fn id_of(row: &rusqlite::Row) -> rusqlite::Result<String> {
    let bytes = row.get_ref(0)?.as_bytes().unwrap_or_default();
    Ok(String::from_utf8_lossy(bytes).into_owned())
}
