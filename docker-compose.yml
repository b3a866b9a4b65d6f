# The API refuses to listen beyond loopback until a key exists, so make one first:
#
#   docker compose run --rm api keys create --admin
#   docker compose up -d --scale worker=4
name: turnfold

x-turnfold: &turnfold
  build: .
  restart: unless-stopped
  # Longer than the 20 s for which a process drains.
  stop_grace_period: 30s
  depends_on:
    redis:
      condition: service_healthy
  environment:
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
  redis:
