import { answer, http, type Paging, type Schemas } from "../../api/client";

export type Webhook = Schemas["Webhook"];
export type Delivery = Schemas["Delivery"];

const one = (id: string) => ({ params: { path: { id } } });

export const webhooks = {
  list: () => answer(http.GET("/webhooks")),
  get: (id: string) => answer(http.GET("/webhooks/{id}", one(id))),
  create: (body: Schemas["WebhookDraft"]) => answer(http.POST("/webhooks", { body })),
  change: (id: string, body: Schemas["WebhookChange"]) => answer(http.PATCH("/webhooks/{id}", { ...one(id), body })),
  remove: (id: string) => answer(http.DELETE("/webhooks/{id}", one(id))),
  rotate: (id: string) => answer(http.POST("/webhooks/{id}/secret", one(id))),
  test: (id: string) => answer(http.POST("/webhooks/{id}/test", one(id))),
  resend: (id: string, since: string) => answer(http.POST("/webhooks/{id}/redeliver", { ...one(id), body: { since } })),
  deliveries: (id: string, query: Paging & { state?: Delivery["state"] }) =>
    answer(http.GET("/webhooks/{id}/deliveries", { params: { path: { id }, query } })),
  redeliver: (id: string, delivery: number) =>
    answer(http.POST("/webhooks/{id}/deliveries/{delivery}/redeliver", { params: { path: { id, delivery } } })),
};
