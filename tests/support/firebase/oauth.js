// The `token_uri` of the generated service-account key.
import { randomUUID, verify } from "node:crypto";
import { text } from "node:stream/consumers";
import { reply } from "./http.js";

const LIFETIME_SECONDS = 3600;

export class Tokens {
  issued = 0;
  #expiries = new Map();

  constructor(publicKey) {
    this.publicKey = publicKey;
  }

  accepts(token) {
    return token === "owner" || this.#expiries.get(token) > Date.now();
  }

  expire() {
    this.#expiries.clear();
  }

  async handle(request, response) {
    const assertion = new URLSearchParams(await text(request)).get("assertion") ?? "";
    const [header, claims, signature = ""] = assertion.split(".");
    if (!verify("sha256", Buffer.from(`${header}.${claims}`), this.publicKey, Buffer.from(signature, "base64url"))) {
      return reply(response, 400, { error: "invalid_grant", error_description: "Invalid JWT Signature." });
    }
    const token = randomUUID();
    this.#expiries.set(token, Date.now() + LIFETIME_SECONDS * 1000);
    this.issued += 1;
    reply(response, 200, { access_token: token, expires_in: LIFETIME_SECONDS, token_type: "Bearer" });
  }
}
