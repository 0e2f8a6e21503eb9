import "./card.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** A line under the title. */
  about?: ComponentChildren;
  /** Buttons beside the title. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A titled part of a page. */
export function Card({ title, about, actions, children }: Props) {
  const heading = useId();
  return (
    <section class="panel titled" aria-labelledby={heading}>
      <header>
        <div>
          <h2 id={heading}>{title}</h2>
          {about && <p class="muted">{about}</p>}
        </div>
        {actions}
      </header>
      {children}
    </section>
  );
}

/** A row of a card: a thing, what it does, and its control. */
export function CardRow({ title, about, children }: Omit<Props, "actions">) {
  return (
    <div class="titled-row">
      <div>
        <h3>{title}</h3>
        <p class="muted">{about}</p>
      </div>
      {children}
    </div>
  );
}
