import type { Refusal } from "../protocol";

const token = new URLSearchParams(location.search).get("token") ?? "";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.error);
  }
}

export const addressOf = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, token })}`;

export async function ask<Answer>(path: string, query: Record<string, string> = {}, body?: object): Promise<Answer> {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(addressOf(`/api/${path}`, query), post).catch(() => {
    throw new Refused({ error: 'Rollcall does not answer. Is "rollcall review" still running?' });
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  throw new Refused(isJson ? await response.json() : { error: await response.text() });
}
