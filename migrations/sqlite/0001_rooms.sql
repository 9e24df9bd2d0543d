CREATE TABLE rooms (
    id TEXT NOT NULL PRIMARY KEY,
    -- Rises with every write. A change is stored only over the revision that it was made from.
    revision INTEGER NOT NULL,
    -- Unique, so that a repeated request to create a room finds the first one.
    creator_key_hash TEXT NOT NULL UNIQUE,
    -- Unix time of the last change, rounded down to the hour so that few moves touch its index.
    touched_at INTEGER NOT NULL,
    -- The room as JSON: see server/src/room/record.rs.
    state TEXT NOT NULL
) STRICT;

CREATE INDEX rooms_by_touched_at ON rooms (touched_at);

-- The one row that the readiness check writes to.
CREATE TABLE probe (writes INTEGER NOT NULL) STRICT;

INSERT INTO probe (writes) VALUES (0);

-- The number of rooms, kept here because counting millions of rows takes too long.
CREATE TABLE tally (rooms INTEGER NOT NULL) STRICT;

INSERT INTO tally (rooms) VALUES (0);

CREATE TRIGGER tally_new_room AFTER INSERT ON rooms
BEGIN UPDATE tally SET rooms = rooms + 1; END;

CREATE TRIGGER tally_deleted_room AFTER DELETE ON rooms
BEGIN UPDATE tally SET rooms = rooms - 1; END;
