// Records matches as Hindsight's tables and uploads them. Drop this file into a
// Unity server's Assets; it needs nothing but .NET Standard 2.1.
//
//   var recorder = new Hindsight.Recorder(folder, url, token, Debug.LogWarning);
//   var match = recorder.Begin("m-1842", "mygame", "docks", tickRate: 64);
//   var ann = match.Join("76561198000000001", name: "Ann", team: "red");
//   match.Sample(tick, ann, new Hindsight.Sample { Feet = transform.position, Yaw = view.y, Pitch = view.x });
//   match.Shot(tick, ann, "rifle");
//   match.End();
//   recorder.Stop(TimeSpan.FromSeconds(30)); // when the server quits
//
// Give positions and angles as the engine has them: the game's profile says how
// to read them. Any thread may call. No call waits for the disk or the network,
// apart from the constructor and Stop, and trouble during a match is logged,
// never thrown.

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Headers;
using System.Security.Cryptography;
using System.Text;
using System.Threading;

namespace Hindsight
{
    /// <summary>A position in the world.</summary>
    public struct Point
    {
        public float X, Y, Z;

        public Point(float x, float y, float z) { X = x; Y = y; Z = z; }

#if UNITY_5_3_OR_NEWER
        public static implicit operator Point(UnityEngine.Vector3 v) => new Point(v.x, v.y, v.z);
#endif
    }

    /// <summary>What a player aims with.</summary>
    public enum Device { Unknown, Mouse, Controller, Touch }

    /// <summary>A living player at one tick. What is left unset is unknown.</summary>
    public struct Sample
    {
        public Point Feet;
        /// <summary>The camera's eulerAngles.y and eulerAngles.x.</summary>
        public float Yaw, Pitch;
        /// <summary>The game set the view, not the player, so the turn is not held against them.</summary>
        public bool Forced;
        public bool? Crouched, Scoped;
        public float? Health;
        /// <summary>Above the feet.</summary>
        public float? EyeHeight;
        /// <summary>Horizontal, in degrees. Camera.fieldOfView is vertical.</summary>
        public float? Fov;
        /// <summary>The round trip, in milliseconds.</summary>
        public float? Ping;
        /// <summary>The seconds by which lag compensation rewinds the others for this player.</summary>
        public float? ViewDelay;
        public string Team, Weapon;
    }

    /// <summary>Someone in one match, from <see cref="Match.Join"/>.</summary>
    public sealed class Player
    {
        internal string Id, Json;
        internal long LastTick = long.MinValue;

        internal Player() { }
    }

    /// <summary>
    /// Keeps each match in a folder until Hindsight has confirmed it. What a crash
    /// or an outage leaves there is sent by the next Recorder on that folder.
    /// </summary>
    public sealed class Recorder
    {
        static readonly TimeSpan WriteEvery = TimeSpan.FromSeconds(0.25);

        readonly string folder;
        readonly Action<string> log;
        readonly FileStream folderLock;
        readonly Uploader uploader;
        readonly Thread writer;
        readonly ManualResetEventSlim stopping = new ManualResetEventSlim();
        readonly List<Match> matches = new List<Match>();

        /// <param name="folder">Belongs to this process alone, and should outlive it.</param>
        /// <param name="url">The dashboard's address, such as https://hindsight.example.com.</param>
        /// <param name="token">A token with the scope replays:write.</param>
        /// <param name="log">Is told of trouble, on any thread. The default is standard error.</param>
        public Recorder(string folder, string url, string token, Action<string> log = null)
        {
            this.folder = Directory.CreateDirectory(folder).FullName;
            this.log = message => (log ?? Console.Error.WriteLine)("Hindsight: " + message);
            uploader = new Uploader(this.folder, url, token, this.log);
            folderLock = Lock(this.folder);
            var abandoned = Directory.GetDirectories(this.folder, "*" + Tables.Suffix);
            writer = new Thread(() => Write(abandoned)) { IsBackground = true, Name = "Hindsight writer" };
            writer.Start();
            uploader.Start();
        }

