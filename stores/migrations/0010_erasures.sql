-- Erasures that were asked for and are not finished. While a user has one, none of their turns starts.
CREATE TABLE erasures (
    position bigserial PRIMARY KEY,
    user_id text NOT NULL,
    -- How to recognise the fact or recipient that is to go. NULL when everything goes.
    traces jsonb
);
CREATE INDEX erasures_by_user ON erasures (user_id);

-- When something was last erased, so that an older checkpoint in a host's own checkpointer is refused.
CREATE TABLE erasure_times (
    -- SHA-256 of the user id.
    digest bytea PRIMARY KEY,
    anything_at timestamptz NOT NULL,
    everything_at timestamptz
);
