-- One row for each answer of the chat model. It holds no text.
CREATE TABLE model_usage (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id text NOT NULL,
    thread_id text NOT NULL,
    turn_id text NOT NULL,
    turn integer NOT NULL,
    at timestamptz NOT NULL,
    model text NOT NULL,
    task text NOT NULL,
    input_tokens bigint NOT NULL,
    -- The part of the input that the provider served from its cache.
    cached_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    -- The provider gave no counts.
    estimated boolean NOT NULL,
    -- At the prices of the time. Null if none were set.
    cost numeric
);
CREATE INDEX model_usage_by_user ON model_usage (user_id, at);
