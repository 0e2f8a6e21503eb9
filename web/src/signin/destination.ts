// Where a sign-in leads. The form appears at the address that was asked for, so only the trip to an identity
// provider has to remember it, for when that ends on an error.
import { recall, remember } from "../ui/storage";

const key = "destination";

/** Whether the page is one that exists only to sign in. */
export function isDoor(path: string): boolean {
  return path === "/signin" || path === "/welcome";
}

/** A path of the dashboard, with its query and fragment. */
export function destination(): string {
  if (!isDoor(location.pathname)) return location.pathname + location.search + location.hash;
  const asked = new URLSearchParams(location.search).has("error") ? recall(key) : "";
  return /^\/[^/\\]/.test(asked) ? asked : "/";
}

export function rememberDestination() {
  remember(key, destination());
}
