/* hindsight_record.h: writes the .hsr replay that a module plays again.
 *
 * It is for the server, needs only the C library, and has no global state:
 *
 *     hs_recorder r;
 *     hs_record_begin(&r, file, "mygame", "1.4", "account", &header);
 *     for each tick:
 *         hs_record_keyframe(&r, data, size);  before the tick, every ten seconds or so
 *         hs_record_tick(&r, &input);
 *         hs_record_hash(&r, hash);            after the tick, every second or so, and the last
 *     const char *error = hs_record_end(&r);
 *
 * The file is written and flushed at each keyframe or join, and at least every ten
 * seconds, so a crash loses no more than that. After an error, which is in r.error,
 * the calls do nothing and the game can go on. The format is in docs/hsr.md. */
#ifndef HINDSIGHT_RECORD_H
#define HINDSIGHT_RECORD_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "hindsight.h"

/* Names that start with hsr_ or HSR_ are private to this file. */
enum { HSR_MAX_SLOTS = 512, HSR_MAX_COMMANDS = 1 << 19, HSR_MAX_CHUNK = 64 << 20, HSR_BLOCK = 128 << 10 };

typedef struct hsr_bytes {
    unsigned char *data;
    size_t size, room;
} hsr_bytes;

typedef struct hs_recorder {
    const char *error;
    FILE *file;
    uint64_t offset, indexed;
    uint64_t tick, first, unhashed; /* the next tick; the chunk's first; the first after its last hash */
    uint32_t slots, chunk_ticks, keyed;
    hsr_bytes commands, hashes, keyframe, index;  /* kept from call to call */
    hsr_bytes chunk, section, columns, heads, bodies; /* scratch */
} hs_recorder;

static inline void hsr_fail(hs_recorder *r, const char *error) {
    if (!r->error) r->error = error;
}

static inline void hsr_put(hs_recorder *r, hsr_bytes *b, const void *data, size_t size) {
    if (r->error || size == 0) return;
    if (size > b->room - b->size) {
        size_t room = 2 * (b->size + size);
        unsigned char *grown = (unsigned char *)realloc(b->data, room);
        if (!grown) { hsr_fail(r, "out of memory"); return; }
        b->data = grown, b->room = room;
    }
    memcpy(b->data + b->size, data, size);
    b->size += size;
}

static inline void hsr_fixed(hs_recorder *r, hsr_bytes *b, uint64_t value, int size) {
    unsigned char bytes[8];
    for (int i = 0; i < size; i++) bytes[i] = (unsigned char)(value >> 8 * i);
    hsr_put(r, b, bytes, (size_t)size);
}

static inline void hsr_uint(hs_recorder *r, hsr_bytes *b, uint64_t value) {
    for (; value >= 0x80; value >>= 7) hsr_fixed(r, b, value | 0x80, 1);
    hsr_fixed(r, b, value, 1);
}

static inline void hsr_int(hs_recorder *r, hsr_bytes *b, int64_t value) {
    hsr_uint(r, b, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
}

/* Appends a length and then some bytes, which it empties. */
static inline void hsr_move(hs_recorder *r, hsr_bytes *to, hsr_bytes *from) {
    hsr_uint(r, to, from->size);
    hsr_put(r, to, from->data, from->size);
    from->size = 0;
}

/* Moves bytes into a section of the chunk, as a zstd frame that is not compressed. */
static inline void hsr_section(hs_recorder *r, char tag, hsr_bytes *from) {
    size_t at = 0;
    hsr_put(r, &r->section, "\x28\xb5\x2f\xfd\x00\x38", 6); /* with a window of one block */
    do {
        size_t size = from->size - at < HSR_BLOCK ? from->size - at : (size_t)HSR_BLOCK;
        hsr_fixed(r, &r->section, size << 3 | (at + size == from->size), 3);
        if (size) hsr_put(r, &r->section, from->data + at, size);
        at += size;
    } while (at < from->size);
    from->size = 0;
    hsr_put(r, &r->chunk, &tag, 1);
    hsr_move(r, &r->chunk, &r->section);
}

/* Writes bytes and their CRC-32C. */
static inline void hsr_write(hs_recorder *r, hsr_bytes *b) {
    uint32_t crc = 0xffffffff;
    for (size_t i = 0; i < b->size; i++) {
        crc ^= b->data[i];
        for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0x82f63b78 : 0);
    }
    hsr_fixed(r, b, ~crc, 4);
    if (!r->error && fwrite(b->data, 1, b->size, r->file) != b->size) hsr_fail(r, "the file cannot be written");
    r->offset += b->size, b->size = 0;
}

static inline void hsr_write_chunk(hs_recorder *r, const char *kind) {
    if (r->chunk.size > HSR_MAX_CHUNK) hsr_fail(r, "a keyframe and its commands are over the limit of 64 MiB");
    hsr_put(r, &r->section, kind, 4);
    hsr_fixed(r, &r->section, r->chunk.size, 4);
    hsr_write(r, &r->section);
    hsr_write(r, &r->chunk);
    if (!r->error && fflush(r->file) != 0) hsr_fail(r, "the file cannot be written");
}

