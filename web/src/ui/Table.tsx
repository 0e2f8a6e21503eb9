// A list as a table, and the panel that holds one page of it.
import "./table.css";
import type { ComponentChildren } from "preact";
import { useLocation } from "preact-iso/router";
import type { Resource } from "../api/resource";
import { Pager } from "./list";
import { Empty, Loaded } from "./states";

export interface Column<T> {
  head: string;
  /** The head is for screen readers only, as over a column of buttons. */
  unseen?: boolean;
  /** Pixels, or a CSS length. Columns without one share what is left. */
  width?: number | string;
  numeric?: boolean;
  cell: (row: T) => ComponentChildren;
}

interface TableProps<T> {
  label: string;
  rows: T[];
  rowKey: (row: T) => string | number;
  /** False leaves a column out. */
  columns: (Column<T> | false)[];
}

export function Table<T>({ label, rows, rowKey, columns }: TableProps<T>) {
  const shown = columns.filter((column) => column !== false);
  const align = ({ numeric }: Column<T>) => (numeric ? "numeric" : undefined);
  const length = ({ width }: Column<T>) => (typeof width === "number" ? `${width}px` : width);
  return (
    <table class="listed" aria-label={label}>
      <thead>
        <tr>
          {shown.map((column) => (
            <th key={column.head} scope="col" class={align(column)} style={{ width: length(column) }}>
              {column.unseen ? <span class="unseen">{column.head}</span> : column.head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={rowKey(row)}>
            {shown.map((column) => (
              <td key={column.head} class={align(column)}>
                {column.cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ListingProps<T> {
  resource: Resource<{ items: T[]; next?: string | null }>;
  /** Completes "Loading …" and "Could not load …". */
  what: string;
  empty: ComponentChildren;
  children: (items: T[]) => ComponentChildren;
}

/** The page of a list that the address's cursor picks, in each of its states. */
export function Listing<T>({ resource, what, empty, children }: ListingProps<T>) {
  const { cursor } = useLocation().query;
  return (
    <div class="panel">
      {resource.error?.status === 403 ? (
        <Empty title={`You may not see ${what}`}>
          <p>{resource.error.message}</p>
        </Empty>
      ) : (
        <Loaded resource={resource} what={what}>
          {({ items, next = null }) => (
            <>
              {items.length > 0 ? children(items) : cursor ? <Empty title="Nothing more on this page" /> : empty}
              <Pager next={next} />
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
