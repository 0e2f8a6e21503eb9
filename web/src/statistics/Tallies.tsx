// What became of the cases of each detector, and of each way of opening one.
import type { Schemas } from "../api/client";
import { address } from "../ui/address";
import { detectorName, originNames } from "../ui/labels";
import { Empty } from "../ui/states";
import { type Column, Table } from "../ui/Table";
import { rate, settled, type Tally } from "./measures";

type DetectorTally = Schemas["DetectorTally"];

/** Below this many settled cases, a rate can be out by a fifth or more through chance alone. */
const few = 20;

function outcomes(shadow?: boolean): Column<Tally>[] {
  const counted = (head: string, field: "convicted" | "overturned" | "legitimate" | "inconclusive"): Column<Tally> => ({
    head,
    width: 108,
    numeric: true,
    cell: (tally) => <span class={tally[field] ? undefined : "muted"}>{tally[field].toLocaleString("en-GB")}</span>,
  });
  const share = (tally: Tally) => (
    <div class="rate">
      <span class="rate-bar">
        <span style={{ width: `${100 * (tally.conviction_rate ?? 0)}%` }} />
      </span>
      <strong>{rate(tally)}</strong>
      <span class="muted">
        {tally.convicted.toLocaleString("en-GB")} of {settled(tally).toLocaleString("en-GB")}
        {settled(tally) < few && ", too few to go by"}
      </span>
    </div>
  );
  return [
    { head: shadow ? "Ruled cheating" : "Conviction rate", width: "34%", cell: share },
    counted(shadow ? "Cheating" : "Convicted", "convicted"),
    counted("Overturned", "overturned"),
    counted("Legitimate", "legitimate"),
    counted("Inconclusive", "inconclusive"),
  ];
}

interface Props {
  rulings: Schemas["Rulings"];
  game?: string;
  shadow?: boolean;
}

export function Tallies({ rulings: { detectors, origins }, game, shadow }: Props) {
  if (origins.length === 0) {
    return (
      <div class="panel">
        <Empty title="No ruling fell in this period">
          <p>Once cases are ruled on, each detector's conviction rate is shown here.</p>
        </Empty>
      </div>
    );
  }
  // A detector's total would only repeat its one version.
  const versions = (of: string) => detectors.filter(({ name, version }) => name === of && version !== null).length;
  const rows = detectors.filter(({ name, version }) => version !== null || versions(name) > 1);
  const detector = ({ name, version, convicted }: DetectorTally) => (
    <div class="detector">
      <span>
        <bdi>{detectorName(name)}</bdi> <span class="muted">{version === null ? "all versions" : `v${version}`}</span>
      </span>
      {!shadow && version !== null && convicted > 0 && (
        <a class="small" href={address("/appeals/bulk", { detector: name, version: String(version), game })}>
          Overturn…
        </a>
      )}
    </div>
  );
  return (
    <>
      <div class="panel tallies">
        {rows.length > 0 && (
          <Table<DetectorTally>
            label="By detector"
            rows={rows}
            rowKey={({ name, version }) => [version, name].join()}
            columns={[{ head: "Detector", cell: detector }, ...outcomes(shadow)]}
          />
        )}
        <Table<Schemas["OriginTally"]>
          label="By origin"
          rows={origins}
          rowKey={({ origin }) => origin}
          columns={[{ head: "Origin", cell: ({ origin }) => originNames[origin] }, ...outcomes(shadow)]}
        />
      </div>
      <p class="muted small">
        A case counts for each of its detectors, and an inconclusive one is not settled. A rate says how often
        moderators agreed with a detector, not how many cheaters it missed.
      </p>
    </>
  );
}
