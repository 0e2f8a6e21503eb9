// The theme follows the system's until the moderator picks one.
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../ui/storage";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function currentTheme(): string {
  return root.dataset.theme ?? (systemIsDark.matches ? "dark" : "light");
}

export function restoreTheme() {
  const theme = recall("theme");
  if (theme) root.dataset.theme = theme;
}

export function switchTheme() {
  root.dataset.theme = currentTheme() === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

/** The theme in force, for what style sheets cannot colour. */
export function useTheme(): string {
  const [theme, setTheme] = useState(currentTheme);
  useEffect(() => {
    const update = () => setTheme(currentTheme());
    const picking = new MutationObserver(update);
    picking.observe(root, { attributeFilter: ["data-theme"] });
    systemIsDark.addEventListener("change", update);
    update();
    return () => {
      picking.disconnect();
      systemIsDark.removeEventListener("change", update);
    };
  }, []);
  return theme;
}
