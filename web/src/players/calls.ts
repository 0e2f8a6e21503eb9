import { answer, http, type Schemas } from "../api/client";
import type { operations } from "../api/schema";
import { playerPlace, type PlayerRef } from "../ui/links";
import { pageSize } from "../ui/list";

export type Standing = Schemas["Standing"];
export type PlayedMatch = Schemas["PlayedMatch"];
export type CaseRecord = Schemas["CaseRecord"];
export type VerdictRecord = Schemas["VerdictRecord"];
export type Erasure = Schemas["Erasure"];

function about(player: PlayerRef, paging?: { limit: number; cursor?: string }) {
  const { path, query } = playerPlace(player);
  return { params: { path, query: { ...query, ...paging } } };
}

export const findPlayers = (query: operations["findPlayers"]["parameters"]["query"]) =>
  answer(http.GET("/players", { params: { query: { ...query, limit: pageSize } } }));

export const playedMatches = (player: PlayerRef, cursor?: string) =>
  answer(http.GET("/players/{game}/{id}/matches", about(player, { limit: pageSize, cursor })));

/** The standing comes first, so that a player who is unknown or forbidden costs one refusal. */
export async function playerRecord(player: PlayerRef) {
  const standing = await answer(http.GET("/players/{game}/{id}", about(player)));
  const [cases, verdicts] = await Promise.all([
    answer(http.GET("/players/{game}/{id}/cases", about(player, { limit: pageSize }))),
    answer(http.GET("/players/{game}/{id}/verdicts", about(player, { limit: pageSize }))),
  ]);
  return { standing, cases, verdicts };
}

export const erasePlayer = (player: PlayerRef, force: boolean) =>
  answer(http.POST("/players/{game}/{id}/erasure", { ...about(player), body: { force } }));

export const openCase = (body: Schemas["Referral"]) => answer(http.POST("/cases", { body }));