        /// <summary>Starts a match. Its id must be new to the game.</summary>
        public Match Begin(string id, string game, string map, double tickRate, string gameVersion = null)
        {
            var match = new Match(id, game, map, tickRate, gameVersion, folder, log);
            lock (matches)
            {
                if (stopping.IsSet) throw new InvalidOperationException("the recorder has stopped");
                matches.Add(match);
            }
            return match;
        }

        /// <summary>
        /// Ends every match, and goes on uploading for at most the time given.
        /// Returns whether nothing is left waiting in the folder.
        /// </summary>
        public bool Stop(TimeSpan patience)
        {
            lock (matches)
            {
                matches.ForEach(match => match.End());
                stopping.Set();
            }
            writer.Join();
            var sent = uploader.Stop(patience);
            folderLock.Dispose();
            return sent && Directory.GetDirectories(folder, "*" + Tables.Suffix).Length == 0;
        }

        // A second process would take the matches under way for abandoned ones.
        static FileStream Lock(string folder)
        {
            FileStream file = null;
            try
            {
                file = new FileStream(Path.Combine(folder, "lock"), FileMode.OpenOrCreate, FileAccess.Write, FileShare.None);
                file.Lock(0, 1); // Mono's FileShare holds only inside one process
            }
            catch (PlatformNotSupportedException) { } // there, FileShare holds
            catch (IOException e)
            {
                file?.Dispose();
                throw new IOException("cannot lock " + folder + "; each server process needs a folder of its own", e);
            }
            return file;
        }

        void Write(string[] abandoned)
        {
            foreach (var tables in abandoned) Pack(tables);
            for (var last = false; !last;)
            {
                last = stopping.Wait(WriteEvery);
                Match[] open;
                lock (matches) open = matches.ToArray();
                foreach (var match in open.Where(match => !match.WritePending()))
                {
                    lock (matches) matches.Remove(match);
                    Pack(match.Folder);
                }
            }
        }

        void Pack(string tables)
        {
            try
            {
                Tables.Pack(tables);
                uploader.Wake();
            }
            catch (Exception e) when (e is IOException || e is UnauthorizedAccessException)
            {
                log("cannot pack " + tables + ", which the next start tries again: " + e.Message);
            }
        }
    }

    /// <summary>A match being recorded. A null player is the world, and an event that needs someone is then left out.</summary>
    public sealed class Match
    {
        // Over half a minute of 200 players at 128 Hz.
        const int MostPending = 1000000;

        readonly string id, header;
        readonly Action<string> log;
        readonly object gate = new object();
        readonly Dictionary<string, Player> players = new Dictionary<string, Player>();
        Batch pending = new Batch { Roster = true }, spare = new Batch();
        bool ended, warnedOfNumbers;

        internal readonly string Folder;

        internal Match(string id, string game, string map, double tickRate, string gameVersion, string parent, Action<string> log)
        {
            if (string.IsNullOrEmpty(id) || string.IsNullOrEmpty(game) || !(tickRate > 0))
                throw new ArgumentException("a match needs an id, a game and a tick rate above zero");
            this.id = id;
            this.log = log;
            var now = DateTime.UtcNow;
            header = "\"id\": " + Text.Json(id) + ", \"game\": " + Text.Json(game) + ", \"map\": " + Text.Json(map) +
                ", \"game_version\": " + Text.Json(gameVersion) + ", \"tick_rate\": " + tickRate.ToString("R", CultureInfo.InvariantCulture) +
                ", \"started_at\": " + Text.Json(now.ToString("s") + "Z");
            // An id may hold anything, so it is no file name. These sort oldest first.
            Folder = Path.Combine(parent, now.ToString("yyyyMMdd-HHmmss-", CultureInfo.InvariantCulture) + Guid.NewGuid().ToString("N") + Tables.Suffix);
        }

