-- The demo merchant's books, in a schema apart from the agent's, as a real shop's would be.
-- They hold no more of an address than its country, and neither card messages nor payment tokens.
DO $$
DECLARE
    shop text := CASE current_schema() WHEN 'public' THEN 'merchant' ELSE current_schema() || '_merchant' END;
BEGIN
    EXECUTE format($tables$
        CREATE SCHEMA %1$I;

        CREATE TABLE %1$I.sessions (id text PRIMARY KEY, cart jsonb NOT NULL);

        CREATE TABLE %1$I.orders (
            id text PRIMARY KEY,
            session_id text NOT NULL UNIQUE REFERENCES %1$I.sessions,
            -- The buying agent's own name for the purchase.
            reference text,
            variant_ids text[] NOT NULL,
            total bigint NOT NULL,
            currency text NOT NULL,
            placed_at timestamptz NOT NULL,
            -- The last status that the webhook receiver acknowledged.
            announced text
        );

        -- Sales since the catalog last gave a new stock figure.
        CREATE TABLE %1$I.stock (variant_id text PRIMARY KEY, listed bigint, sold bigint NOT NULL DEFAULT 0);

        CREATE TABLE %1$I.replies (
            key text PRIMARY KEY,
            fingerprint text NOT NULL,
            status integer NOT NULL,
            body json NOT NULL,
            expires_at timestamptz NOT NULL
        );
        CREATE INDEX ON %1$I.replies (expires_at);
    $tables$, shop);
END
$$;
