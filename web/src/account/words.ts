// Roles, scopes and browsers, as people say them.
import type { Role, Schemas } from "../api/client";

export const roles: { role: Role; label: string; may: string }[] = [
  { role: "spectator", label: "Spectator", may: "Watches live and finished matches. Sees no cases or suspicions." },
  { role: "reviewer", label: "Reviewer", may: "Claims cases and rules on them." },
  { role: "senior", label: "Senior", may: "Also sees players, opens cases, overturns verdicts and decides appeals." },
  {
    role: "administrator",
    label: "Administrator",
    may: "Also manages accounts, settings and webhooks, and reads the audit log.",
  },
];

export function roleName(role: string): string {
  return roles.find((known) => known.role === role)?.label ?? "Machine";
}

export const scopes: { scope: Schemas["TokenScope"]; may: string }[] = [
  { scope: "replays:write", may: "Upload matches" },
  { scope: "reports:write", may: "File players' reports" },
  { scope: "appeals:write", may: "File appeals" },
  { scope: "verdicts:read", may: "Read verdict events" },
  { scope: "players:read", may: "Ask for a player's standing" },
  { scope: "players:erase", may: "Erase players, for good" },
  { scope: "metrics:read", may: "Read the metrics" },
];

// The order matters: Edge also calls itself Chrome, Chrome Safari, Android Linux and iOS Mac OS.
const browsers = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const systems = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

export function browserName(userAgent: string): string {
  const among = (known: Record<string, RegExp>) => Object.entries(known).find(([, sign]) => sign.test(userAgent))?.[0];
  const [browser, system] = [among(browsers), among(systems)];
  return browser && system ? `${browser} on ${system}` : userAgent || "Unknown";
}