        /// <summary>Adds a player, or returns the one with this account id who was here before.</summary>
        /// <param name="team">Without one, a player is everyone's enemy. A sample's team replaces it.</param>
        public Player Join(string id, string name = null, string team = null, Device device = Device.Unknown, bool bot = false)
        {
            if (string.IsNullOrEmpty(id)) throw new ArgumentException("a player needs an id");
            lock (gate)
            {
                if (players.TryGetValue(id, out var known)) return known;
                var json = "{\"id\": " + Text.Json(id) + ", \"name\": " + Text.Json(Text.Short(name)) + ", \"team\": " + Text.Json(team) +
                    ", \"device\": " + Text.Json(device == Device.Unknown ? null : device.ToString().ToLowerInvariant()) +
                    ", \"bot\": " + (bot ? "true" : "false") + "}";
                pending.Roster = true;
                return players[id] = new Player { Id = id, Json = json };
            }
        }

        /// <summary>Call it every tick for each living player. A tick that is not past their last is left out.</summary>
        public void Sample(long tick, Player player, Sample sample)
        {
            lock (gate)
            {
                if (player == null || tick <= player.LastTick || !Admits(sample.Feet, Math.Abs(sample.Yaw) + Math.Abs(sample.Pitch))) return;
                player.LastTick = tick;
                pending.Ticks.Add(new TickRow { Tick = tick, Player = player, Sample = sample });
            }
        }

        /// <summary>Any use of a weapon, knives and grenades too.</summary>
        public void Shot(long tick, Player player, string weapon) =>
            Add(new EventRow { Tick = tick, Kind = "shot", Player = player, Weapon = weapon });

        /// <param name="hitgroup">"head" for a head shot.</param>
        /// <param name="walls">The surfaces that the bullet went through.</param>
        public void Hit(long tick, Player player, Player victim, string weapon, float damage, string hitgroup = null, int walls = 0) =>
            Add(new EventRow { Tick = tick, Kind = "hit", Player = player, Target = victim?.Id, Weapon = weapon, Amount = damage, Hitgroup = hitgroup, Walls = walls });

        public void Kill(long tick, Player player, Player victim, string weapon, string hitgroup = null, int walls = 0) =>
            Add(new EventRow { Tick = tick, Kind = "kill", Player = player, Target = victim?.Id, Weapon = weapon, Hitgroup = hitgroup, Walls = walls });

        public void Spawn(long tick, Player player) => Add(new EventRow { Tick = tick, Kind = "spawn", Player = player });

        public void Teleport(long tick, Player player) => Add(new EventRow { Tick = tick, Kind = "teleport", Player = player });

        /// <summary>A noise, other than shots and steps, that gives a player away.</summary>
        public void Sound(long tick, Player player, Point at, float radius) =>
            Add(new EventRow { Tick = tick, Kind = "sound", Player = player, At = at, Radius = radius });

        public void Smoke(long tick, Point at, float radius, float seconds) =>
            Add(new EventRow { Tick = tick, Kind = "smoke", At = at, Radius = radius, Duration = seconds });

        public void Blind(long tick, Player player, float seconds) =>
            Add(new EventRow { Tick = tick, Kind = "blind", Player = player, Duration = seconds });

        /// <summary>The game showed someone through walls, to a player and their team.</summary>
        public void Reveal(long tick, Player shown, Player to, float seconds) =>
            Add(new EventRow { Tick = tick, Kind = "reveal", Player = to, Target = shown?.Id, Duration = seconds });

        /// <summary>A door or wall, named as in the map's mesh, stops blocking sight.</summary>
        public void Open(long tick, string part) => Add(new EventRow { Tick = tick, Kind = "open", Target = part });

        public void Close(long tick, string part) => Add(new EventRow { Tick = tick, Kind = "close", Target = part });

        public void RoundStart(long tick) => Add(new EventRow { Tick = tick, Kind = "round_start" });

        public void RoundEnd(long tick) => Add(new EventRow { Tick = tick, Kind = "round_end" });

        /// <summary>Has the match packed and sent. Later calls record nothing.</summary>
        public void End()
        {
            lock (gate) ended = true;
        }

        void Add(EventRow row)
        {
            lock (gate)
                if (row.IsWhole && Admits(row.At.GetValueOrDefault(), 0)) pending.Events.Add(row);
        }

