# Hindsight on one machine. See docs/operations.md, and keep your own settings
# in docker-compose.override.yml.
#
#     deploy/passwords.sh
#     docker compose up --wait
name: hindsight

x-confined: &confined
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: {driver: local} # which, unlike the default, rotates

x-service: &service
  <<: *confined
  build: {context: ., target: hindsight}
  read_only: true
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_healthy}
  stop_grace_period: 30s

x-database: &database
  HINDSIGHT_DATABASE_URL: postgres://hindsight:${POSTGRES_PASSWORD:?run deploy/passwords.sh}@postgres:5432/hindsight?sslmode=disable

# The start is long enough for a migration, or for recovery after a crash.
x-health: &health
  interval: 5s
  timeout: 5s
  start_period: 5m

services:
  postgres:
    <<: *confined
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: hindsight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/passwords.sh}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    stop_grace_period: 2m
    healthcheck:
      <<: *health
      # Over TCP, since the server that sets up a new volume answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hindsight]

  nats:
    <<: *confined
    build: {context: ., target: nats}
    read_only: true
    command: [nats-server, --config=/etc/nats/hindsight.conf, --store_dir=/data, --addr=0.0.0.0, --port=4222, --http_port=8222]
    environment:
      NATS_BACKEND_PASSWORD: ${NATS_BACKEND_PASSWORD:?run deploy/passwords.sh}
      NATS_BANSERVICE_PASSWORD: ${NATS_BANSERVICE_PASSWORD:?run deploy/passwords.sh}
      NATS_ANALYZER_PASSWORD: ${NATS_ANALYZER_PASSWORD:?run deploy/passwords.sh}
      NATS_REVIEWAPI_PASSWORD: ${NATS_REVIEWAPI_PASSWORD:?run deploy/passwords.sh}
      NATS_OPERATOR_PASSWORD: ${NATS_OPERATOR_PASSWORD:?run deploy/passwords.sh}
    ports: ["${NATS_ADDRESS:-127.0.0.1:4222}:4222"]
    volumes: ["nats:/data"]
    stop_grace_period: 2m
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]

  analyzer:
    <<: *service
    command: [analyzer, "--listen=0.0.0.0:9090"]
    environment:
      <<: *database
      HINDSIGHT_NATS: nats://analyzer:${NATS_ANALYZER_PASSWORD:?run deploy/passwords.sh}@nats:4222
    scale: ${ANALYZERS:-1}
    volumes: [/tmp] # on disk, since a replay may take 1 GiB
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/readyz"]

  reviewapi:
    <<: *service
    command: [reviewapi, "--listen=0.0.0.0:8080", "--metrics-listen=0.0.0.0:9090", --signing-key=/keys/verdict-key.pem]
    environment:
      <<: *database
      HINDSIGHT_NATS: nats://reviewapi:${NATS_REVIEWAPI_PASSWORD:?run deploy/passwords.sh}@nats:4222
      HINDSIGHT_PUBLIC_URL: ${PUBLIC_URL:-http://127.0.0.1:8080}
    ports: ["${HTTP_ADDRESS:-127.0.0.1:8080}:8080"]
    volumes: ["keys:/keys", /tmp]
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]

  # The nats command as the operator, for 'docker compose run'.
  tools:
    <<: *confined
    profiles: [tools]
    build: {context: ., target: tools}
    restart: "no"
    environment:
      NATS_URL: nats://operator:${NATS_OPERATOR_PASSWORD:?run deploy/passwords.sh}@nats:4222
      XDG_CONFIG_HOME: /tmp # a backup runs as a user who has no home here
    depends_on:
      nats: {condition: service_healthy}

volumes:
  postgres:
  nats:
  keys:
