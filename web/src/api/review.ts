// The calls that move a case along.
import { answer, type Ballot, type CaseState, http, type Paging, type Schemas } from "./client";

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
  release: (id: string) => answer(http.DELETE("/cases/{id}/claim", of(id))),

  vote: (id: string, body: Ballot) => answer(http.POST("/cases/{id}/votes", { ...of(id), body })),
  escalate: (id: string, note: string) => answer(http.POST("/cases/{id}/escalation", { ...of(id), body: { note } })),
  addNote: (id: string, body: Schemas["NewNote"]) => answer(http.POST("/cases/{id}/notes", { ...of(id), body })),

  overturn: (id: string, note: string) => answer(http.POST("/cases/{id}/overturn", { ...of(id), body: { note } })),
  fileAppeal: (id: string, statement: string) =>
    answer(http.POST("/cases/{id}/appeals", { ...of(id), body: { statement } })),
  decideAppeal: (id: number, body: Schemas["AppealDecision"]) =>
    answer(http.POST("/appeals/{id}/decision", { ...of(id), body })),

  setKnownAnswer: (id: string, known: boolean) =>
    answer(known ? http.PUT("/known-answers/{id}", of(id)) : http.DELETE("/known-answers/{id}", of(id))),
  async isKnownAnswer(id: string): Promise<boolean> {
    let cursor: string | undefined;
    do {
      const { items, next } = await answer(http.GET("/known-answers", { params: { query: { cursor, limit: 500 } } }));
      if (items.some((known) => known.case_id === id)) return true;
      cursor = next ?? undefined;
    } while (cursor);
    return false;
  },
};
