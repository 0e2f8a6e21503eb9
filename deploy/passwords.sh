#!/bin/sh
# Writes the passwords that docker-compose.yml needs into .env, which only its
# owner can read. Whatever the file holds already is kept.
set -eu
umask 077
cd "$(dirname "$0")/.."
touch .env
chmod 600 .env

for user in POSTGRES NATS_BACKEND NATS_BANSERVICE NATS_ANALYZER NATS_REVIEWAPI NATS_OPERATOR; do
	grep -q "^${user}_PASSWORD=" .env && continue
	random=$(od -A n -N 20 -t x1 /dev/urandom | tr -d ' \n')
	[ ${#random} = 40 ] || exit 1
	[ -z "$(tail -c 1 .env)" ] || echo >>.env
	# NATS would take a leading digit for the start of a number.
	echo "${user}_PASSWORD=p$random" >>.env
done
