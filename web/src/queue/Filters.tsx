import { useLocation } from "preact-iso/router";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CaseFilter } from "../api/review";
import { useDetectors } from "../case/docs";
import { useDesk } from "../shell/context";
import { address } from "../ui/address";
import { detectorName, stateNames } from "../ui/labels";
import { useShortcuts } from "../ui/shortcuts";

/** The pause in typing after which a search starts. */
const typingMs = 250;

/** The address holds the filters. `flaggers` are the detectors seen in the list, which may be a studio's own. */
export function Filters({ filter, flaggers }: { filter: CaseFilter; flaggers: string[] }) {
  const { route } = useLocation();
  const { may, games = [] } = useDesk();
  const builtIn = useDetectors() ?? [];
  const change = (to: Record<string, string>) => route(address("/", { ...filter, ...to }), true);
  const choices = (names: (string | undefined)[]) => [...new Set(names)].filter((name) => name !== undefined).sort();

  const pickers: Picker[] = [
    {
      name: "game",
      label: "Game",
      any: "All games",
      options: choices([...games.map((game) => game.name), filter.game]).map((name) => [name, name]),
    },
    {
      name: "detector",
      label: "Detector",
      any: "All detectors",
      options: choices([...builtIn.map((d) => d.name), ...flaggers, filter.detector]).map((n) => [n, detectorName(n)]),
    },
  ];
  if (may("unblinded")) {
    const any = filter.q ? "Waiting or ruled" : "Waiting";
    pickers.unshift({ name: "state", label: "State", any, options: Object.entries(stateNames) });
  }

  return (
    <search class="queue-filters">
      {may("unblinded") && <Search value={filter.q ?? ""} onSearch={(q) => change({ q })} />}
      {pickers.map(({ name, label, any, options }) => (
        <select
          key={name}
          aria-label={label}
          value={filter[name] ?? ""}
          onChange={(event) => change({ [name]: event.currentTarget.value })}
        >
          <option value="">{any}</option>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ))}
    </search>
  );
}

interface Picker {
  name: keyof CaseFilter;
  label: string;
  any: string;
  options: [value: string, text: string][];
}

function Search({ value, onSearch }: { value: string; onSearch: (text: string) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(value);
  const search = useRef(onSearch);
  search.current = onSearch;
  useShortcuts([{ key: "/", does: "Search; Enter goes to the first result", run: () => field.current?.focus() }]);

  useEffect(() => {
    if (document.activeElement !== field.current) setTyped(value);
  }, [value]);
  useEffect(() => {
    if (typed.trim() === value) return undefined;
    const timer = setTimeout(() => search.current(typed.trim()), typingMs);
    return () => clearTimeout(timer);
  }, [typed, value]);

  const leave = ({ key }: KeyboardEvent) => {
    if (key === "Escape") field.current?.blur();
    if (key === "Enter") document.querySelector<HTMLElement>("a.row-link")?.focus();
  };
  return (
    <input
      ref={field}
      type="search"
      aria-label="Search by player or match"
      placeholder="Search by player or match"
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={leave}
    />
  );
}
