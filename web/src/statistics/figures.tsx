// The headline figures, each with the count that it rests on.
import type { ComponentChildren } from "preact";
import type { Schemas } from "../api/client";
import { address } from "../ui/address";
import { count } from "../ui/format";
import { stateNames } from "../ui/labels";
import { lasting, rate, settled } from "./measures";

interface FigureProps {
  name: string;
  href?: string;
  value: string;
  children: ComponentChildren;
}

function Figure({ name, href, value, children }: FigureProps) {
  return (
    <div class="panel">
      <dt class="muted">{href ? <a href={href}>{name}</a> : name}</dt>
      <dd class="figure">{value}</dd>
      <dd class="muted small">{children}</dd>
    </div>
  );
}

export function Backlog({ backlog, game }: { backlog: Schemas["Waiting"][]; game?: string }) {
  return (
    <section aria-label="Backlog">
      <header>
        <h2>Backlog</h2>
        <p class="muted">As of now, whatever the period</p>
      </header>
      <dl class="figures">
        {backlog.map(({ state, cases, oldest }) => (
          <Figure
            key={state}
            name={state === "appealed" ? "Pending appeals" : stateNames[state]}
            href={state === "appealed" ? "/appeals" : address("/", { state, game })}
            value={cases.toLocaleString("en-GB")}
          >
            {oldest ? `The oldest has waited ${lasting((Date.now() - Date.parse(oldest)) / 1000)}` : "None waits"}
          </Figure>
        ))}
      </dl>
    </section>
  );
}

export function Rulings({ rulings, shadow }: { rulings: Schemas["Rulings"]; shadow?: boolean }) {
  const { convicted, overturned, inconclusive, median_seconds: median, p90_seconds: p90 } = rulings;
  const cases = count(settled(rulings), "case");
  return (
    <dl class="figures">
      <Figure name="Ruled on" value={(settled(rulings) + inconclusive).toLocaleString("en-GB")}>
        {cases} settled, {inconclusive.toLocaleString("en-GB")} inconclusive
      </Figure>
      <Figure name={shadow ? "Ruled cheating" : "Conviction rate"} value={rate(rulings)}>
        {convicted.toLocaleString("en-GB")} of {cases} settled
        {overturned > 0 && `, after ${count(overturned, "overturn")}`}
      </Figure>
      <Figure name="Median time to verdict" value={median === null ? "–" : lasting(median)}>
        Of {cases} settled; the backlog is not in it
      </Figure>
      <Figure name="Nine in ten within" value={p90 === null ? "–" : lasting(p90)}>
        Of {cases} settled
      </Figure>
    </dl>
  );
}
