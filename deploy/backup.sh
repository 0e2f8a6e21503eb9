#!/bin/sh
# Backs up a running docker-compose.yml into a new folder.
set -eu
umask 077
[ $# = 1 ] || { echo "usage: $0 NEW_FOLDER" >&2; exit 2; }
mkdir -p "$(dirname "$1")"
mkdir "$1"
backup=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

save() {
	for stream; do
		docker compose run --rm -T --user "$(id -u):$(id -g)" --volume "$backup:/backup" tools \
			nats backup stream --no-progress --no-consumers "$stream" "/backup/streams/$stream" </dev/null
	done
}

# A match moves from the queues into Postgres, and Postgres names only files
# that are stored already. Copied in that order, none slips between two copies.
save hindsight-jobs OBJ_hindsight-replays hindsight-live
docker compose exec -T postgres pg_dump --username=hindsight --format=custom hindsight >"$backup/postgres.dump" </dev/null
save OBJ_hindsight-evidence OBJ_hindsight-assets

docker compose run --rm -T reviewapi cat /keys/verdict-key.pem >"$backup/verdict-key.pem" </dev/null
cp .env "$backup/env"
touch "$backup/complete"
