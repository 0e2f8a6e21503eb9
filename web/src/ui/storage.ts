// What the browser remembers. Storage may be full or forbidden; the dashboard then works on without it.

const prefix = "hindsight:";

export function recall(key: string): string {
  try {
    return localStorage.getItem(prefix + key) ?? "";
  } catch {
    return "";
  }
}

/** The keys that start with some text. */
export function remembered(start: string): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix + start) ? key.slice(prefix.length) : []));
  } catch {
    return [];
  }
}

/** An empty value forgets the key. Returns whether the browser took it. */
export function remember(key: string, value: string): boolean {
  try {
    if (value) localStorage.setItem(prefix + key, value);
    else localStorage.removeItem(prefix + key);
    return true;
  } catch {
    return false;
  }
}
