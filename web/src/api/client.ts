// The review API, typed from its OpenAPI document. Every call gives its answer or throws an ApiError.
import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];
export type Appeal = Schemas["Appeal"];
export type Ballot = Schemas["Ballot"];
export type Case = Schemas["Case"];
export type CaseDetail = Schemas["CaseDetail"];
export type CaseState = Schemas["State"];
export type Category = NonNullable<Ballot["categories"]>[number];
export type Detector = Schemas["Detector"];
export type Evidence = Schemas["Evidence"];
export type Finding = Schemas["Finding"];
export type Game = Schemas["Game"];
export type MatchEvidence = Schemas["MatchEvidence"];
export type Measure = Schemas["Measure"];
export type Note = Schemas["Note"];
export type Outcome = Schemas["Outcome"];
export type Plot = Schemas["Plot"];
export type Replay = Schemas["Replay"];
export type Role = Session["role"];
export type Ruling = Schemas["Ruling"];
export type Session = Schemas["Session"];
export type Sum = Schemas["Sum"];
export type Vote = Schemas["Vote"];

/** A request that hangs for this long fails, so that no button stays busy for ever. */
const timeoutMs = 20_000;

/** A failed call. Its message is a sentence fit to show. */
export class ApiError extends Error {
  /** The HTTP status, or 0 when no answer came. */
  readonly status: number;
  /** The seconds that the server asked the caller to wait, or 0. */
  readonly retryAfter: number;

  constructor(status: number, message: string, retryAfter = 0) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

export function asApiError(thrown: unknown): ApiError {
  return thrown instanceof ApiError ? thrown : new ApiError(0, "The server did not answer.");
}

const signedOut = new Set<() => void>();

/** Calls the listener whenever the server no longer knows the caller. Returns the way to stop. */
export function onSignedOut(listener: () => void): () => void {
  signedOut.add(listener);
  return () => signedOut.delete(listener);
}

export const http = createClient<paths>({
  baseUrl: "/api/v1",
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(timeoutMs) }),
});

interface Answer<T> {
  data?: T;
  // A proxy in between may answer with something other than a problem document.
  error?: { detail?: string };
  response: Response;
}

export async function answer<T>(call: Promise<Answer<T>>): Promise<T> {
  const { data, error, response } = await call.catch((thrown: unknown) => Promise.reject(asApiError(thrown)));
  if (response.ok) return data as T;
  if (response.status === 401) signedOut.forEach((listener) => listener());
  const message = sentence(error?.detail ?? `the server answered ${response.status}`);
  throw new ApiError(response.status, message, Number(response.headers.get("Retry-After")) || 0);
}

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

export interface Paging {
  cursor?: string;
  limit?: number;
}

/** Reads what the viewer needs, whose routes differ only in how they name the match. */
export async function read(path: string, options?: RequestInit): Promise<Response> {
  const call = fetch(`/api/v1${path}`, { signal: AbortSignal.timeout(3 * timeoutMs), ...options });
  return answer(
    call.then(async (response) => ({
      response,
      data: response,
      error: response.ok ? undefined : ((await response.json().catch(() => undefined)) as Answer<never>["error"]),
    })),
  );
}

export const api = {
  session: () => answer(http.GET("/session")),
  signIn: (body: Schemas["SignIn"]) => answer(http.POST("/session", { body })),
  signOut: () => answer(http.DELETE("/session")),

  games: () => answer(http.GET("/games")),
  detectors: () => answer(http.GET("/detectors")),
};
