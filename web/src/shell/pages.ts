// The pages that a signed-in person can reach, and who may see each.
import type { ComponentChildren } from "preact";
import type { Role } from "../api/client";
import { CasePage } from "../case/CasePage";
import { QueuePage } from "../queue/QueuePage";
import { ReplaysPage } from "../replays/ReplaysPage";

/** The navigation, in its order. A section links to the first of its pages that the person may see. */
export const sections = [
  "Queue",
  "Appeals",
  "Players",
  "Matches",
  "Replays",
  "Statistics",
  "Audit",
  "Administration",
] as const;

export interface Page {
  /** Its parameters, such as :id, become the component's props. */
  path: string;
  component: (props: never) => ComponentChildren;
  section?: (typeof sections)[number];
  /** The least role that may see it. "unblinded" is a senior, or a reviewer in some game without blind review. */
  needs?: Role | "unblinded";
}

export const pages: Page[] = [
  { path: "/", component: QueuePage, section: "Queue" },
  { path: "/cases/:id", component: CasePage, section: "Queue" },
  { path: "/replays", component: ReplaysPage, section: "Replays", needs: "senior" },
];
