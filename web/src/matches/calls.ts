import { answer, http, type Schemas } from "../api/client";
import type { operations } from "../api/schema";
import { pageSize } from "../ui/list";

export type MatchSummary = Schemas["MatchSummary"];
export type MatchReport = Schemas["MatchReport"];
export type Seat = Schemas["MatchSeat"];

export const listMatches = (query: operations["listMatches"]["parameters"]["query"]) =>
  answer(http.GET("/matches", { params: { query: { ...query, limit: pageSize } } }));

export const matchReport = (game: string, id: string) =>
  answer(http.GET("/matches/{game}/{id}", { params: { path: { game, id } } }));
