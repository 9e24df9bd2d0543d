-- The same tables as in ../sqlite, where their columns are explained.
CREATE TABLE rooms (
    id TEXT COLLATE "C" PRIMARY KEY,
    revision BIGINT NOT NULL,
    creator_key_hash TEXT COLLATE "C" NOT NULL UNIQUE,
    touched_at BIGINT NOT NULL,
    state TEXT NOT NULL
);

CREATE INDEX rooms_by_touched_at ON rooms (touched_at);

CREATE TABLE probe (writes BIGINT NOT NULL);

INSERT INTO probe (writes) VALUES (0);

CREATE TABLE tally (rooms BIGINT NOT NULL);

INSERT INTO tally (rooms) VALUES (0);

-- Leaves the tally alone if no row changed, or every move would queue for its lock.
CREATE FUNCTION tally_rooms() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE tally SET rooms = rooms + TG_ARGV[0]::BIGINT * (SELECT count(*) FROM changed)
    WHERE EXISTS (SELECT FROM changed);
    RETURN NULL;
END
$$;

CREATE TRIGGER tally_new_rooms AFTER INSERT ON rooms REFERENCING NEW TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION tally_rooms('1');

CREATE TRIGGER tally_deleted_rooms AFTER DELETE ON rooms REFERENCING OLD TABLE AS changed
FOR EACH STATEMENT EXECUTE FUNCTION tally_rooms('-1');

-- Who is connected to which node. Unlogged, since the nodes write it all again after a crash.
CREATE UNLOGGED TABLE leases (
    id TEXT COLLATE "C" PRIMARY KEY,
    node TEXT NOT NULL,
    expires_at TIMESTAMPTZ NOT NULL
);

CREATE UNLOGGED TABLE presence (
    room TEXT COLLATE "C" NOT NULL,
    key_hash TEXT COLLATE "C" NOT NULL,
    lease TEXT COLLATE "C" NOT NULL REFERENCES leases ON DELETE CASCADE,
    PRIMARY KEY (room, lease, key_hash)
);
