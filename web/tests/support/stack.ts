import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import type { Case, Role } from "../../src/api/client";
import { programs } from "./build";

const run = promisify(execFile);

/** Long enough for a first start that downloads Postgres. */
const startMs = 100_000;

interface VerdictEvent {
  type: string;
  data: {
    case_id: string;
    player_id: string;
    verdict: string;
    effect: string;
    categories: string[];
    player_convicted: boolean;
  };
}

/** Someone with an account, a password and a session. */
export interface Person {
  name: string;
  password: string;
  cookie: { name: string; value: string };
  /** As Stack.call, but as this person. */
  call: <T>(route: string, body?: object) => Promise<T>;
}

/** A running program and what it has printed. */
class Program {
  stdout = "";
  output = "";
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;

  constructor(...args: string[]) {
    const child = spawn(programs.hindsight, args);
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.stdout += text;
      this.output += text;
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    this.#child = child;
    this.#closed = once(child, "close");
  }

  get ended(): boolean {
    return this.#child.exitCode !== null || this.#child.signalCode !== null;
  }

  async stop() {
    this.#child.kill("SIGTERM");
    await this.#closed;
  }
}

/** One `hindsight up` on free loopback ports, driven through the real command line. */
export class Stack {
  url = "";
  token = "";
  signInLink = "";
  #folder = "";
  #people = 0;
  #up?: Program;
  #follower?: Program;
  readonly #streamers: Program[] = [];

  get #data(): string {
    return path.join(this.#folder, "data");
  }

