-- One row for each event that a shopper is told of. Its words are made when it is read.
CREATE TABLE inbox (
    -- Derived from the event, so that however often it is found it is filed once.
    id text PRIMARY KEY,
    position bigserial,
    user_id text NOT NULL,
    kind text NOT NULL,
    thread_id text NOT NULL,
    recipient_id text,
    product_id text,
    locale text NOT NULL,
    created_at timestamptz NOT NULL,
    read_at timestamptz,
    -- True until the host's webhook has acknowledged it.
    unsent boolean NOT NULL DEFAULT false
);
CREATE INDEX inbox_by_user ON inbox (user_id, position DESC);
CREATE INDEX inbox_unsent ON inbox (position) WHERE unsent;

-- What `touched` was when retention last thinned the thread.
ALTER TABLE threads ADD COLUMN thinned bigint;
