// What a page shows in place of its content: loading, failed or empty.
import "./states.css";
import type { ComponentChildren } from "preact";
import type { Resource } from "../api/resource";

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

interface Props<T> {
  resource: Resource<T>;
  /** Completes "Loading …" and "Could not load …". */
  what: string;
  children: (data: T) => ComponentChildren;
}

/** Shows a resource once it has come. When a refresh fails, the old data stays, under a warning. */
export function Loaded<T>({ resource: { data, error, refresh }, what, children }: Props<T>) {
  if (data !== undefined) {
    return (
      <>
        {error && (
          <p class="callout warn stale" role="alert">
            {error.message} What you see may be out of date.
          </p>
        )}
        {children(data)}
      </>
    );
  }
  if (error) {
    return (
      <div role="alert">
        <Empty title={`Could not load ${what}`}>
          <p>{error.message}</p>
          <button class="button" onClick={refresh}>
            Try again
          </button>
        </Empty>
      </div>
    );
  }
  return (
    <p class="loading" role="status">
      Loading {what}…
    </p>
  );
}
