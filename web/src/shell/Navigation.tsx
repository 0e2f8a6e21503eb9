import { exec, useLocation } from "preact-iso/router";
import { useDesk } from "./context";
import { pages, sections } from "./pages";

export function Navigation() {
  const { path } = useLocation();
  const { may } = useDesk();
  // Despite its type, exec gives undefined for a path that does not fit.
  const current = pages.find((page) => Boolean(exec(path, page.path)))?.section;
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