        // One NaN would have the whole match refused.
        bool Admits(Point at, float angles)
        {
            if (ended) return false;
            if (pending.Ticks.Count + pending.Events.Count >= MostPending)
            {
                ended = true;
                log("the disk has fallen behind, so the recording of " + id + " ends here");
                return false;
            }
            if (Text.Usable(Math.Abs(at.X) + Math.Abs(at.Y) + Math.Abs(at.Z) + angles)) return true;
            if (!warnedOfNumbers) log("rows of " + id + " with a position or angle that is huge or not a number are left out");
            warnedOfNumbers = true;
            return false;
        }

        // Returns whether there is more to come. Only the writer's thread calls it.
        internal bool WritePending()
        {
            Batch batch;
            string json = null;
            bool last;
            lock (gate)
            {
                batch = pending;
                pending = spare;
                last = ended;
                if (batch.Roster) json = "{" + header + ",\n \"players\": [\n  " + string.Join(",\n  ", players.Values.Select(p => p.Json)) + "]}\n";
            }
            try
            {
                Tables.Append(Folder, json, batch);
            }
            catch (Exception e) when (e is IOException || e is UnauthorizedAccessException)
            {
                End();
                log("the recording of " + id + " ends here: " + e.Message);
                return false;
            }
            batch.Clear();
            spare = batch;
            return !last;
        }
    }

    struct TickRow
    {
        public const string Header = "tick,player,x,y,z,yaw,pitch,forced,crouched,scoped,health,eye_z,fov,ping,view_delay,team,weapon";

        public long Tick;
        public Player Player;
        public Sample Sample;

        public override string ToString()
        {
            var s = Sample;
            return string.Join(",", Text.Cell(Tick), Text.Cell(Player.Id), Text.Cell(s.Feet.X), Text.Cell(s.Feet.Y), Text.Cell(s.Feet.Z),
                Text.Cell(s.Yaw), Text.Cell(s.Pitch), Text.Cell(s.Forced), Text.Cell(s.Crouched), Text.Cell(s.Scoped), Text.Cell(s.Health),
                Text.Cell(s.EyeHeight), Text.Cell(s.Fov), Text.Cell(s.Ping), Text.Cell(s.ViewDelay), Text.Cell(s.Team), Text.Cell(s.Weapon));
        }
    }

    struct EventRow
    {
        public const string Header = "tick,kind,player,target,weapon,amount,hitgroup,walls,x,y,z,radius,duration";

        public long Tick;
        public Player Player;
        public string Kind, Target, Weapon, Hitgroup;
        public float? Amount, Walls, Radius, Duration;
        public Point? At;

        // Without what its kind needs, it would have the whole match refused.
        public bool IsWhole
        {
            get
            {
                switch (Kind)
                {
                    case "shot": case "spawn": case "teleport": case "blind": return Player != null;
                    case "reveal": case "open": case "close": return !string.IsNullOrWhiteSpace(Target);
                    default: return true;
                }
            }
        }

        public override string ToString() =>
            string.Join(",", Text.Cell(Tick), Kind, Text.Cell(Player?.Id), Text.Cell(Target), Text.Cell(Weapon), Text.Extent(Amount), Text.Cell(Hitgroup),
                Text.Extent(Walls), Text.Cell(At?.X), Text.Cell(At?.Y), Text.Cell(At?.Z), Text.Extent(Radius), Text.Extent(Duration));
    }

    // The rows since the last write. Two take turns, so recording a row allocates nothing.
    sealed class Batch
    {
        public readonly List<TickRow> Ticks = new List<TickRow>();
        public readonly List<EventRow> Events = new List<EventRow>();
        public bool Roster;

        public void Clear()
        {
            Ticks.Clear();
            Events.Clear();
            Roster = false;
        }
    }

    // A match's files, which can be packed whenever the process dies.
    static class Tables
    {
        public const string Suffix = ".recording";
        const string MatchFile = "match.json", TicksFile = "ticks.csv", EventsFile = "events.csv";

        public static void Append(string folder, string json, Batch batch)
        {
            Directory.CreateDirectory(folder);
            if (json != null) // first, so that no row names a player whom it lacks
            {
                var path = Path.Combine(folder, MatchFile);
                File.WriteAllText(path + ".new", json);
                Replace(path + ".new", path);
            }
            Append(Path.Combine(folder, TicksFile), TickRow.Header, batch.Ticks);
            Append(Path.Combine(folder, EventsFile), EventRow.Header, batch.Events);
        }

