import { answer, http, type Paging, type Schemas } from "../../api/client";
import { everyItem } from "../../api/paging";

export type KnownAnswer = Schemas["KnownAnswer"];

export const knownAnswers = {
  list: () => everyItem((query) => answer(http.GET("/known-answers", { params: { query } }))),
  add: (id: string) => answer(http.PUT("/known-answers/{id}", { params: { path: { id } } })),
  remove: (id: string) => answer(http.DELETE("/known-answers/{id}", { params: { path: { id } } })),
  candidates: (query: Paging & { q?: string; game?: string }) =>
    answer(http.GET("/cases", { params: { query: { ...query, state: "decided" } } })),
};
