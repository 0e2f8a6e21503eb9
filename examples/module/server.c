/* A stand-in for Duel's server: scripted players fight for a minute, and it
 * records their commands.
 *
 *     server OUT.hsr MATCH_ID */
#include <math.h>
#include <time.h>

#include "hindsight_record.h"

enum { TICK_RATE = 60, TICKS = 60 * TICK_RATE, SLOTS = 3, SENSITIVITY = 2 /* hundredths of a degree a count */ };

/* The third joins late, and the second leaves early. */
enum { JOIN_TICK = 15 * TICK_RATE + 7, LEAVE_TICK = 50 * TICK_RATE + 7 };
static const uint32_t leaver = 1;
static const hs_player players[SLOTS] = {
    {.id = "p1", .name = "Player 1", .device = "mouse"},
    {.id = "p2", .name = "Player 2", .device = "mouse"},
    {.id = "p3", .name = "Player 3", .device = "mouse"},
};

/* What a client would send. Only the command is replayed, so this part is free to
 * use floats and rand(). */
static hs_command play(uint32_t slot, int tick, const hs_observation *seen) {
    hs_command command = {.sensitivity = SENSITIVITY};
    const hs_sample *me = NULL, *foe = NULL;
    for (uint32_t i = 0; i < seen->sample_count; i++) *(seen->samples[i].slot == slot ? &me : &foe) = &seen->samples[i];
    if (!me || !foe) return command;

    const double degrees = 45 / atan(1), counts = 100.0 / SENSITIVITY, wobble = sin(tick / (23.0 + 4 * slot));
    double off = remainder(atan2(foe->y - me->y, foe->x - me->x) * degrees - me->yaw + 2 * wobble, 360);
    command.mouse_x = (int32_t)(-off * 0.12 * counts) + rand() % 7 - 3;
    command.mouse_y = (int32_t)((1.5 + wobble - me->pitch) * 0.1 * counts) + rand() % 5 - 2;
    command.buttons = tick / (70 + 13 * slot) % 2 ? HS_LEFT : HS_RIGHT;
    if (fabs(off) < 4 && rand() % 15 == 0) command.buttons |= HS_FIRE;
    return command;
}

static int fail(const char *error) {
    fprintf(stderr, "server: %s\n", error);
    return 1;
}

int main(int argc, char **argv) {
    if (argc != 3) return fail("usage: server OUT.hsr MATCH_ID");
    hs_header header = {
        .seed = 7, .tick_rate = TICK_RATE, .started_at = (int64_t)time(NULL) * 1000,
        .match_id = argv[2], .players = players, .player_count = SLOTS - 1,
    };
    const char *error = hs_start(&header);
    if (error) return fail(error);

    FILE *file = fopen(argv[1], "wb");
    hs_recorder recorder;
    hs_record_begin(&recorder, file, hs_game(), hs_version(), "account", &header);
    for (int tick = 0; tick < TICKS; tick++) {
        hs_command commands[SLOTS];
        hs_input input = {
            .joins = &players[SLOTS - 1], .join_count = tick == JOIN_TICK,
            .leaves = &leaver, .leave_count = tick == LEAVE_TICK,
            .commands = commands, .command_count = tick < JOIN_TICK ? SLOTS - 1 : SLOTS,
        };
        for (uint32_t slot = 0; slot < SLOTS; slot++)
            commands[slot] = slot == leaver && tick >= LEAVE_TICK ? (hs_command){0} : play(slot, tick, hs_observe());

        if (tick % (10 * TICK_RATE) == 0) hs_record_keyframe(&recorder, hs_snapshot()->data, hs_snapshot()->size);
        if ((error = hs_step(&input))) return fail(error);
        hs_record_tick(&recorder, &input);
        if ((tick + 1) % TICK_RATE == 0) hs_record_hash(&recorder, hs_hash());
    }
    if ((error = hs_record_end(&recorder))) return fail(error);
    return fclose(file) == 0 ? 0 : fail("the file cannot be written");
}
