import { useLocation } from "preact-iso/router";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { seldomMs, useResource } from "../api/resource";
import { useDesk } from "../shell/context";
import { Choice, Choices, Field, Select } from "../ui/fields";
import { periodOf } from "../ui/filters";
import { type Entries, Form } from "../ui/Form";
import type { Recall } from "./recall";

function recallOf({ text }: Entries): Recall {
  const given = (name: string) => text(name).trim() || undefined;
  const { from, to } = periodOf({ from: given("from"), to: given("to") });
  const whose =
    text("by") === "reviewer"
      ? { reviewer: given("reviewer") }
      : { detector: given("detector"), version: Number(text("version")), sole_reason: text("sole") !== "" };
  return { ...whose, game: text("game") || undefined, since: from, until: to };
}

/** Picks convictions, starting from what the address names. */
export function RecallForm({ onCount }: { onCount: (recall: Recall) => Promise<unknown> }) {
  const { games = [] } = useDesk();
  const { query } = useLocation();
  const [by, setBy] = useState(query.reviewer ? "reviewer" : "detector");
  const [game, setGame] = useState(query.game ?? "");
  const detectors = useResource(api.detectors, seldomMs).data?.items ?? [];
  const way = (value: string, label: string) => (
    <Choice type="radio" name="by" value={value} label={label} checked={by === value} onChange={() => setBy(value)} />
  );

  return (
    <Form submit="Count the convictions" onSubmit={(entries) => onCount(recallOf(entries))}>
      <Choices legend="Convictions that rest on">
        {way("detector", "One version of a detector")}
        {way("reviewer", "One reviewer's votes")}
      </Choices>
      {by === "reviewer" ? (
        <Field
          label="Reviewer"
          name="reviewer"
          required
          autocomplete="off"
          defaultValue={query.reviewer}
          hint="Their account's name. It picks the convictions in which they voted cheating."
        />
      ) : (
        <>
          <div class="side-by-side">
            <Field
              label="Detector"
              name="detector"
              required
              list="detectors"
              autocomplete="off"
              defaultValue={query.detector}
            />
            <Field label="Version" name="version" type="number" min={1} required defaultValue={query.version} />
          </div>
          <datalist id="detectors">
            {detectors.map(({ name, version }) => (
              <option key={name} value={name}>
                now at version {version}
              </option>
            ))}
          </datalist>
          <Choice
            type="checkbox"
            name="sole"
            defaultChecked
            label="Only where it was the sole reason"
            hint="Leaves the convictions that rest on another detector too."
          />
        </>
      )}
      <Select label="Game" name="game" value={game} onChange={(event) => setGame(event.currentTarget.value)}>
        <option value="">All games</option>
        {[...new Set([...games.map(({ name }) => name), game])].filter(Boolean).map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
      <div class="side-by-side">
        <Field label="Convicted from" name="from" type="date" max="9998-12-31" />
        <Field label="Convicted until" name="to" type="date" max="9998-12-31" />
      </div>
    </Form>
  );
}
