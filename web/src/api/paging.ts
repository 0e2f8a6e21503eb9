import type { Paging } from "./client";

/** The whole of a list that people make by hand, and so stays short. */
export async function everyItem<T>(page: (paging: Paging) => Promise<{ items: T[]; next: string | null }>) {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const got = await page({ cursor, limit: 500 });
    items.push(...got.items);
    cursor = got.next ?? undefined;
  } while (cursor);
  return { items };
}
