-- At most one row. Once it exists, the demo shop's documents are never loaded again.
CREATE TABLE knowledge (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    embedder text NOT NULL,
    revision bigint NOT NULL
);

CREATE TABLE documents (
    name text PRIMARY KEY,
    title text NOT NULL,
    path text NOT NULL,
    language text NOT NULL,
    category text,
    version text,
    demo boolean NOT NULL,
    digest text NOT NULL,
    added_at timestamptz NOT NULL
);

CREATE TABLE passages (
    document text NOT NULL REFERENCES documents ON DELETE CASCADE,
    position integer NOT NULL,
    heading text NOT NULL,
    text text NOT NULL,
    -- float32 rows: the whole passage, its heading, and each sentence.
    vectors bytea NOT NULL,
    dimensions integer NOT NULL,
    PRIMARY KEY (document, position)
);
