// Stands in for a Unity server: two players duel in Unity's axes and metres, and
// one of them has an aimbot.
//
//   mono Duel.exe URL TOKEN

using System;
using Hindsight;

static class Duel
{
    const int TickRate = 64, Rounds = 30, RoundTicks = 3 * TickRate;

    static int Main(string[] args)
    {
        if (args.Length != 2)
        {
            Console.Error.WriteLine("usage: Duel.exe URL TOKEN");
            return 2;
        }
        var recorder = new Recorder("recordings", url: args[0], token: args[1]);
        var match = recorder.Begin("duel-" + Guid.NewGuid(), "mygame", "yard", TickRate);
        var cheater = match.Join("76561198000000001", team: "red", device: Device.Mouse);
        var honest = match.Join("76561198000000002", team: "blue", device: Device.Mouse);

        var random = new Random(1);
        for (var round = 0; round < Rounds; round++)
        {
            var start = round * (RoundTicks + TickRate);
            var error = 5 + 15 * (float)random.NextDouble(); // degrees by which both face past each other
            var trigger = start + 110 + random.Next(12);
            match.RoundStart(start);
            for (var tick = start; tick < start + RoundTicks; tick++)
            {
                var seconds = (float)(tick - start) / TickRate;
                var snapped = seconds < 1.9f ? 0 : 1;
                match.Sample(tick, cheater, new Sample { Feet = new Point(0, 0, 0), Yaw = error * (1 - snapped), Weapon = "rifle" });
                match.Sample(tick, honest, new Sample { Feet = new Point(0, 0, 20), Yaw = 180 + error * (1 - Flick((seconds - 1.2f) / 0.3f)), Weapon = "rifle" });
            }
            Shoot(match, trigger, honest, cheater);
            Shoot(match, trigger + 18, cheater, honest);
            match.Kill(trigger + 18, cheater, honest, "rifle");
        }
        match.End();
        return recorder.Stop(TimeSpan.FromSeconds(30)) ? 0 : 1;
    }

    static void Shoot(Match match, int tick, Player shooter, Player victim)
    {
        match.Shot(tick, shooter, "rifle");
        match.Hit(tick, shooter, victim, "rifle", damage: 50, hitgroup: "head");
    }

    // The share of a turn that a hand has made after a share of its time.
    static float Flick(float share)
    {
        var x = Math.Max(0, Math.Min(share, 1));
        return x * x * x * (10 - 15 * x + 6 * x * x);
    }
}
