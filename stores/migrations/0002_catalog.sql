-- One row, once any catalog has been saved.
CREATE TABLE catalog (
    single boolean PRIMARY KEY DEFAULT true CHECK (single),
    currency text NOT NULL,
    demo boolean NOT NULL,
    products integer NOT NULL,
    revision bigint NOT NULL,
    -- What made the vectors and the marks. When either changes, the products are indexed again.
    embedder text NOT NULL,
    vocabulary text NOT NULL
);

-- `record` is the product. Every other column is derived from it, for search.
CREATE TABLE products (
    id text PRIMARY KEY,
    position bigserial UNIQUE,
    digest text NOT NULL,
    text_digest text NOT NULL,
    published boolean NOT NULL,
    delivery_days bigint,
    min_age bigint NOT NULL,
    -- Null when nothing is for sale.
    lowest bigint,
    highest bigint,
    -- Each price at which a variant can be bought, and when it holds.
    prices bigint[] NOT NULL,
    periods tstzmultirange[] NOT NULL,
    regions text[] NOT NULL,
    variant_ids text[] NOT NULL,
    marks tsvector NOT NULL,
    -- Of any length. The first save of each length makes an HNSW index for it.
    embedding halfvec NOT NULL,
    record text NOT NULL
) WITH (toast_tuple_target = 8160);  -- Search reads whole rows, so they stay in one piece.

-- Without fastupdate, a search just after an import does not wade through a pending list.
CREATE INDEX products_by_mark ON products USING gin (marks) WITH (fastupdate = off);
CREATE INDEX products_by_variant ON products USING gin (variant_ids) WITH (fastupdate = off);
CREATE INDEX products_by_lowest ON products (lowest);
CREATE INDEX products_by_highest ON products (highest);
