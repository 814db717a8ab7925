-- The chat log, facts, episodes and summaries: everything that recall searches.
CREATE TABLE journal (
    user_id text NOT NULL,
    conversation_id text NOT NULL,
    id text NOT NULL,
    -- The order of writing, which also holds at equal times.
    seq bigserial UNIQUE,
    -- Drawn anew at each change, so that a process can tell which of its cached rows still hold.
    revision bigint NOT NULL DEFAULT (random() * 9e18),
    kind text NOT NULL,
    at timestamptz NOT NULL,
    speaker text NOT NULL,
    recipient_id text,
    turn_id text,
    importance double precision NOT NULL,
    event text,
    searchable boolean NOT NULL,
    summarised boolean NOT NULL DEFAULT false,
    used_at timestamptz,
    -- Set once the entry is cold. The columns below it are then empty, and the archive has the content.
    part text,
    text text NOT NULL,
    data jsonb NOT NULL,
    terms text[] NOT NULL,
    embedder text,
    embedding halfvec,
    -- One more vector for each sentence of a longer text, as big-endian 16-bit floats.
    sentences bytea,
    PRIMARY KEY (user_id, conversation_id, id)
);
-- Keeps a scan of one user's vectors out of the overflow table.
ALTER TABLE journal ALTER embedding SET STORAGE MAIN, ALTER sentences SET STORAGE EXTERNAL;
CREATE INDEX journal_log ON journal (user_id, conversation_id, seq);
CREATE INDEX journal_warm ON journal (user_id, at, seq) INCLUDE (revision) WHERE searchable AND part IS NULL;
CREATE INDEX journal_cold ON journal (user_id, at) WHERE part IS NOT NULL;
CREATE INDEX journal_cold_speakers ON journal (user_id, speaker) WHERE part IS NOT NULL;
CREATE INDEX journal_episodes ON journal (user_id, at, seq) WHERE kind = 'episode';
CREATE INDEX journal_terms ON journal USING gin (terms);

-- The archive's objects, each listed before it is written. One that holds more entries than point
-- at it was cut off, or holds something since removed, and is rewritten or deleted.
CREATE TABLE journal_parts (
    user_id text NOT NULL,
    part text NOT NULL,
    entries integer NOT NULL,
    PRIMARY KEY (user_id, part)
);

-- How well memory served each turn. Numbers only.
CREATE TABLE memory_metrics (
    user_id text NOT NULL,
    turn_id text NOT NULL,
    counters jsonb NOT NULL,
    PRIMARY KEY (user_id, turn_id)
);
