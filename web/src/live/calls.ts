import { answer, http, type Schemas } from "../api/client";
import type { operations } from "../api/schema";
import { pageSize } from "../ui/list";

export type LiveMatch = Schemas["LiveMatch"];
export type FinishedMatch = Schemas["WatchableMatch"];

export const listLive = (query: operations["listLiveMatches"]["parameters"]["query"]) =>
  answer(http.GET("/live", { params: { query: { ...query, limit: pageSize } } }));

export const listFinished = (query: operations["listWatchableMatches"]["parameters"]["query"]) =>
  answer(http.GET("/watch", { params: { query: { ...query, limit: pageSize } } }));
