FROM node:24-slim AS build
WORKDIR /build
COPY . .
RUN npx -y pnpm@12.31.0 install --frozen-lockfile
RUN npx -y pnpm@12.31.0 --filter @turnfold/cli --filter @turnfold/dashboard build

# The command is one bundle, so the image needs no node_modules.
FROM node:24-slim
COPY --from=build /build/package.json /app/
COPY --from=build /build/bin /app/bin
COPY --from=build /build/services/cli/dist /app/services/cli/dist
COPY --from=build /build/services/dashboard/dist /app/services/dashboard/dist
# Without Redis, the store is /data/.turnfold.
RUN install -d -o node -g node /data
WORKDIR /data
ENV NODE_ENV=production
USER node
EXPOSE 8787
ENTRYPOINT ["node", "/app/bin/turnfold.js"]
CMD ["serve", "--host", "0.0.0.0"]
