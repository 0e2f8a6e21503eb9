#!/bin/sh
# Restores what backup.sh wrote into empty volumes. The services stay stopped.
set -eu
umask 077
[ $# = 1 ] || { echo "usage: $0 FOLDER" >&2; exit 2; }
[ -e "$1/complete" ] || { echo "$0: $1 is not a finished backup" >&2; exit 1; }
backup=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

[ -e .env ] || cp "$backup/env" .env
docker compose up --wait postgres nats
# This comes first, since it changes nothing in a database that has tables.
docker compose exec -T postgres pg_restore --username=hindsight --dbname=hindsight --single-transaction <"$backup/postgres.dump" ||
	{ echo "$0: nothing was restored. It takes a sound dump and empty volumes" >&2; exit 1; }
docker compose exec -T postgres psql --username=hindsight --quiet --command=ANALYZE </dev/null

for stream in "$backup"/streams/*; do
	docker compose run --rm -T --user "$(id -u):$(id -g)" --volume "$backup:/backup" tools \
		nats backup restore stream --no-progress "/backup/streams/${stream##*/}" </dev/null
done
docker compose run --rm -T reviewapi sh -c 'umask 077 && cat >/keys/verdict-key.pem' <"$backup/verdict-key.pem"
docker compose run --rm -T reviewapi hindsight restored </dev/null
