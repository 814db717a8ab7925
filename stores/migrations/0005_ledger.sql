-- One row a quote, and the order that it may become: open -> placing -> placed, or closed without one.
-- A row only ever moves forwards, whatever happens to the conversation's checkpoints.
CREATE TABLE ledger (
    quote_id text PRIMARY KEY,
    position bigserial,
    -- Both are NULL on an order that the shop keeps after its buyer was erased.
    user_id text,
    errand_id text,
    quote jsonb NOT NULL,
    session_id text NOT NULL,
    idempotency_key text NOT NULL,
    state text NOT NULL CHECK (state IN ('open', 'placing', 'placed', 'closed')),
    obstacle text,
    placed_at timestamptz,
    progress jsonb
);
-- What makes an order happen once: an errand has one open quote, or one order, or nothing.
CREATE UNIQUE INDEX ledger_one_live_entry ON ledger (user_id, errand_id) WHERE state <> 'closed';
CREATE INDEX ledger_by_user ON ledger (user_id, errand_id);
CREATE INDEX ledger_by_session ON ledger (session_id);
CREATE INDEX ledger_unsettled ON ledger (position) WHERE state = 'placing';

-- A turn answers one quote, so a replayed "yes" cannot approve terms that its speaker never saw.
CREATE TABLE ledger_approvals (
    position bigserial PRIMARY KEY,
    user_id text,
    quote_id text NOT NULL REFERENCES ledger ON DELETE CASCADE,
    at timestamptz NOT NULL,
    turn_id text,
    checkpoint_id text,
    -- False for a "yes" that came too late, which uses up its turn all the same.
    granted boolean NOT NULL,
    UNIQUE (user_id, turn_id)
);
CREATE INDEX ledger_approvals_by_quote ON ledger_approvals (quote_id);

-- Calls to the merchant and webhooks from it, as codes. Nothing here is about a person.
CREATE TABLE ledger_exchanges (
    position bigserial PRIMARY KEY,
    quote_id text NOT NULL REFERENCES ledger ON DELETE CASCADE,
    at timestamptz NOT NULL,
    call text NOT NULL,
    outcome text NOT NULL,
    -- Of a webhook's body, so that a second delivery is known.
    digest text,
    UNIQUE (quote_id, digest)
);
