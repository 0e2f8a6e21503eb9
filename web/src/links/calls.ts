import { answer, http, type Schemas } from "../api/client";
import { everyItem } from "../api/paging";

export type MatchLink = Schemas["MatchLink"];

export const links = {
  list: (of?: { game: string; match: string }) =>
    everyItem((paging) => answer(http.GET("/links", { params: { query: { ...of, ...paging } } }))),
  create: (body: Schemas["NewMatchLink"]) => answer(http.POST("/links", { body })),
  revoke: (id: number) => answer(http.DELETE("/links/{id}", { params: { path: { id } } })),
};

/** The credentials of a link. A session that the browser may also have stays out of it. */
export const passOf = (secret: string) =>
  ({ headers: { Authorization: `Bearer ${secret}` }, credentials: "omit" }) as const;

export const ownLink = (secret: string) => answer(http.GET("/link", passOf(secret)));
