import { useEffect, useState } from "preact/hooks";
import { api, type Detector, type Finding } from "../api/client";

/** The built-in detectors. A case can be ruled on without them, so a failure only leaves them undefined. */
export function useDetectors(): Detector[] | undefined {
  const [known, setKnown] = useState<Detector[]>();
  useEffect(() => {
    api.detectors().then(
      (page) => setKnown(page.items),
      () => setKnown(undefined),
    );
  }, []);
  return known;
}

/** Says what a finding's detector looks for. */
export function describe({ name, version }: Finding, known: Detector[]): string {
  const detector = known.find((d) => d.name === name);
  if (!detector) return "This detector is not built in. Ask whoever runs your analyzer what can fool it.";
  if (detector.version === version) return detector.doc;
  return `${detector.doc} (This describes version ${detector.version}; the finding is from version ${version}.)`;
}