        static void Append<Row>(string path, string header, List<Row> rows)
        {
            if (rows.Count == 0) return;
            using (var file = new StreamWriter(path, append: true) { NewLine = "\n" })
            {
                if (file.BaseStream.Length == 0) file.WriteLine(header);
                foreach (var row in rows) file.WriteLine(row.ToString());
            }
        }

        // Turns the folder into a zip beside it, unless it holds no rows.
        public static void Pack(string folder)
        {
            var tables = new[] { TicksFile, EventsFile }.Select(name => Path.Combine(folder, name)).Where(File.Exists).ToList();
            var path = Path.ChangeExtension(folder, ".zip");
            if (tables.Count > 0 && !File.Exists(path)) // it does if the process died just after packing
            {
                using (var file = File.Create(path + ".new"))
                {
                    using (var zip = new ZipArchive(file, ZipArchiveMode.Create, leaveOpen: true))
                        foreach (var table in tables.Prepend(Path.Combine(folder, MatchFile)))
                            using (var source = File.Open(table, FileMode.Open))
                            using (var entry = zip.CreateEntry(Path.GetFileName(table)).Open())
                                WholeLines(source).CopyTo(entry);
                    file.Flush(flushToDisk: true);
                }
                File.Move(path + ".new", path);
            }
            Directory.Delete(folder, recursive: true);
        }

        // A crash can leave half a row at the end.
        static Stream WholeLines(Stream file)
        {
            var length = file.Length;
            for (; length > 0; length--)
            {
                file.Position = length - 1;
                if (file.ReadByte() == '\n') break;
            }
            file.SetLength(length);
            file.Position = 0;
            return file;
        }

        static void Replace(string from, string to)
        {
            if (File.Exists(to)) File.Replace(from, to, null);
            else File.Move(from, to);
        }
    }

    // Sends the folder's zips, oldest first, and deletes each once it is confirmed.
    sealed class Uploader
    {
        static readonly TimeSpan FirstWait = TimeSpan.FromSeconds(0.5), LongestWait = TimeSpan.FromMinutes(2);

        readonly string folder;
        readonly Uri replays;
        readonly Action<string> log;
        readonly HttpClient http;
        readonly Thread thread;
        readonly AutoResetEvent wake = new AutoResetEvent(false);
        readonly CancellationTokenSource stop = new CancellationTokenSource();

        public Uploader(string folder, string url, string token, Action<string> log)
        {
            if (!Uri.TryCreate(url?.TrimEnd('/') + "/api/v1/replays", UriKind.Absolute, out replays) || !replays.Scheme.StartsWith("http", StringComparison.Ordinal))
                throw new ArgumentException("the URL must start with https:// or http://");
            if (string.IsNullOrWhiteSpace(token)) throw new ArgumentException("the token is empty");
            this.folder = folder;
            this.log = log;
            // A redirect would turn the POST into a GET.
            http = new HttpClient(new HttpClientHandler { AllowAutoRedirect = false }) { Timeout = TimeSpan.FromMinutes(15) };
            http.DefaultRequestHeaders.Authorization = new AuthenticationHeaderValue("Bearer", token.Trim());
            thread = new Thread(Run) { IsBackground = true, Name = "Hindsight uploader" };
        }

        public void Start() => thread.Start();

        public void Wake() => wake.Set();

        public bool Stop(TimeSpan patience)
        {
            Wake();
            for (var clock = Stopwatch.StartNew(); Waiting().Any() && clock.Elapsed < patience;) Thread.Sleep(20);
            stop.Cancel();
            Wake();
            thread.Join();
            http.Dispose();
            return !Waiting().Any();
        }

        string[] Waiting() => Directory.Exists(folder) ? Directory.GetFiles(folder, "*.zip").OrderBy(path => path, StringComparer.Ordinal).ToArray() : new string[0];

