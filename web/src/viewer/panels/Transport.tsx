import "./transport.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { useShortcuts } from "../../ui/shortcuts";
import type { Commands } from "../commands";
import { exactTime, parseTime, speeds, within } from "../model/playback";
import type { Session } from "../session";

/** Where a note is to be pinned. */
export interface Pin {
  /** Seconds on the match's clock. */
  time: number;
  /** The address's fragment for this time and camera, with its #. */
  fragment: string;
}

interface Props {
  session: Session;
  commands: Commands;
  onPin?: (pin: Pin) => void;
  address?: string;
  /** Goes beside the speed. */
  children?: ComponentChildren;
}

const icons = {
  play: "M4 2v12l10-6z",
  pause: "M3.5 2h3v12h-3zm6 0h3v12h-3z",
  back: "M9 4v8L3 8zm2 0h2v8h-2z",
  forward: "M7 4v8l6-4zM3 4h2v8H3z",
  previous: "M1 3h2v10H1zm8 0v10L3 8zm6 0v10L9 8z",
  next: "M13 3h2v10h-2zM7 3v10l6-5zM1 3v10l6-5z",
};

export function Transport({ session, commands, onPin, address = "", children }: Props) {
  const { state, moment, span, fragment, change, seek } = session;
  const pin = () => {
    change({ playing: false });
    onPin?.({ time: state.time, fragment });
  };
  useShortcuts(onPin ? [{ key: "b", does: "Pin a note to this time", run: pin }] : []);

  const control = (icon: keyof typeof icons, name: string, key: string, run: () => void, look = "plain") => (
    <button class={`button ${look}`} aria-label={name} title={`${name} (${key})`} onClick={run}>
      <svg width="16" height="16" aria-hidden="true">
        <path d={icons[icon]} fill="currentColor" />
      </svg>
    </button>
  );

  return (
    <div class="transport" role="group" aria-label="Playback">
      {moment && control("previous", "Previous moment", "k", () => session.stepMoment(-1))}
      {control("back", "One tick back", ",", () => commands.step(-1))}
      {control(
        state.playing ? "pause" : "play",
        state.playing ? "Pause" : "Play",
        "Space",
        commands.playOrPause,
        "primary",
      )}
      {control("forward", "One tick forward", ".", () => commands.step(1))}
      {moment && control("next", "Next moment", "j", () => session.stepMoment(1))}
      <TimeField time={state.time} onSeek={seek} />
      <select
        aria-label="Speed"
        title="Speed (- and =)"
        value={state.speed}
        onChange={(e) => change({ speed: Number(e.currentTarget.value) })}
      >
        {speeds.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      {children}
      <div class="scrubber">
        {moment && span && (
          <>
            <span
              style={{ left: `calc(8px + (100% - 16px) * ${(moment.at - span.start) / (span.end - span.start)})` }}
            />
            <input
              type="range"
              class={within(state.time, span) ? undefined : "away"}
              aria-label="Time in the moment"
              aria-valuetext={exactTime(state.time)}
              min={span.start}
              max={span.end}
              step="any"
              value={state.time}
              onInput={(e) => change({ time: e.currentTarget.valueAsNumber, playing: false })}
            />
          </>
        )}
      </div>
      {moment && (
        <>
          <button class="button plain" title="Stop at the instant that matters (m)" onClick={commands.showInstant}>
            Key instant
          </button>
          <button
            class="button plain"
            title="Loop the moment (l)"
            aria-pressed={state.looping}
            onClick={() => change({ looping: !state.looping })}
          >
            Loop
          </button>
        </>
      )}
      {onPin && (
        <button class="button plain" title="Pin a note to this time (b)" onClick={pin}>
          Pin a note
        </button>
      )}
      <CopyLink to={address + fragment} />
    </div>
  );
}

/** Shows the time, and takes one to jump to. */
function TimeField({ time, onSeek }: { time: number; onSeek: (time: number) => void }) {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  useShortcuts([{ key: "g", does: "Go to a time", run: () => field.current?.focus() }]);
  return (
    <input
      ref={field}
      class="time-field"
      aria-label="Time"
      title="Type a time, such as 1:23.5, and press Enter (g)"
      autocomplete="off"
      value={typed ?? exactTime(time)}
      onFocus={(e) => {
        setTyped(e.currentTarget.value);
        e.currentTarget.select();
      }}
      onBlur={() => setTyped(undefined)}
      onInput={(e) => {
        e.currentTarget.setCustomValidity("");
        setTyped(e.currentTarget.value);
      }}
      onKeyDown={({ key, currentTarget: input }) => {
        const wanted = parseTime(input.value);
        if (key === "Enter" && wanted === undefined) {
          input.setCustomValidity("Write a time such as 1:23.5, or seconds such as 83.5.");
          input.reportValidity();
        } else if (key === "Enter" || key === "Escape") {
          if (key === "Enter" && wanted !== undefined) onSeek(wanted);
          input.setCustomValidity("");
          input.blur();
        }
      }}
    />
  );
}

const copiedMs = 2000;

function CopyLink({ to }: { to: string }) {
  const [copied, setCopied] = useState(false);
  const [byHand, setByHand] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), copiedMs);
    return () => clearTimeout(timer);
  }, [copied]);

  const copy = async () => {
    const link = new URL(to, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page that is served without TLS has no clipboard.
      setByHand(link);
    }
  };
  useShortcuts([{ key: "y", does: "Copy a link to this time and camera", run: () => void copy() }]);

  return (
    <>
      <button
        class="button plain copy-link"
        title="Copy a link to this time and camera (y)"
        aria-live="polite"
        onClick={() => void copy()}
      >
        {copied ? "Copied" : "Copy link"}
      </button>
      {byHand && (
        <Dialog title="Copy this link" onClose={() => setByHand(undefined)}>
          <textarea aria-label="Link" rows={4} readOnly value={byHand} onFocus={(e) => e.currentTarget.select()} />
          <div class="actions">
            <button class="button" onClick={() => setByHand(undefined)}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
