import { answer, http, type Paging, type Schemas } from "../../api/client";
import { upload } from "../../api/upload";
import { address } from "../../ui/address";
import { pageSize } from "../../ui/list";

export type Asset = Schemas["Asset"];
export type Reanalysis = Schemas["Reanalysis"];
export type Selection = Schemas["Selection"];

export const kindNames: Record<Asset["kind"], string> = {
  profile: "Profile",
  map: "Map",
  baseline: "Baseline",
  module: "Module",
};

const one = (id: number) => ({ params: { path: { id } } });

export const assets = {
  list: (query: Paging & { current?: boolean }) =>
    answer(http.GET("/assets", { params: { query: { ...query, limit: pageSize } } })),
  upload: (file: File, game: string, signal: AbortSignal, onProgress: (sent: number) => void) =>
    upload<Asset>(address("/api/v1/assets", { file: file.name, game }), file, signal, onProgress),
  restore: (id: number) => answer(http.PUT("/assets/{id}/current", one(id))),
  withdraw: (id: number) => answer(http.DELETE("/assets/{id}/current", one(id))),
};

export const reanalyses = {
  list: (cursor?: string) => answer(http.GET("/reanalyses", { params: { query: { cursor, limit: pageSize } } })),
  count: (body: Selection) => answer(http.POST("/reanalyses", { params: { query: { dry_run: true } }, body })),
  start: (body: Selection) => answer(http.POST("/reanalyses", { body })),
  cancel: (id: number) => answer(http.DELETE("/reanalyses/{id}", one(id))),
};
