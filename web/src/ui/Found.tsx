import type { ComponentChildren } from "preact";
import type { Resource } from "../api/resource";
import { Empty, Loaded } from "./states";

interface Props<T> {
  resource: Resource<T>;
  /** Such as "player". */
  noun: string;
  /** The address of the list that it belongs to. */
  list: string;
  children: (data: T) => ComponentChildren;
}

/** One thing that an address names. Where it is unknown or forbidden, trying again would not help. */
export function Found<T>({ resource, noun, list, children }: Props<T>) {
  const { error } = resource;
  if (error?.status !== 403 && error?.status !== 404) {
    return (
      <Loaded resource={resource} what={`the ${noun}`}>
        {children}
      </Loaded>
    );
  }
  return (
    <Empty title={error.status === 404 ? `No such ${noun}` : `You may not see this ${noun}`}>
      <p>{error.message}</p>
      <a class="button" href={list}>
        Back to the list
      </a>
    </Empty>
  );
}
