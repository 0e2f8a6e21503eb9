/* As a module, it hashes every field that it is given, by name, and observes a
 * different number in every field. As a program, it records awkward values, and
 * those hashes, to the file that it is given. */
#include "hindsight.h"

static uint64_t hash;
static unsigned char keyframe[200000]; /* over one zstd block */

static void mix(uint64_t v) { hash = (hash ^ v) * 0x100000001b3 + 1; }

static void mix_text(const char *text) {
    while (text && *text) mix((unsigned char)*text++);
    mix(0);
}

static void mix_players(const hs_player *p, uint32_t count) {
    for (; count--; p++) mix_text(p->id), mix_text(p->name), mix_text(p->team), mix_text(p->device), mix(p->bot);
}

uint32_t hs_abi(void) { return HS_ABI; }
const char *hs_game(void) { return "echo"; }
const char *hs_version(void) { return "1.0 \"β\""; }

void *hs_buffer(uint32_t size) {
    static uint64_t room[sizeof keyframe / 8];
    return size <= sizeof room ? room : NULL;
}

const char *hs_start(const hs_header *h) {
    mix(h->seed), mix((uint64_t)(h->tick_rate * 1000)), mix((uint64_t)h->started_at), mix_text(h->match_id), mix_text(h->map);
    mix_players(h->players, h->player_count);
    return NULL;
}

const char *hs_step(const hs_input *in) {
    mix_players(in->joins, in->join_count);
    for (uint32_t i = 0; i < in->leave_count; i++) mix(in->leaves[i]);
    for (const hs_command *c = in->commands; c < in->commands + in->command_count; c++) {
        mix(c->buttons), mix(c->mouse_x), mix(c->mouse_y), mix(c->sensitivity), mix(c->ping), mix(c->view_delay), mix(c->missing);
        for (int i = 0; i < 4; i++) mix(c->extra[i]);
    }
    return NULL;
}

const hs_observation *hs_observe(void) {
    static const hs_sample samples[] = {{
        .slot = 1, .x = 2, .y = 3, .z = 4, .yaw = 5, .pitch = 6, .health = 7, .eye_height = 8, .fov = 9, .ping = 10,
        .view_delay = 11, .mouse_x = 12, .mouse_y = 13, .buttons = HS_FIRE | HS_SLOT4,
        .has = HS_HAS_HEALTH | HS_HAS_EYE_HEIGHT | HS_HAS_FOV | HS_HAS_PING | HS_HAS_VIEW_DELAY | HS_HAS_MOUSE_X | HS_HAS_MOUSE_Y | HS_HAS_BUTTONS,
        .alive = HS_YES, .crouched = HS_NO, .team = "red", .weapon = "bow",
    }, {.has = HS_HAS_PING, .health = 1, .scoped = HS_YES, .forced = HS_NO}};
    static const hs_event events[] = {{
        .kind = HS_HIT, .player = 1, .target = HS_NOBODY, .weapon = "bow", .hitgroup = "head", .part = "door",
        .amount = 2, .walls = 3, .placed = 1, .x = 4, .y = 5, .z = 6, .radius = 7, .duration = 8,
    }, {.kind = HS_ROUND_END}};
    static const hs_observation out = {samples, 2, events, 2};
    return &out;
}

uint64_t hs_hash(void) { return hash; }

const hs_bytes *hs_snapshot(void) {
    static const hs_bytes out = {keyframe, sizeof keyframe};
    __builtin_memcpy(keyframe + sizeof keyframe - 8, &hash, 8);
    return &out;
}

const char *hs_restore(const void *snapshot, uint32_t size) {
    __builtin_memcpy(&hash, (const char *)snapshot + size - 8, 8);
    return NULL;
}

#ifndef __wasm__
#include "hindsight_record.h"

int main(int argc, char **argv) {
    static const hs_player players[] = {{"a", "Zoë \"\\\n", "red", "touch", 0}, {"b", NULL, NULL, NULL, 1}, {"c", "late", "blue", "mouse", 1}};
    const hs_header header = {UINT64_MAX, 62.5, 1709251199123, "m\"1", "docks", players, 2};
    const uint32_t leaves[] = {1, 0};
    hs_recorder r;
    hs_start(&header);
    hs_record_begin(&r, fopen(argv[argc - 1], "wb"), hs_game(), hs_version(), "match", &header);
    for (int32_t tick = 0; tick < 1500; tick++) {
        const hs_command c = {tick / 9 * 0x10101u, tick % 2 ? INT32_MIN : INT32_MAX, -tick, 1, tick / 100, 3, tick % 7 == 0, {4, 5, tick, -6}};
        const hs_command commands[] = {tick < 900 ? c : (hs_command){0}, {0}, c};
        const hs_input in = {players + 2, tick == 700, leaves, tick == 900 ? 2 : 0, commands, tick < 700 ? 2 : 3};
        if (tick == 700 || tick == 1499) hs_record_keyframe(&r, hs_snapshot()->data, hs_snapshot()->size);
        hs_step(&in), hs_record_tick(&r, &in);
        if (tick % 3 == 2) hs_record_hash(&r, hs_hash());
    }
    const char *error = hs_record_end(&r);
    return fputs(error ? error : "", stdout) < 0;
}
#endif
