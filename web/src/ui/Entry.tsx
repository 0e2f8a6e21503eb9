import type { ComponentChildren } from "preact";

interface Props {
  href: string;
  name: string;
  /** The line below the name. What is empty is left out. */
  details: (string | false | undefined)[];
}

/** The cell that names a table's row, and makes all of the row a link. */
export function Entry({ href, name, details }: Props) {
  return (
    <>
      <div class="clip">
        <a class="row-link" href={href}>
          <bdi>{name}</bdi>
        </a>
      </div>
      <div class="clip muted small">
        <Details parts={details} />
      </div>
    </>
  );
}

/** Users' texts in a row, none of which can turn the others' direction. */
export function Details({ parts }: { parts: Props["details"] }): ComponentChildren {
  return parts.filter(Boolean).map((part, i) => [i > 0 && " · ", <bdi key={i}>{part}</bdi>]);
}
