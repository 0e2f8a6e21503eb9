// The theme follows the system's until the moderator picks one.
import { recall, remember } from "../ui/storage";

const root = document.documentElement;

export function restoreTheme() {
  const theme = recall("theme");
  if (theme) root.dataset.theme = theme;
}

export function switchTheme() {
  const current = root.dataset.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  root.dataset.theme = current === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}
