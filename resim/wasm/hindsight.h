/* hindsight.h: what a game's simulation exports, for Hindsight to replay it.
 *
 * Define the functions at the end of this file, and compile them twice: into your
 * server, and to wasm32 as the module. C99 or C++11. See docs/modules.md.
 *
 * Texts are UTF-8 and end in a zero within 256 bytes. One that you give may be
 * NULL for none. What you are given is good until the function returns; what you
 * return must stay good until the next call. */
#ifndef HINDSIGHT_H
#define HINDSIGHT_H

#include <stddef.h>
#include <stdint.h>

#define HS_ABI 1

#ifdef __wasm__
#define HS_EXPORT(name) __attribute__((export_name(#name))) name
#else
#define HS_EXPORT(name) name
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Each player has a slot: those in the header take 0, 1, 2 and so on, and each
 * who joins takes the next. No slot is used twice. */
typedef struct hs_player {
    const char *id, *name, *team;
    const char *device; /* "mouse", "controller", "touch" or none */
    uint32_t bot;
} hs_player;

typedef struct hs_header {
    uint64_t seed;      /* where all of the game's randomness starts */
    double tick_rate;   /* ticks a second */
    int64_t started_at; /* milliseconds since 1970, or 0 if unknown */
    const char *match_id, *map;
    const hs_player *players;
    uint32_t player_count;
} hs_header;

/* Bits 16 to 23 are free for a game's own buttons. */
enum {
    HS_FORWARD = 1 << 0, HS_BACK = 1 << 1, HS_LEFT = 1 << 2, HS_RIGHT = 1 << 3,
    HS_JUMP = 1 << 4, HS_CROUCH = 1 << 5, HS_WALK = 1 << 6, HS_FIRE = 1 << 7,
    HS_ZOOM = 1 << 8, HS_RELOAD = 1 << 9, HS_USE = 1 << 10, HS_THROW = 1 << 11,
    HS_SLOT1 = 1 << 12, HS_SLOT2 = 1 << 13, HS_SLOT3 = 1 << 14, HS_SLOT4 = 1 << 15
};

/* What one player asked for in one tick. */
typedef struct hs_command {
    uint32_t buttons;
    int32_t mouse_x, mouse_y; /* counts, to the right and downwards */
    int32_t sensitivity;      /* the turn for one count, in the game's own unit */
    int32_t ping, view_delay; /* milliseconds: the round trip, and how late the others were seen */
    uint32_t missing;         /* 1 if none arrived, and this is what the server used instead */
    int32_t extra[4];         /* the game's own, such as sticks */
} hs_command;

/* All that reaches the simulation in one tick. Joins and leaves come first. */
typedef struct hs_input {
    const hs_player *joins;
    uint32_t join_count;
    const uint32_t *leaves; /* slots */
    uint32_t leave_count;
    const hs_command *commands; /* one for every slot so far; zeros for one given up */
    uint32_t command_count;
} hs_input;

enum { HS_UNKNOWN, HS_NO, HS_YES };

enum {
    HS_HAS_HEALTH = 1 << 0, HS_HAS_EYE_HEIGHT = 1 << 1, HS_HAS_FOV = 1 << 2, HS_HAS_PING = 1 << 3,
    HS_HAS_VIEW_DELAY = 1 << 4, HS_HAS_MOUSE_X = 1 << 5, HS_HAS_MOUSE_Y = 1 << 6, HS_HAS_BUTTONS = 1 << 7
};

/* A living player after a tick. Start from zeros, and set what you know. */
typedef struct hs_sample {
    uint32_t slot;
    float x, y, z;    /* the feet, in the units of the profile; Z is up */
    float yaw, pitch; /* degrees: yaw 0 looks along +X and 90 along +Y; positive pitch looks down */
    uint32_t has;     /* HS_HAS_ bits: which of the next eight fields are set */
    float health;
    float eye_height;       /* above the feet */
    float fov;              /* horizontal, in degrees */
    float ping;             /* milliseconds */
    float view_delay;       /* seconds */
    float mouse_x, mouse_y; /* counts in this tick */
    uint32_t buttons;
    uint8_t alive, crouched, scoped; /* HS_UNKNOWN, HS_NO or HS_YES */
    uint8_t forced;                  /* HS_YES when the game turned the view, as at a spawn */
    const char *team, *weapon;
} hs_sample;

enum {
    HS_SHOT = 1, /* player used weapon */
    HS_HIT,      /* player, or HS_NOBODY, hurt target by amount */
    HS_KILL,     /* player, or HS_NOBODY, killed target */
    HS_SPAWN,    /* player came to life */
    HS_TELEPORT, /* the game moved player */
    HS_SOUND,    /* player made a noise that carries for radius */
    HS_SMOKE,    /* a cloud of radius, at x, y and z, hides what is behind it for duration */
    HS_BLIND,    /* player could not see for duration */
    HS_REVEAL,   /* the game showed target through walls to player's team for duration */
    HS_OPEN,     /* part of the map stopped blocking sight */
    HS_CLOSE,    /* part blocks sight again */
    HS_ROUND_START,
    HS_ROUND_END
};

#define HS_NOBODY (-1)

typedef struct hs_event {
    uint32_t kind;
    int32_t player, target; /* slots, or HS_NOBODY: a target left at 0 is slot 0 */
    const char *weapon, *hitgroup, *part;
    float amount;
    int32_t walls;   /* surfaces that the bullet went through */
    uint32_t placed; /* 1 if x, y and z are set */
    float x, y, z, radius;
    float duration; /* seconds */
} hs_event;

typedef struct hs_observation {
    const hs_sample *samples; /* at most one for each slot */
    uint32_t sample_count;
    const hs_event *events;
    uint32_t event_count;
} hs_observation;

typedef struct hs_bytes {
    const void *data;
    uint32_t size;
} hs_bytes;

/* HS_ABI. */
uint32_t HS_EXPORT(hs_abi)(void);

/* The game and version whose replays this module plays. Any change to the rules
 * needs a new version. */
const char *HS_EXPORT(hs_game)(void);
const char *HS_EXPORT(hs_version)(void);

/* Room for the argument of the next call, aligned to 8 bytes, or NULL if there is
 * none. It may be the same room every time. */
void *HS_EXPORT(hs_buffer)(uint32_t size);

/* These three return NULL, or the reason for refusing the replay. What they are
 * given comes from a file, so check it. */

/* Set up the match as it is before its first tick. It is called once. */
const char *HS_EXPORT(hs_start)(const hs_header *header);
/* Advance one tick. */
const char *HS_EXPORT(hs_step)(const hs_input *input);
/* Take on the state of a snapshot, whatever the state was. */
const char *HS_EXPORT(hs_restore)(const void *snapshot, uint32_t size);

/* These three must not change the state. */

/* The whole state. Equal states give equal bytes, in the server as in the module,
 * so it holds no pointers and no padding. */
const hs_bytes *HS_EXPORT(hs_snapshot)(void);
/* A digest of the whole state. */
uint64_t HS_EXPORT(hs_hash)(void);
/* The players as they are now, and the events of the last step. */
const hs_observation *HS_EXPORT(hs_observe)(void);

/* Optional: the name of the field that holds a byte of a snapshot, or NULL. It
 * tells where a desync is. */
const char *HS_EXPORT(hs_field)(const void *snapshot, uint32_t size, uint32_t offset);

#ifdef __cplusplus
}
#endif

#endif
