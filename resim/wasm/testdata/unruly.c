/* A module that does what its match's id says, at the third tick. Otherwise it has
 * one player stand still, and its hash is the number of ticks played. */
#include "hindsight.h"

#define WASI(name) __attribute__((import_module("wasi_snapshot_preview1"), import_name(#name))) name
void WASI(proc_exit)(int status);
int WASI(fd_write)(int fd, const hs_bytes *parts, int count, uint32_t *written);
int WASI(clock_time_get)(int clock, uint64_t precision, uint64_t *time);
int WASI(random_get)(void *to, uint32_t size);
int WASI(environ_sizes_get)(uint32_t *count, uint32_t *size);
int WASI(fd_prestat_get)(int fd, void *stat);
int WASI(path_open)(int fd, int, const char *path, int length, int, uint64_t, uint64_t, int, int *opened);
int WASI(sock_accept)(int fd, int flags, int *accepted);

static char order[64], endless[300];
static uint64_t ticks;
static volatile uint32_t sink;

static int told(const char *what) {
    const char *said = order;
    while (*what && *what == *said) what++, said++;
    return ticks >= 3 && *what == *said;
}

static void dive(uint32_t depth) {
    if (depth) dive(depth - 1);
    sink++;
}

/* It has no loop, and never goes deep. */
static void branch(uint32_t depth) {
    if (depth) branch(depth - 1), branch(depth - 1);
    sink++;
}

static void *grow(uint32_t pages) { return (void *)(__builtin_wasm_memory_grow(0, pages) << 16); }

uint32_t hs_abi(void) { return HS_ABI; }
const char *hs_game(void) { return "duel"; }
const char *hs_version(void) { return "1"; }

void *hs_buffer(uint32_t size) {
    static uint64_t room[128];
    return told("no room") || size > sizeof room ? NULL : told("room outside") ? (void *)-8 : room;
}

const char *hs_start(const hs_header *header) {
    for (size_t i = 0; i < sizeof order - 1 && header->match_id[i]; i++) order[i] = header->match_id[i];
    for (size_t i = 0; i < sizeof endless; i++) endless[i] = 'a';
    return NULL;
}

const char *hs_step(const hs_input *input) {
    (void)input, ticks++;
    if (told("trap")) __builtin_trap();
    if (told("stray")) sink = *(volatile uint32_t *)-16;
    if (told("loop")) for (;;) sink++;
    if (told("branch")) branch(100);
    if (told("dive")) dive(-1);
    if (told("dawdle")) for (int i = 0; i < 1000000; i++) sink++;
    if (told("hog")) for (;;) grow(16);
    if (told("fill")) for (void *p = grow(100);; sink++) __builtin_memset(p, (int)sink, (100 << 16) - sink % 2);
    if (told("draw")) for (void *p = grow(100);;) random_get(p, 100 << 16);
    if (told("exit")) {
        uint32_t written;
        fd_write(2, &(hs_bytes){"no \x1b[1mmore\n", 12}, 1, &written);
        proc_exit(0);
    }
    return told("refuse") ? "not today" : told("mumble") ? "" : told("ramble") ? endless : NULL;
}

const hs_observation *hs_observe(void) {
    static hs_sample samples[2];
    static hs_event event;
    static hs_observation out;
    out = (hs_observation){samples, 1, &event, 1}, event.kind = HS_SHOT, event.target = HS_NOBODY;
    if (told("null")) return NULL;
    if (told("crowd")) out.sample_count = -1;
    if (told("twice")) out.sample_count = 2;
    if (told("outside")) out.events = (void *)-8;
    if (told("nan")) samples[0].yaw = __builtin_nanf("");
    if (told("flag")) samples[0].alive = 3;
    if (told("stranger")) samples[0].slot = 1;
    if (told("bystander")) event.target = 7;
    if (told("kind")) event.kind = 256 + HS_SHOT;
    if (told("latin")) event.weapon = "\xe9p\xe9";
    if (told("smoke")) event.kind = HS_SMOKE;
    return &out;
}

uint64_t hs_hash(void) { return ticks; }

/* What it can learn of the world outside. */
const hs_bytes *hs_snapshot(void) {
    static struct {
        uint32_t variables, folder, file, socket;
        uint64_t clock, random;
    } learnt;
    static hs_bytes out = {&learnt, sizeof learnt};
    uint64_t scratch;
    environ_sizes_get(&learnt.variables, (uint32_t *)&scratch);
    learnt.folder = !fd_prestat_get(3, &scratch);
    learnt.file = !path_open(3, 0, ".", 1, 0, 0, 0, 0, (int *)&scratch);
    learnt.socket = !sock_accept(3, 0, (int *)&scratch);
    clock_time_get(0, 0, &learnt.clock);
    random_get(&learnt.random, sizeof learnt.random);
    if (told("vast")) out.size = -1;
    return &out;
}

const char *hs_restore(const void *snapshot, uint32_t size) { return (void)snapshot, (void)size, NULL; }
