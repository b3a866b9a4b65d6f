packages:
  - packages/*
  - services/*
  - test
  - examples
  - bench
  - scripts

verifyDepsBeforeRun: install

allowBuilds:
  msgpackr-extract: false
  protobufjs: false

# The tracing SDK takes no later API, and a workspace with both would warn at each install.
overrides:
  "@opentelemetry/api": ~1.9.1

catalog:
  "@ai-sdk/openai": ^4.0.145
  "@ai-sdk/provider": ^4.0.43
  "@anthropic-ai/sdk": ^1.25.0
  "@bull-board/api": 9.10.1
  "@bull-board/fastify": 9.10.1
  "@earendil-works/pi-coding-agent": ^1.11.0
  "@fastify/cookie": ^11.1.6
  "@fastify/static": ^11.0.0
  "@fastify/swagger": ^9.9.5
  "@langchain/core": ^1.5.1
  "@langchain/openai": ^1.8.5
  "@mastra/core": ^1.85.0
  "@mastra/libsql": ^1.31.1
  "@mastra/memory": ^1.41.2
  "@modelcontextprotocol/client": ^2.6.0
  "@modelcontextprotocol/server": ^2.6.0
  "@openai/agents": ^0.20.0
  "@opentelemetry/api": ~1.9.1
  "@opentelemetry/core": ^2.12.2
  "@opentelemetry/exporter-trace-otlp-http": ^0.223.3
  "@opentelemetry/exporter-trace-otlp-proto": ^0.223.3
  "@opentelemetry/resources": ^2.12.2
  "@opentelemetry/sdk-trace-base": ^2.12.1
  "@orama/stopwords": ^3.1.18
  "@secretlint/secretlint-rule-preset-recommend": ^13.1.0
  "@tanstack/react-query": ^5.109.0
  "@tanstack/react-virtual": ^3.15.7
  "@types/pg": ^8.23.1
  "@types/react": ^19.3.4
  "@types/react-dom": ^19.3.0
  "@vitejs/plugin-react": ^6.4.0
  "ai": ^7.1.21
  "bullmq": ^6.9.0
  "commander": ^15.1.0
  "eventsource-parser": ^4.1.5
  "fastest-levenshtein": ^1.0.16
  "fastify": ^5.12.10
  "fastify-type-provider-zod": ^7.0.0
  "gpt-tokenizer": ^4.1.2
  "image-size": ^2.4.0
  "ioredis": ^6.2.0
  "jsonc-parser": ^3.3.1
  "langchain": ^1.6.7
  "lru-cache": ^11.6.9
  "openai": ^7.83.0
  "p-limit": ^7.3.3
  "pg": ^8.23.1
  "pino": ^10.4.0
  "playwright-core": ^1.66.1
  "porter2": ^2.0.0
  "prom-client": ^15.1.3
  "react": ^19.3.1
  "react-dom": ^19.3.1
  "react-markdown": ^10.1.0
  "recharts": ^3.11.3
  "remark-gfm": ^4.0.1
  "rfdc": ^1.4.1
  "undici": ^8.14.1
  "vite": ^8.4.6
  "xstate": ^5.33.4
  "zod": ^4.6.7

permissions:
  ai:
    skills: false
  tsdown:
    skills: false
