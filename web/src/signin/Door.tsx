import "./signin.css";
import type { ComponentChildren } from "preact";
import logo from "../shell/logo.svg";

/** The frame of the pages that come before a session. */
export function Door({ heading, children }: { heading: string; children: ComponentChildren }) {
  return (
    <main class="signin">
      <div class="panel">
        <img src={logo} alt="" width="36" height="36" />
        <h1>{heading}</h1>
        {children}
      </div>
    </main>
  );
}