static inline void hsr_index(hs_recorder *r, uint32_t role, uint64_t first, uint64_t ticks) {
    hsr_uint(r, &r->index, role), hsr_uint(r, &r->index, r->offset);
    hsr_int(r, &r->index, (int64_t)first), hsr_uint(r, &r->index, ticks);
    r->indexed++;
}

/* Writes the ticks so far. A command's words are the file's columns, in order. */
static inline void hsr_cut(hs_recorder *r) {
    const size_t columns = sizeof(hs_command) / sizeof(int32_t), ticks = (size_t)(r->tick - r->first);
    const int32_t *words = (const int32_t *)(const void *)r->commands.data;
    if (r->error || ticks == 0) return;
    hsr_uint(r, &r->columns, r->slots), hsr_uint(r, &r->columns, columns);
    for (size_t column = 0; column < columns; column++) {
        for (size_t slot = 0; slot < r->slots; slot++) { /* a series of runs, in steps of 1 */
            int64_t last = words[slot * columns + column];
            hsr_uint(r, &r->heads, 1), hsr_int(r, &r->heads, last), hsr_int(r, &r->heads, 1);
            for (size_t tick = 1, changed = 0; tick < ticks; tick++) {
                int64_t value = words[(tick * r->slots + slot) * columns + column];
                if (value == last) continue;
                hsr_uint(r, &r->bodies, tick - changed), hsr_int(r, &r->bodies, value - last);
                last = value, changed = tick;
            }
            hsr_uint(r, &r->bodies, 0);
        }
        hsr_move(r, &r->columns, &r->heads), hsr_move(r, &r->columns, &r->bodies);
    }
    hsr_int(r, &r->chunk, (int64_t)r->first), hsr_uint(r, &r->chunk, ticks);
    if (r->keyed) hsr_section(r, 'K', &r->keyframe);
    hsr_section(r, 'C', &r->columns);
    hsr_put(r, &r->chunk, "H", 1), hsr_move(r, &r->chunk, &r->hashes);
    hsr_index(r, 1 + r->keyed, r->first, ticks);
    hsr_write_chunk(r, "DATA");
    r->first = r->unhashed = r->tick, r->commands.size = 0, r->keyed = 0;
}

static inline void hsr_json(hs_recorder *r, const char *json) { hsr_put(r, &r->chunk, json, strlen(json)); }

static inline void hsr_json_number(hs_recorder *r, const char *before, uint64_t value, int digits) {
    char text[24];
    snprintf(text, sizeof text, "%0*llu", digits, (unsigned long long)value);
    hsr_json(r, before), hsr_json(r, text);
}

static inline void hsr_json_text(hs_recorder *r, const char *before, const char *text) {
    hsr_json(r, before), hsr_json(r, "\"");
    if (text && strlen(text) > 256) hsr_fail(r, "a text is over the limit of 256 bytes");
    for (; text && *text; text++) {
        char plain[8] = {*text, 0};
        if ((unsigned char)*text < ' ' || *text == '"' || *text == '\\') snprintf(plain, sizeof plain, "\\u%04x", (unsigned char)*text);
        hsr_json(r, plain);
    }
    hsr_json(r, "\"");
}

static inline void hsr_json_players(hs_recorder *r, const char *before, const hs_player *players, uint32_t count) {
    if (count > HSR_MAX_SLOTS - r->slots) { hsr_fail(r, "the match is over the limit of 512 slots"); return; }
    hsr_json(r, before), hsr_json(r, "[");
    for (uint32_t i = 0; i < count; i++, r->slots++) {
        const hs_player *p = &players[i];
        if (!p->id || !*p->id) hsr_fail(r, "a player has no id");
        hsr_json_text(r, i ? ",{\"id\":" : "{\"id\":", p->id), hsr_json_text(r, ",\"name\":", p->name);
        hsr_json_text(r, ",\"team\":", p->team), hsr_json_text(r, ",\"device\":", p->device);
        hsr_json(r, p->bot ? ",\"bot\":true}" : "}");
    }
    hsr_json(r, "]");
}

/* The C library's own calendar is not safe among threads. */
static inline void hsr_json_time(hs_recorder *r, const char *before, uint64_t ms) {
    uint64_t year = 1970, month = 1, day = ms / 86400000;
    for (;;) {
        int leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        uint64_t days = month == 2 ? 28u + (unsigned)leap : 30 + (month + month / 8) % 2;
        if (day < days) break;
        day -= days, year += month / 12, month = month % 12 + 1;
    }
    hsr_json(r, before), hsr_json_number(r, "\"", year, 4), hsr_json_number(r, "-", month, 2), hsr_json_number(r, "-", day + 1, 2);
    hsr_json_number(r, "T", ms / 3600000 % 24, 2), hsr_json_number(r, ":", ms / 60000 % 60, 2);
    hsr_json_number(r, ":", ms / 1000 % 60, 2), hsr_json_number(r, ".", ms % 1000, 3), hsr_json(r, "Z\"");
}