        void Run()
        {
            var random = new Random(Guid.NewGuid().GetHashCode());
            var wait = FirstWait;
            string said = null;
            while (!stop.IsCancellationRequested)
            {
                // Each is tried, so that one bad file does not hold up the rest.
                var trouble = Waiting().Select(Send).ToList().FirstOrDefault(reason => reason != null);
                if (trouble != null && trouble != said && !stop.IsCancellationRequested) log("an upload failed, and will be tried again: " + trouble);
                said = trouble;
                if (trouble == null)
                {
                    wait = FirstWait;
                    wake.WaitOne();
                    continue;
                }
                // At random, so that a fleet does not come back all at once.
                wake.WaitOne(TimeSpan.FromSeconds(wait.TotalSeconds * (0.5 + random.NextDouble())));
                wait = TimeSpan.FromSeconds(Math.Min(2 * wait.TotalSeconds, LongestWait.TotalSeconds));
            }
        }

        // Returns why the file must be sent again, or null. Sending twice is harmless.
        string Send(string path)
        {
            if (stop.IsCancellationRequested) return "the recorder has stopped";
            try
            {
                var digest = Digest(path);
                using (var body = new StreamContent(File.OpenRead(path)))
                using (var response = http.PostAsync(replays + "?name=" + Uri.EscapeDataString(Path.GetFileName(path)), body, stop.Token).Result)
                {
                    var answer = response.Content.ReadAsStringAsync().Result;
                    body.Dispose(); // Windows neither moves nor deletes an open file
                    // Only Hindsight answers with the digest: a proxy's page confirms nothing.
                    if (response.IsSuccessStatusCode && answer.Contains(digest))
                    {
                        File.Delete(path);
                        return null;
                    }
                    var reason = replays + " answered " + (int)response.StatusCode + ": " + Text.Short(answer.Trim(), 300);
                    if (response.StatusCode != HttpStatusCode.RequestEntityTooLarge) return reason;
                    File.Move(path, path + ".refused");
                    log(path + ".refused is kept, but not sent again: " + reason);
                    return null;
                }
            }
            catch (Exception e) // whatever it is, an escaping one would end the server
            {
                return e.GetBaseException().Message;
            }
        }

        static string Digest(string path)
        {
            using (var file = File.OpenRead(path))
            using (var sha = SHA256.Create())
                return string.Concat(sha.ComputeHash(file).Select(b => b.ToString("x2")));
        }
    }

    // Values as CSV and JSON, whatever the server's language and region.
    static class Text
    {
        // Hindsight's limit on any number.
        const float Largest = 1e9f;

        public static bool Usable(float value) => Math.Abs(value) <= Largest;

        // Games say "for ever" or "everywhere" with infinity, and let timers run below zero.
        public static string Extent(float? value) => value.HasValue ? Cell(Math.Max(0, Math.Min(value.Value, Largest))) : "";

        public static string Cell(long value) => value.ToString(CultureInfo.InvariantCulture);

        public static string Cell(float? value) => value.HasValue && Usable(value.Value) ? value.Value.ToString("R", CultureInfo.InvariantCulture) : "";

        public static string Cell(bool? value) => value.HasValue ? (value.Value ? "1" : "0") : "";

        public static string Cell(string text)
        {
            if (string.IsNullOrEmpty(text)) return "";
            // The apostrophe keeps a spreadsheet from running it. Hindsight takes it off again.
            var bare = text.TrimStart('\'');
            if (bare != "" && "=+-@".IndexOf(bare[0]) >= 0) text = "'" + text;
            return text.All(char.IsLetterOrDigit) ? text : "\"" + Plain(text).Replace("\"", "\"\"") + "\"";
        }

        public static string Json(string text) => "\"" + Plain(text ?? "").Replace("\\", "\\\\").Replace("\"", "\\\"") + "\"";

        // 64 characters are within Hindsight's 256 bytes.
        public static string Short(string text, int most = 64) => text?.Substring(0, Math.Min(text.Length, most));

        // Replaces line breaks, which would split a row, and halves of surrogate pairs, which no file can hold.
        static string Plain(string text) =>
            string.Concat(Encoding.UTF8.GetString(Encoding.UTF8.GetBytes(text)).Select(c => char.IsControl(c) ? ' ' : c));
    }
}
