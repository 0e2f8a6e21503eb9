import { Empty } from "../ui/states";

/** What a new install shows until a replay has come. */
export function FirstReplay() {
  return (
    <Empty title="Send your first replay">
      <p>Nothing has arrived yet. A case appears here as soon as a match gives reason for one.</p>
      <a class="button primary" href="/replays">
        Upload a match
      </a>
      <p>
        Or, on the machine that runs <code>hindsight up</code>, make a match with a cheat in it and publish it:
      </p>
      <pre>{"hindsight simulate --out match.hsr --cheat snap\nhindsight publish match.hsr"}</pre>
      <p>
        Or from anywhere, with a token from <a href="/account">your account</a>:
      </p>
      <pre>{`curl -H "Authorization: Bearer $TOKEN" -F file=@match.hsr \\\n  ${location.origin}/api/v1/replays`}</pre>
    </Empty>
  );
}