  get log(): string {
    return [this.#up, this.#follower, ...this.#streamers].map((program) => program?.output).join("");
  }

  /** The flags go to `hindsight up`, and override those that every install has. */
  async start(...flags: string[]) {
    this.#folder = await mkdtemp(path.join(tmpdir(), "hindsight-"));
    await chmod(this.#folder, 0o755); // Under root, Postgres runs as another user.
    const loopback = ["--listen", "127.0.0.1:0", "--nats-listen", "127.0.0.1:0", "--webhook-networks", "127.0.0.1"];
    const up = new Program("up", "--data", this.#data, ...loopback, ...flags);
    this.#up = up;

    const link = () => /(http:\S+\/signin#\S+)\s/.exec(up.output)?.[1];
    await expect.poll(() => up.ended || link(), { timeout: startMs, intervals: [50] }).toBeTruthy();
    expect(up.ended, `hindsight up ended:\n${up.output}`).toBe(false);
    this.signInLink = link() ?? "";

    await expect(async () => {
      const endpoints = JSON.parse(await readFile(path.join(this.#data, "endpoints.json"), "utf8")) as {
        http: string;
        token: string;
      };
      this.url = endpoints.http;
      this.token = endpoints.token;
    }).toPass({ timeout: startMs });
  }

  async stop() {
    await this.endStream();
    await this.#follower?.stop();
    await this.#up?.stop();
    await rm(this.#folder, { recursive: true, force: true });
  }

  /** Publishes a generated match in which the player cheats. */
  async publishSample(match: string, player: string, name = player) {
    const file = path.join(this.#folder, `${match}.zip`);
    await run(programs.sample, ["-id", match, "-cheater", player, "-name", name, file]);
    await run(programs.hindsight, ["publish", "--data", this.#data, file]);
  }

  /** As publishSample, and waits until the player's case holds the match. */
  async publishCheater(match: string, player: string, name = player): Promise<Case> {
    await this.publishSample(match, player, name);
    return this.#caseHolding(player, [match]);
  }

  /** Publishes matches in none of which the player "careful" cheats enough for a case, and waits for their sum's. */
  async publishCarefulCheater(matches: string[]): Promise<Case> {
    const file = (match: string) => path.join(this.#folder, `${match}.zip`);
    await Promise.all(matches.map((match) => run(programs.careful, [match, file(match)])));
    await run(programs.hindsight, ["publish", "--data", this.#data, ...matches.map(file)]);
    return this.#caseHolding("careful", matches);
  }

  /**
   * Publishes two minutes of the arena in which one bot of six snaps, and waits for that bot's case. Each seed gives
   * another match and other players. In some, such as 9 and 11, the bot gets away with it.
   */
  async publishArena(seed = 7): Promise<Case> {
    const file = path.join(this.#folder, `arena-${seed}.hsr`);
    const flags = ["--seed", String(seed), "--cheat", "snap", "--minutes", "2", "--players", "6"];
    const { stdout } = await run(programs.hindsight, ["simulate", "--out", file, ...flags]);
    const { match, cheaters } = JSON.parse(stdout) as { match: string; cheaters: Record<string, string> };
    await run(programs.hindsight, ["publish", "--data", this.#data, file]);
    return this.#caseHolding(Object.keys(cheaters).join(), [match]);
  }

  /** Starts to stream a match of four bots in the arena, in real time. */
  streamArena(...flags: string[]) {
    const match = ["--players", "4", "--minutes", "5", ...flags];
    this.#streamers.push(new Program("simulate", "--live", "--data", this.#data, ...match));
  }

  /** Ends those matches early. */
  async endStream() {
    await Promise.all(this.#streamers.map((streamer) => streamer.stop()));
  }

  async #caseHolding(player: string, matches: string[]): Promise<Case> {
    const find = async () => {
      const { items } = await this.call<{ items: Case[] }>(`/cases?q=${encodeURIComponent(player)}`);
      return items.find((c) => c.player_id === player && matches.every((id) => c.matches?.some((m) => m.id === id)));
    };
    await expect.poll(find, { message: `a case for ${player} with ${matches.join(", ")}` }).toBeDefined();
    const found = await find();
    if (!found) throw new Error(`the case for ${player} vanished`);
    return found;
  }

  /** Publishes a match with no positions, from its match.json and events.csv. */
  async publishEvents(header: object, events: string) {
    const folder = await mkdtemp(path.join(this.#folder, "tables-"));
    await writeFile(path.join(folder, "match.json"), JSON.stringify(header));
    await writeFile(path.join(folder, "events.csv"), events);
    await run(programs.hindsight, ["publish", "--data", this.#data, folder]);
  }

  /** Publishes files, given by name and content, that need not be matches. */
  async publishFiles(files: Record<string, string>) {
    const paths = Object.keys(files).map((name) => path.join(this.#folder, name));
    await Promise.all(
      Object.entries(files).map(([name, content]) => writeFile(path.join(this.#folder, name), content)),
    );
    await run(programs.hindsight, ["publish", "--data", this.#data, ...paths]);
  }

  /** The events that a ban service has received from NATS so far. The first call starts listening. */
  verdicts(): VerdictEvent[] {
    this.#follower ??= new Program("verdicts", "--data", this.#data, "--follow");
    return this.#follower.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as VerdictEvent);
  }

  /** Makes an account, by default under a name of its own such as "senior-2". */
  async person(role: Role, name = `${role}-${++this.#people}`): Promise<Person> {
    const { link } = await this.call<{ link: string }>("/accounts", { name, role });
    const code = new URLSearchParams(link.split("#")[1]).get("code");
    const password = "a long enough password";
    const response = await this.#send({}, "/password", { code, password });
    const [, cookie = "", value = ""] = /([^\s=]+)=(hss_[^;]+)/.exec(response.headers.getSetCookie().join(" ")) ?? [];
    return {
      name,
      password,
      cookie: { name: cookie, value },
      call: (route, body) => this.#send({ Cookie: `${cookie}=${value}` }, route, body).then(decode<never>),
    };
  }

  /**
   * Calls the API as the administrator, behind the browser's back. A body makes it a POST, unless the route starts
   * with a method, as in "PATCH /games/arena/settings".
   */
  call<T>(route: string, body?: object): Promise<T> {
    return this.#send({ Authorization: `Bearer ${this.token}` }, route, body).then(decode<T>);
  }

  async #send(credentials: Record<string, string>, route: string, body?: object): Promise<Response> {
    const [target = "", method = body ? "POST" : "GET"] = route.split(" ").reverse();
    const response = await fetch(new URL(`/api/v1${target}`, this.url), {
      method,
      headers: { ...credentials, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`);
    return response;
  }
}

async function decode<T>(response: Response): Promise<T> {
  return (response.status === 204 ? undefined : await response.json()) as T;
}
