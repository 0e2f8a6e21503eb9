import { useEffect, useState } from "preact/hooks";
import { api, type Detector, type Finding } from "../api/client";

/** Says what a finding's detector looks for. It gives undefined until the server has said which it knows. */
export type Describe = (finding: Finding) => string | undefined;

export function useDescribe(): Describe {
  const [known, setKnown] = useState<Detector[]>();
  useEffect(() => {
    // A case can be ruled on without the descriptions, so a failure only leaves them out.
    api.detectors().then(
      (page) => setKnown(page.items),
      () => setKnown(undefined),
    );
  }, []);

  return ({ name, version }) => {
    if (!known) return undefined;
    const detector = known.find((d) => d.name === name);
    if (!detector) return "This detector is not built in. Ask whoever runs your analyzer what can fool it.";
    if (detector.version === version) return detector.doc;
    return `${detector.doc} (This describes version ${detector.version}; the finding is from version ${version}.)`;
  };
}
