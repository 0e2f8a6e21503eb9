/* Duel: a minimal shooter on an open floor, everyone for themselves.
 *
 * This one file is compiled into the server and, with no C library, into the
 * module. Its state is integers alone, so the two agree to the bit. Lengths are
 * centimetres, and angles hundredths of a degree. */
#include "hindsight.h"

/* Version 2 is a patch that weakens the gun. */
#ifndef DUEL_VERSION
#define DUEL_VERSION 1
#endif

enum {
    TICK_RATE = 60, MAX_PLAYERS = 16,
    FLOOR = 3000, HALF_WIDTH = 25, HEIGHT = 180, EYE = 165, STEP = 7,
    DAMAGE = DUEL_VERSION == 1 ? 34 : 25, SHOT_TICKS = 24, RESPAWN_TICKS = 120,
    DEGREE = 100, TURN = 360 * DEGREE, ONE = 1 << 16
};

typedef struct {
    int32_t present, x, y, yaw, pitch, health;
    int32_t wait; /* ticks until the next shot or, for the dead, the next life */
} player;

static struct state {
    uint32_t random, slots;
    player players[MAX_PLAYERS];
} state;

/* What the last step did. It is only observed, so it is not state. */
static hs_command commands[MAX_PLAYERS];
static uint8_t spawned[MAX_PLAYERS];
static hs_event events[4 * MAX_PLAYERS]; /* a spawn, a shot, a hit and a kill each */
static uint32_t event_count;

static int32_t clamp(int64_t v, int32_t low, int32_t high) { return v < low ? low : v > high ? high : (int32_t)v; }

static int32_t roll(uint32_t sides) {
    state.random = state.random * 1664525 + 1013904223;
    return (int32_t)((state.random >> 8) % sides);
}

/* In 65,536ths, by its series: sin() differs from one C library to the next. */
static int64_t sine(int32_t angle) {
    angle = (angle % TURN + TURN) % TURN;
    if (angle > TURN / 2) return -sine(angle - TURN / 2);
    int64_t x = (int64_t)(angle > TURN / 4 ? TURN / 2 - angle : angle) * 411775 / TURN, term = x, sum = x;
    for (int n = 2; n < 10; n += 2) sum += term = -term * x / ONE * x / ONE / (n * (n + 1));
    return sum;
}

static int64_t cosine(int32_t angle) { return sine(angle % TURN + TURN / 4); }

static void tell(uint32_t kind, int32_t slot, int32_t target) {
    events[event_count++] = (hs_event){
        .kind = kind, .player = slot, .target = target,
        .weapon = kind == HS_SPAWN ? NULL : "pistol", .amount = kind == HS_HIT ? DAMAGE : 0,
    };
}

static void spawn(int32_t slot) {
    player *p = &state.players[slot];
    p->x = roll(FLOOR), p->y = roll(FLOOR), p->yaw = roll(TURN), p->pitch = 0, p->health = 100;
    spawned[slot] = 1;
    tell(HS_SPAWN, slot, HS_NOBODY);
}

static void move(player *p, const hs_command *c) {
    int ahead = !!(c->buttons & HS_FORWARD) - !!(c->buttons & HS_BACK);
    int left = !!(c->buttons & HS_LEFT) - !!(c->buttons & HS_RIGHT);
    p->yaw = (int32_t)((p->yaw - (int64_t)c->mouse_x * c->sensitivity) % TURN);
    p->pitch = clamp(p->pitch + (int64_t)c->mouse_y * c->sensitivity, -89 * DEGREE, 89 * DEGREE);
    p->x = clamp(p->x + STEP * (ahead * cosine(p->yaw) - left * sine(p->yaw)) / ONE, 0, FLOOR);
    p->y = clamp(p->y + STEP * (ahead * sine(p->yaw) + left * cosine(p->yaw)) / ONE, 0, FLOOR);
}

