// The view's colours. Like a video, it looks the same in both themes, so that two moderators see one picture.
import type { Figure } from "./model/picture";
import type { Knowledge } from "./source";

export const sideColours: Record<Figure["side"], string> = { self: "#ffffff", friend: "#5b9dff", enemy: "#f07a3c" };

/** From the most that a player could know to the least. Each has a letter, for those who cannot tell the colours apart. */
export const knowledgeStyles: Record<Knowledge, { colour: string; letter: string; name: string; means: string }> = {
  seen: { colour: "#4ade80", letter: "S", name: "Seen", means: "In plain view" },
  glimpsed: { colour: "#c9f2b0", letter: "M", name: "Maybe seen", means: "May be on the screen" },
  heard: { colour: "#fde047", letter: "H", name: "Heard", means: "Made a noise within earshot" },
  shared: {
    colour: "#3ddcf0",
    letter: "T",
    name: "Teammate saw",
    means: "A teammate may see them, or a hit gave them away",
  },
  recent: { colour: "#bba6ff", letter: "R", name: "Recently known", means: "Given away in the last two seconds" },
  unknown: { colour: "#ff5c9d", letter: "?", name: "Unknown", means: "Nothing on record gave them away" },
};

/** The colour of a figure's outline and marker. */
export function colourOf({ side, knowledge }: Figure, xray: boolean): string {
  return xray && knowledge ? knowledgeStyles[knowledge].colour : sideColours[side];
}
