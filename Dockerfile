# The images of docker-compose.yml. The last, and so the default, is Hindsight's own.

FROM golang:1.26-alpine AS go
ENV CGO_ENABLED=0

FROM go AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /out/bin/ ./cmd/...
RUN go run ./deploy/natsconf > /out/hindsight.conf

FROM go AS natscli
RUN GOBIN=/out/bin go install github.com/nats-io/natscli/nats@v0.5.0

# The stock server, with Hindsight's users. The stock image runs as root.
FROM nats:2.15.3-alpine AS nats
# A new volume takes its owner from the folder that it is mounted on.
RUN adduser -D -H -u 10001 hindsight && mkdir -m 700 /data && chown hindsight /data
COPY --from=build /out/hindsight.conf /etc/nats/hindsight.conf
USER 10001

# Alpine has the usual root certificates, and a wget for health checks.
FROM alpine:3.24 AS base
RUN adduser -D -u 10001 hindsight && mkdir -m 700 /keys && chown hindsight /keys
USER 10001

FROM base AS tools
COPY --from=natscli /out/bin/ /usr/local/bin/

FROM base AS hindsight
COPY --from=build /out/bin/ /usr/local/bin/
CMD ["hindsight", "--help"]
