-- Each user's own key, encrypted under the master key, which the database never sees.
CREATE TABLE vault_keys (
    user_id text PRIMARY KEY,
    wrapped bytea NOT NULL
);

-- Contact details, encrypted under their user's key. Everything else holds only the reference.
CREATE TABLE vault_entries (
    user_id text NOT NULL REFERENCES vault_keys ON DELETE CASCADE,
    reference text NOT NULL,
    -- A hash of the value under the user's key: it finds a repeat, and says nothing across users.
    digest bytea NOT NULL,
    sealed bytea NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, reference)
);
CREATE INDEX vault_entries_by_digest ON vault_entries (user_id, digest);
