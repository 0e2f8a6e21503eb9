// The calls that move a case along.
import { answer, type Appeal, type Ballot, type CaseState, http, type Paging, type Schemas } from "./client";

export interface CaseFilter {
  state?: CaseState;
  game?: string;
  detector?: string;
  q?: string;
}

const of = <T>(id: T) => ({ params: { path: { id } } });

export const review = {
  cases: (query: Paging & CaseFilter) => answer(http.GET("/cases", { params: { query } })),
  case: (id: string) => answer(http.GET("/cases/{id}", of(id))),

  next: (body: Schemas["NextWish"]) => answer(http.POST("/cases/next", { body })),
  claim: (id: string) => answer(http.POST("/cases/{id}/claim", of(id))),
  /** Ends the caller's own claim, or with `force` anyone's. */
  release: (id: string, force?: true) =>
    answer(http.DELETE("/cases/{id}/claim", { params: { path: { id }, query: { force } } })),

  vote: (id: string, body: Ballot) => answer(http.POST("/cases/{id}/votes", { ...of(id), body })),
  escalate: (id: string, note: string) => answer(http.POST("/cases/{id}/escalation", { ...of(id), body: { note } })),
  addNote: (id: string, body: Schemas["NewNote"]) => answer(http.POST("/cases/{id}/notes", { ...of(id), body })),

  overturn: (id: string, note: string) => answer(http.POST("/cases/{id}/overturn", { ...of(id), body: { note } })),
  appeals: (query: Paging & { state: Appeal["state"] }) => answer(http.GET("/appeals", { params: { query } })),
  fileAppeal: (id: string, statement: string) =>
    answer(http.POST("/cases/{id}/appeals", { ...of(id), body: { statement } })),
  decideAppeal: (id: number, body: Schemas["AppealDecision"]) =>
    answer(http.POST("/appeals/{id}/decision", { ...of(id), body })),
};
