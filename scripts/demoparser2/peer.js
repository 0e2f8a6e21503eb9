// node peer.js < DEMO        prints demoparser2's rows as JSON.
// node peer.js RUNS < DEMO   prints the CPU seconds that one reading takes, once warm.
import { buffer } from "node:stream/consumers";
import { parseTicks } from "@laihoe/demoparser2";

// What Hindsight reads of each player.
const fields = [
  "X", "Y", "Z", "yaw", "pitch", "health", "life_state", "team_num", "ping", "fov",
  "duck_amount", "flash_duration", "spotted", "item_def_idx", "is_warmup_period", "is_freeze_period",
];

const runs = process.argv[2];
const demo = await buffer(process.stdin);

if (runs === undefined) {
  console.log(JSON.stringify(parseTicks(demo, fields)));
} else {
  const asColumns = true; // the faster of its two forms
  const read = () => parseTicks(demo, fields, null, null, asColumns);
  read();
  const start = process.cpuUsage();
  for (let i = 0; i < Number(runs); i++) read();
  const { user, system } = process.cpuUsage(start);
  console.log((user + system) / 1e6 / Number(runs));
}
