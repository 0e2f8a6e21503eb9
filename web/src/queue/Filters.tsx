import type { CaseFilter } from "../api/review";
import { useDetectors } from "../case/docs";
import { useDesk } from "../shell/context";
import { GameFilter, SearchFilter, SelectFilter } from "../ui/filters";
import { detectorName, stateNames } from "../ui/labels";

const states = Object.entries(stateNames).map(([value, label]) => ({ value, label }));

/** `flaggers` are the detectors seen in the list, which may be a studio's own. */
export function Filters({ filter, flaggers }: { filter: CaseFilter; flaggers: string[] }) {
  const { may, games = [] } = useDesk();
  const builtIn = useDetectors()?.map(({ name }) => name) ?? [];
  const detectors = [...new Set([...builtIn, ...flaggers])]
    .sort()
    .map((value) => ({ value, label: detectorName(value) }));
  const anyState = { value: "", label: filter.q ? "Waiting or ruled" : "Waiting" };
  return (
    <search class="filters">
      {may("unblinded") && (
        <>
          <SearchFilter name="q" label="Search by player or match" />
          <SelectFilter name="state" label="State" options={[anyState, ...states]} />
        </>
      )}
      <GameFilter games={games} />
      <SelectFilter name="detector" label="Detector" options={[{ value: "", label: "All detectors" }, ...detectors]} />
    </search>
  );
}
