import { answer, http, type Schemas } from "../api/client";

export type Account = Schemas["Account"];
export type BrowserSession = Schemas["BrowserSession"];
export type Token = Schemas["Token"];

/** An account's sessions and tokens, as its owner or an administrator reaches them. */
export interface Keyring {
  sessions: () => Promise<{ items: BrowserSession[] }>;
  endSession: (id: number) => Promise<unknown>;
  tokens: () => Promise<{ items: Token[] }>;
  createToken: (body: Schemas["TokenRequest"]) => Promise<Token>;
  revokeToken: (id: number) => Promise<unknown>;
}

export const myAccount = () => answer(http.GET("/me"));

export const changePassword = (body: Schemas["PasswordChange"]) => answer(http.PUT("/me/password", { body }));

export const myKeyring: Keyring = {
  sessions: () => answer(http.GET("/me/sessions")),
  endSession: (id) => answer(http.DELETE("/me/sessions/{id}", { params: { path: { id } } })),
  tokens: () => answer(http.GET("/me/tokens")),
  createToken: (body) => answer(http.POST("/me/tokens", { body })),
  revokeToken: (id) => answer(http.DELETE("/me/tokens/{id}", { params: { path: { id } } })),
};

export function keyringOf(name: string): Keyring {
  const params = { path: { name } };
  const one = (id: number) => ({ params: { path: { name, id } } });
  return {
    sessions: () => answer(http.GET("/accounts/{name}/sessions", { params })),
    endSession: (id) => answer(http.DELETE("/accounts/{name}/sessions/{id}", one(id))),
    tokens: () => answer(http.GET("/accounts/{name}/tokens", { params })),
    createToken: (body) => answer(http.POST("/accounts/{name}/tokens", { params, body })),
    revokeToken: (id) => answer(http.DELETE("/accounts/{name}/tokens/{id}", one(id))),
  };
}
