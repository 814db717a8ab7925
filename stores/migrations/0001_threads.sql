-- Who owns each conversation, and when it last moved. Its content is in LangGraph's checkpoints.
CREATE TABLE threads (
    thread_id text PRIMARY KEY,
    user_id text NOT NULL,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL,
    -- Orders threads that moved at the same instant of the product's clock.
    touched bigserial,
    -- Runs begun since one last finished. More than one means that a run was cut off.
    open_runs integer NOT NULL DEFAULT 1,
    title text NOT NULL DEFAULT '',
    awaiting text,
    forked_from text
);
CREATE INDEX threads_by_user ON threads (user_id, touched DESC);

-- A request id is applied once. Until checkpoint_id is set, its turn may still be cut off.
CREATE TABLE requests (
    user_id text NOT NULL,
    -- Derived from the request id, so a retry sends the same message.
    message_id text NOT NULL,
    thread_id text NOT NULL REFERENCES threads ON DELETE CASCADE,
    checkpoint_id text,
    PRIMARY KEY (user_id, message_id)
);
CREATE INDEX requests_by_thread ON requests (thread_id);