static void fire(int32_t slot) {
    player *p = &state.players[slot];
    int32_t victim = HS_NOBODY;
    int64_t nearest = 2 * FLOOR;
    for (uint32_t i = 0; i < state.slots; i++) {
        const player *other = &state.players[i];
        int64_t dx = other->x - p->x, dy = other->y - p->y;
        int64_t along = (dx * cosine(p->yaw) + dy * sine(p->yaw)) / ONE, aside = (dy * cosine(p->yaw) - dx * sine(p->yaw)) / ONE;
        int64_t height = EYE - along * sine(p->pitch) / cosine(p->pitch);
        if (other->health > 0 && along > 0 && along < nearest && aside >= -HALF_WIDTH && aside <= HALF_WIDTH && height >= 0 && height <= HEIGHT)
            victim = (int32_t)i, nearest = along;
    }
    p->wait = SHOT_TICKS;
    tell(HS_SHOT, slot, HS_NOBODY);
    if (victim == HS_NOBODY) return;
    tell(HS_HIT, slot, victim);
    if ((state.players[victim].health -= DAMAGE) > 0) return;
    state.players[victim].wait = RESPAWN_TICKS;
    tell(HS_KILL, slot, victim);
}

static const char *join(uint32_t count) {
    if (count > MAX_PLAYERS - state.slots) return "a duel has at most 16 slots";
    while (count--) state.players[state.slots++].present = 1;
    return NULL;
}

uint32_t hs_abi(void) { return HS_ABI; }
const char *hs_game(void) { return "duel"; }
const char *hs_version(void) { return DUEL_VERSION == 1 ? "1" : "2"; }

void *hs_buffer(uint32_t size) {
    static uint64_t room[4096];
    return size <= sizeof room ? room : NULL;
}

const char *hs_start(const hs_header *header) {
    if (header->tick_rate != TICK_RATE) return "a duel runs at 60 ticks a second";
    state = (struct state){.random = (uint32_t)header->seed};
    return join(header->player_count);
}

const char *hs_step(const hs_input *in) {
    const char *refusal = join(in->join_count);
    if (refusal) return refusal;
    if (in->command_count != state.slots) return "there is not one command for each slot";
    for (uint32_t i = 0; i < in->leave_count; i++)
        if (in->leaves[i] < state.slots) state.players[in->leaves[i]] = (player){0};

    event_count = 0;
    for (uint32_t slot = 0; slot < state.slots; slot++) {
        player *p = &state.players[slot];
        commands[slot] = in->commands[slot], spawned[slot] = 0;
        if (p->wait > 0) p->wait--;
        if (p->health > 0) move(p, &commands[slot]);
        else if (p->present && p->wait == 0) spawn((int32_t)slot);
    }
    /* Everyone has moved before anyone fires, so a shot leaves from this tick's sample. */
    for (uint32_t slot = 0; slot < state.slots; slot++)
        if (state.players[slot].health > 0 && state.players[slot].wait == 0 && commands[slot].buttons & HS_FIRE) fire((int32_t)slot);
    return NULL;
}

const hs_observation *hs_observe(void) {
    static hs_sample samples[MAX_PLAYERS];
    static hs_observation out;
    out = (hs_observation){samples, 0, events, event_count};
    for (uint32_t slot = 0; slot < state.slots; slot++) {
        const player *p = &state.players[slot];
        const hs_command *c = &commands[slot];
        if (p->health <= 0) continue;
        samples[out.sample_count++] = (hs_sample){
            .slot = slot, .x = (float)p->x, .y = (float)p->y, .yaw = (float)p->yaw / DEGREE, .pitch = (float)p->pitch / DEGREE,
            .has = HS_HAS_HEALTH | HS_HAS_MOUSE_X | HS_HAS_MOUSE_Y | HS_HAS_BUTTONS,
            .health = (float)p->health, .mouse_x = (float)c->mouse_x, .mouse_y = (float)c->mouse_y, .buttons = c->buttons,
            .forced = spawned[slot] ? HS_YES : HS_NO, .weapon = "pistol",
        };
    }
    return &out;
}

/* The state has no padding or pointers, so its own bytes will do. */
const hs_bytes *hs_snapshot(void) {
    static const hs_bytes snapshot = {&state, sizeof state};
    return &snapshot;
}

const char *hs_restore(const void *snapshot, uint32_t size) {
    const struct state *from = snapshot;
    if (size != sizeof state || from->slots > MAX_PLAYERS) return "the keyframe is not a duel's";
    state = *from, event_count = 0;
    return NULL;
}

/* FNV-1a. */
uint64_t hs_hash(void) {
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < sizeof state; i++) hash = (hash ^ ((const uint8_t *)&state)[i]) * 0x100000001b3;
    return hash;
}
