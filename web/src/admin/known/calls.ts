import { answer, http, type Schemas } from "../../api/client";
import { everyItem } from "../../api/paging";

export type KnownAnswer = Schemas["KnownAnswer"];

export const knownAnswers = {
  list: () => everyItem((query) => answer(http.GET("/known-answers", { params: { query } }))),
  add: (id: string) => answer(http.PUT("/known-answers/{id}", { params: { path: { id } } })),
  remove: (id: string) => answer(http.DELETE("/known-answers/{id}", { params: { path: { id } } })),
};
