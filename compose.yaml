# This file has not been run. docs/deploying.md says how to set its three secrets.
name: giftgenius

x-giftgenius: &giftgenius
  build: .
  restart: unless-stopped
  stop_grace_period: 70s
  environment:
    GIFTGENIUS_DATABASE_URL: postgresql://giftgenius:${POSTGRES_PASSWORD:?set it in .env}@postgres/giftgenius
    GIFTGENIUS_REDIS_URL: redis://redis:6379/0
    GIFTGENIUS_JWT_SECRET: ${GIFTGENIUS_JWT_SECRET:?set it in .env}
    GIFTGENIUS_MASTER_KEY: ${GIFTGENIUS_MASTER_KEY:?set it in .env}
  volumes:
    - data:/data
    - cache:/cache
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  api:
    <<: *giftgenius
    command: [cluster, --host, 0.0.0.0, --port, "2026", --workers, "2"]
    ports: ["127.0.0.1:2026:2026"]

  page:
    <<: *giftgenius
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:8000:8000"]

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: giftgenius
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, giftgenius]
      interval: 5s
      retries: 20

  redis:
    image: valkey/valkey:8
    restart: unless-stopped
    # Nothing in it needs to outlive it, and no erasure could reach a snapshot.
    command: [valkey-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s
      retries: 20

volumes:
  cache:
  data:
  postgres:
