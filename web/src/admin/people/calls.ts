import { answer, http, type Schemas } from "../../api/client";
import { everyItem } from "../../api/paging";

export type Accuracy = Schemas["Accuracy"];

const named = (name: string) => ({ params: { path: { name } } });

export const accounts = {
  list: () => answer(http.GET("/accounts")),
  get: (name: string) => answer(http.GET("/accounts/{name}", named(name))),
  create: (body: Schemas["AccountRequest"]) => answer(http.POST("/accounts", { body })),
  change: (name: string, body: Schemas["AccountChange"]) =>
    answer(http.PATCH("/accounts/{name}", { ...named(name), body })),
  link: (name: string) => answer(http.POST("/accounts/{name}/link", named(name))),
  revoke: (name: string) => answer(http.DELETE("/accounts/{name}/credentials", named(name))),
  accuracy: () => everyItem((query) => answer(http.GET("/accuracy", { params: { query } }))),
};

export function accountAddress({ name, role }: { name: string; role?: string }): string {
  return `/admin/${role === "machine" ? "machines" : "people"}/${encodeURIComponent(name)}`;
}
