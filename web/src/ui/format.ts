// Numbers and times as the dashboard writes them.

const locale = "en-GB";

/** A second on a match's clock, as 12:04 or 1:02:04, with tenths on request. */
export function clock(seconds: number, decimals: 0 | 1 = 0): string {
  const tenths = Math.round(Math.abs(seconds) * 10);
  const whole = Math.floor(tenths / 10);
  const pad = (n: number) => String(n).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const head = hours > 0 ? `${hours}:${pad(minutes)}` : String(minutes);
  return `${seconds < 0 ? "-" : ""}${head}:${pad(whole % 60)}${decimals ? `.${tenths % 10}` : ""}`;
}

export function count(n: number, one: string, many = `${one}s`): string {
  return `${n.toLocaleString(locale)} ${n === 1 ? one : many}`;
}

/** A score, to three digits past its leading nines, so that it is never rounded up to 1. */
export function scoreDigits(score: number): string {
  return score < 1 ? score.toFixed(Math.floor(-Math.log10(1 - score)) + 3) : "1";
}

/** A share from 0 to 1, rounded as the detectors' summaries round it. */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return `${(100 * share).toFixed(share > 0 && share < 0.01 ? 1 : 0)}%`;
}

export function bytes(n: number): string {
  if (n < 1000) return `${n} B`;
  if (n < 999_500) return `${Math.round(n / 1e3)} kB`;
  return n < 999_950_000 ? `${(n / 1e6).toFixed(1)} MB` : `${(n / 1e9).toFixed(1)} GB`;
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** How long ago, or the date once that is over a week. */
export function ago(date: Date, now: Date): string {
  const minutes = Math.floor((now.getTime() - date.getTime()) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  if (minutes < 7 * 24 * 60) return `${count(Math.floor(minutes / (24 * 60)), "day")} ago`;
  return date.toLocaleDateString(locale, { dateStyle: "medium" });
}
