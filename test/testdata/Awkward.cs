// Uses every call of the C# recorder, with awkward text and numbers.
//
//   Awkward.exe FOLDER URL TOKEN end|hang|resume

using System;
using System.Globalization;
using System.Threading;
using Hindsight;

namespace UnityEngine
{
    public struct Vector3 { public float x, y, z; }
}

static class Awkward
{
    static int Main(string[] args)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = new CultureInfo("de-DE");
        var recorder = new Recorder(args[0], args[1], args[2]);
        if (args[3] != "resume") Play(recorder.Begin("../m \"1\"", "cs2", "yard", 62.5, "1.0"));
        if (args[3] == "hang") Thread.Sleep(Timeout.Infinite);
        return recorder.Stop(TimeSpan.FromSeconds(50)) ? 0 : 1;
    }

    static void Play(Match match)
    {
        var a = match.Join("=1+1", "Zoë \"the\\one\"\n", "a,b", Device.Controller);
        var b = match.Join("76561198000000002", new string('€', 63) + "😀", bot: true);
        var at = new UnityEngine.Vector3 { x = 1.5f, y = -1e-7f, z = 1234.5678f };
        match.Sample(125, a, new Sample { Feet = at, Yaw = 270.25f, Pitch = 355, Health = 99.5f, Crouched = true, Weapon = "a \"b\"", Ping = float.NaN, Fov = float.MaxValue });
        match.Sample(125, a, new Sample { Yaw = 1 });
        match.Sample(126, a, new Sample { Yaw = float.NaN });
        match.Sample(127, match.Join("=1+1"), new Sample { Forced = true });
        match.Sample(125, b, new Sample());
        match.RoundStart(125);
        match.Spawn(125, a);
        match.Teleport(125, a);
        match.Shot(125, a, "-gun");
        match.Hit(125, a, b, "-gun", 12.5f, "head", walls: 2);
        match.Kill(125, null, b, null);
        match.Sound(125, a, at, 10);
        match.Smoke(125, at, 3, 2.5f);
        match.Blind(125, b, 1);
        match.Reveal(125, shown: b, to: a, seconds: 2);
        match.Open(125, "door 1");
        match.Close(125, "door 1");
        match.Shot(125, null, "turret");
        match.Reveal(125, null, a, 1);
        match.Open(125, null);
        match.Sound(125, a, new Point(1e30f, -1e30f, 0), 1);
        match.Smoke(125, at, float.MaxValue, -0.01f);
        match.RoundEnd(125);
    }
}
