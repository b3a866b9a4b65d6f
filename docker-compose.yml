# The API refuses to listen beyond loopback until a key exists, so make one first:
#
#   docker compose run --rm api keys create --admin
#   docker compose up -d --scale worker=4
#
# If Redis still holds your sessions, the API and the workers refuse to start until you have moved them. The steps
# are in docs/operations.md, under Docker Compose.
name: turnfold

x-turnfold: &turnfold
  build: .
  restart: unless-stopped
  # Longer than the 20 s for which a process drains.
  stop_grace_period: 30s
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  environment:
    TURNFOLD_POSTGRES_URL: postgres://turnfold@postgres/turnfold
    PGPASSWORD: &password ${POSTGRES_PASSWORD:-turnfold}
    TURNFOLD_REDIS_URL: redis://redis:6379
    # Passed on from your shell or .env. With no model, summaries are extractive.
    TURNFOLD_SUMMARY_MODEL:
    TURNFOLD_SUMMARY_WINDOW:
    OPENAI_BASE_URL:
    OPENAI_API_KEY:
    TURNFOLD_UPSTREAM_URL:
    TURNFOLD_SECRET:
    TURNFOLD_LOG_LEVEL:

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    # A recycled write-ahead log file would keep deleted text until it is overwritten.
    command: postgres -c wal_recycle=off
    environment:
      POSTGRES_USER: turnfold
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "turnfold"]
      interval: 2s
      start_period: 5m

  # The queue. It persists so that sessions which have not been moved yet are still there.
  redis:
    image: redis:8
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 5m

  api:
    <<: *turnfold
    command: serve --host 0.0.0.0 --port 8787
    # Keys travel in clear text, so put a TLS proxy in front before publishing this more widely.
    ports:
      - "127.0.0.1:8787:8787"
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - fetch("http://127.0.0.1:8787/readyz").then((response) => process.exit(Number(!response.ok)))
      interval: 10s

  worker:
    <<: *turnfold
    command: worker

volumes:
  postgres:
  redis:
