import { useEffect, useRef } from "preact/hooks";
import { clock, count } from "../ui/format";
import { detectorName } from "../ui/labels";
import { useShortcuts } from "../ui/shortcuts";
import type { Selection } from "./moments";

export function MomentList({ selection: { moments, moment: current, showMoment } }: { selection: Selection }) {
  const step = (by: number) => {
    const moment = current && moments[moments.indexOf(current) + by];
    if (moment) showMoment(moment);
  };
  useShortcuts([
    { key: "j", does: "Next moment", run: () => step(1) },
    { key: "k", does: "Previous moment", run: () => step(-1) },
  ]);

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [current?.id]);

  return (
    <>
      <h2 class="eyebrow">
        {count(moments.length, "moment")}
        {moments.length > 1 && ", strongest first"}
      </h2>
      <ol class="moments" ref={list}>
        {moments.map((moment) => (
          <li key={moment.id}>
            <button class="choice" aria-current={moment === current} onClick={() => showMoment(moment)}>
              <span class="moment-head">
                <span class={moment.finding.against ? "dot flagged" : "dot"} />
                <strong>{detectorName(moment.finding.name)}</strong>
                {!moment.finding.flagged && (
                  <span class="muted small">{moment.finding.against ? "in the sum" : "not flagged"}</span>
                )}
                <time class="muted">{clock(moment.start, 1)}</time>
              </span>
              <span class="moment-summary muted small">{moment.summary}</span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
