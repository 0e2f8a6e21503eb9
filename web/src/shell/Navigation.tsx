import { exec, useLocation } from "preact-iso/router";
import { useDesk } from "./context";
import { pages, sections } from "./pages";

export function Navigation() {
  const { path } = useLocation();
  const { may } = useDesk();
  const current = pages.find((page) => exec(path, page.path))?.section;
  return (
    <nav aria-label="Main">
      {sections.map((section) => {
        const first = pages.find((page) => page.section === section && may(page.needs ?? "reviewer"));
        return (
          first && (
            <a key={section} href={first.path} aria-current={section === current}>
              {section}
            </a>
          )
        );
      })}
    </nav>
  );
}