/* Starts a replay in a file that is open for writing in binary. game and version are
 * the module's. id_scope is "account" if a player's id means the same person in
 * every match, and otherwise "match". */
static inline void hs_record_begin(hs_recorder *r, FILE *file, const char *game, const char *version, const char *id_scope, const hs_header *h) {
    char rate[32];
    memset(r, 0, sizeof *r);
    if (!file) hsr_fail(r, "the file is not open");
    if (!h->match_id || !*h->match_id) hsr_fail(r, "the match has no id");
    if (!(h->tick_rate >= 1 && h->tick_rate <= 1000)) hsr_fail(r, "the tick rate is not from 1 to 1000");
    if (h->started_at < 0 || h->started_at >= 253402300800000) hsr_fail(r, "started_at is not milliseconds since 1970");
    if (!r->error && fwrite("\x89HSR\r\n\1\0", 1, 8, file) != 8) hsr_fail(r, "the file cannot be written");
    if (r->error) return;
    r->file = file, r->offset = 8, r->chunk_ticks = (uint32_t)(10 * h->tick_rate + 0.5);

    snprintf(rate, sizeof rate, "%.17g", h->tick_rate);
    if (strchr(rate, ',')) *strchr(rate, ',') = '.'; /* the locale's */
    hsr_json_text(r, "{\"mode\":\"hybrid\",\"match_id\":", h->match_id), hsr_json_text(r, ",\"map\":", h->map);
    hsr_json_text(r, ",\"game\":", game), hsr_json_text(r, ",\"game_version\":", version), hsr_json_text(r, ",\"id_scope\":", id_scope);
    hsr_json(r, ",\"tick_rate\":"), hsr_json(r, rate), hsr_json_number(r, ",\"seed\":\"", h->seed, 1), hsr_json(r, "\"");
    if (h->started_at) hsr_json_time(r, ",\"started_at\":", (uint64_t)h->started_at);
    hsr_json_players(r, ",\"players\":", h->players, h->player_count), hsr_json(r, "}");
    hsr_write_chunk(r, "HEAD");
}

/* Records a snapshot of the state before the next tick. Keyframes are optional:
 * they are where a replay goes on from after a desync. */
static inline void hs_record_keyframe(hs_recorder *r, const void *snapshot, size_t size) {
    hsr_cut(r);
    r->keyframe.size = 0, r->keyed = 1;
    hsr_put(r, &r->keyframe, snapshot, size);
}

/* Records the input that the simulation took for a tick. */
static inline void hs_record_tick(hs_recorder *r, const hs_input *in) {
    uint64_t ticks = r->tick - r->first;
    if (in->command_count != r->slots + in->join_count) hsr_fail(r, "a tick needs one command for every slot so far");
    if (r->error) return;
    if (in->join_count || ticks == r->chunk_ticks || (ticks + 1) * r->slots > HSR_MAX_COMMANDS) hsr_cut(r);
    if (in->join_count || in->leave_count) {
        hsr_json_number(r, "{\"tick\":", r->tick, 1), hsr_json_players(r, ",\"joins\":", in->joins, in->join_count);
        hsr_json(r, ",\"leaves\":[");
        for (uint32_t i = 0; i < in->leave_count; i++) {
            if (in->leaves[i] >= r->slots) hsr_fail(r, "a slot is given up that no one has taken");
            hsr_json_number(r, i ? "," : "", in->leaves[i], 1);
        }
        hsr_json(r, "]}"), hsr_index(r, 0, 0, 0), hsr_write_chunk(r, "JOIN");
    }
    hsr_put(r, &r->commands, in->commands, in->command_count * sizeof(hs_command));
    r->tick++;
}

/* Records the hash of the state after the last tick. */
static inline void hs_record_hash(hs_recorder *r, uint64_t hash) {
    if (r->tick == r->first) hsr_fail(r, "a hash must follow its tick, before any keyframe");
    if (r->unhashed == r->tick) return;
    hsr_uint(r, &r->hashes, r->tick - 1 - r->unhashed), hsr_fixed(r, &r->hashes, hash, 8);
    r->unhashed = r->tick;
}

/* Finishes the replay and frees the recorder's memory, but does not close the file.
 * It returns NULL, or the first thing that went wrong. */
static inline const char *hs_record_end(hs_recorder *r) {
    hsr_bytes *all[] = {&r->commands, &r->hashes, &r->keyframe, &r->index, &r->chunk, &r->section, &r->columns, &r->heads, &r->bodies};
    hsr_cut(r);
    hsr_uint(r, &r->chunk, r->indexed), hsr_put(r, &r->chunk, r->index.data, r->index.size), hsr_fixed(r, &r->chunk, r->offset, 8);
    hsr_write_chunk(r, "INDX");
    const char *error = r->error;
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) free(all[i]->data);
    memset(r, 0, sizeof *r);
    r->error = "the recording has ended";
    return error;
}

#endif
