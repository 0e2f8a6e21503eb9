// Controls that narrow a list. The address's query holds their values, so a filtered list can be linked to.
import "./filters.css";
import { useLocation } from "preact-iso/router";
import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "./address";
import { useShortcuts } from "./shortcuts";

type Query = Partial<Record<string, string>>;

/** The query, and the way to change some of it. A change leads to the list's first page. */
export function useFilters(): [Query, (changes: Query) => void] {
  const { path, query, route } = useLocation();
  return [query, (changes) => route(address(path, { ...query, cursor: undefined, ...changes }), true)];
}

interface Props {
  /** Of the parameter in the query. */
  name: string;
  label: string;
}

/** The pause in typing after which the search starts. */
const typingMs = 200;

interface SearchProps extends Props {
  placeholder?: string;
  /** Only one box on a page can have the key. */
  secondary?: boolean;
}

/** The key / enters it, and Enter or the down arrow leaves it for the first row. */
export function SearchFilter({ name, label, placeholder = label, secondary }: SearchProps) {
  const [query, change] = useFilters();
  const input = useRef<HTMLInputElement>(null);
  const searched = query[name] ?? "";
  const [text, setText] = useState(searched);
  useShortcuts(secondary ? [] : [{ key: "/", does: label, run: () => input.current?.select() }]);

  const latest = useRef(change);
  latest.current = change;
  const timer = useRef<number | undefined>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  useEffect(() => {
    if (document.activeElement !== input.current) setText(searched);
  }, [searched]);

  const type = (typed: string) => {
    setText(typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => latest.current({ [name]: typed.trim() }), typingMs);
  };
  const leave = (event: KeyboardEvent) => {
    if (event.key === "Escape" && !text) input.current?.blur();
    if (event.isComposing || text.trim() !== searched || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    document.querySelector<HTMLElement>("a.row-link")?.focus();
  };
  return (
    <span class={secondary ? "search secondary" : "search"}>
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={leave}
      />
      {!secondary && !text && <kbd aria-hidden="true">/</kbd>}
    </span>
  );
}

interface SelectProps extends Props {
  /** The first is chosen while the query names none. An empty value means no filter. */
  options: { value: string; label: string }[];
}

export function SelectFilter({ name, label, options }: SelectProps) {
  const [query, change] = useFilters();
  const chosen = query[name] ?? options[0]?.value ?? "";
  // A link may name something that is not on offer, and the list is filtered by it all the same.
  const shown = options.some(({ value }) => value === chosen)
    ? options
    : [...options, { value: chosen, label: chosen }];
  return (
    <select aria-label={label} value={chosen} onChange={(event) => change({ [name]: event.currentTarget.value })}>
      {shown.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** With `one`, a game must be picked. */
export function GameFilter({ games, one }: { games: { name: string }[]; one?: boolean }) {
  const options = games.map(({ name }) => ({ value: name, label: name }));
  return (
    <SelectFilter name="game" label="Game" options={one ? options : [{ value: "", label: "All games" }, ...options]} />
  );
}

/** Its value is a date as 2025-03-01. */
export function DateFilter({ name, label }: Props) {
  const [query, change] = useFilters();
  const pick = ({ value }: HTMLInputElement) => {
    // While a year is being typed, the browser reports 0002, 0020 and 0202.
    if (!value.startsWith("0")) change({ [name]: value });
  };
  return (
    <label class="muted">
      {label}
      <input type="date" max="9998-12-31" value={query[name] ?? ""} onChange={(event) => pick(event.currentTarget)} />
    </label>
  );
}

/** A period for the API from the dates `from` and `to` of a query: whole days in the browser's zone, both included. */
export function periodOf({ from, to }: Query): { from?: string; to?: string } {
  const midnight = (day: string | undefined, later: number) => {
    const date = new Date(`${day ?? ""}T00:00`);
    date.setDate(date.getDate() + later);
    // The API says what is wrong with anything else.
    return Number.isNaN(date.getTime()) ? day : date.toISOString();
  };
  return { from: midnight(from, 0), to: midnight(to, 1) };
}
