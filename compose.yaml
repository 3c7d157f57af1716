# Two servers on one PostgreSQL. Set POSTGRES_PASSWORD (letters and digits) in the environment or in .env.
x-server: &server
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    DATABASE_URL: postgres://sportello:${POSTGRES_PASSWORD:?set a password}@database/sportello
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sportello
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sportello]
      interval: 5s
      retries: 12

  first:
    <<: *server
    ports: ['127.0.0.1:3000:3000']

  second:
    <<: *server
    ports: ['127.0.0.1:3001:3000']

volumes:
  database:
