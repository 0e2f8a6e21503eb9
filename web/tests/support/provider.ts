import { generateKeyPairSync, sign } from "node:crypto";
import { listen } from "./listen";

/** An OpenID Connect provider whose sign-in page has a link for each of "moderators" and "players". */
export async function startProvider() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");
  let nonce: string | null = null;

  const idToken = (group: string | null) => {
    const now = Math.floor(Date.now() / 1000);
    const claims = { iss: issuer, aud: "hindsight", sub: group, iat: now, exp: now + 600, nonce };
    const signed = `${encode({ alg: "RS256" })}.${encode({ ...claims, preferred_username: "olga", groups: [group] })}`;
    return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
  };

  const { port, close } = await listen((request, body, response) => {
    const { pathname, searchParams: asked } = new URL(request.url ?? "", issuer);
    const json = (value: object) => response.setHeader("Content-Type", "application/json").end(JSON.stringify(value));
    if (pathname === "/authorise") {
      nonce = asked.get("nonce");
      const back = `${asked.get("redirect_uri") ?? ""}?state=${asked.get("state") ?? ""}`;
      const links = ["moderators", "players"].map((group) => `<a href="${back}&code=${group}">${group}</a>`);
      response.setHeader("Content-Type", "text/html").end(links.join(" "));
    } else if (pathname === "/token") {
      json({ access_token: "unused", token_type: "Bearer", id_token: idToken(new URLSearchParams(body).get("code")) });
    } else if (pathname === "/keys") {
      json({ keys: [publicKey.export({ format: "jwk" })] });
    } else {
      json({
        issuer,
        authorization_endpoint: `${issuer}/authorise`,
        token_endpoint: `${issuer}/token`,
        jwks_uri: `${issuer}/keys`,
      });
    }
  });
  // To a browser this is another site than 127.0.0.1, as a real provider would be.
  const issuer = `http://localhost:${port}`;
  return { issuer, close };
}
