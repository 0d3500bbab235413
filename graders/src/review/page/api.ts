import type { Refusal } from "../protocol";

const own = new URLSearchParams(location.search).get("token") ?? "";
const folder = `token of ${document.body.dataset.folder}`;

/** A page of a later run shares its token with this folder's other tabs, so that they can still save what they hold. */
function token(fresh?: string): string {
  try {
    if (fresh) localStorage.setItem(folder, fresh);
    return localStorage.getItem(folder) ?? own;
  } catch {
    // The browser forbids storage.
    return own;
  }
}
token(own);

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.error);
  }
}

export const addressOf = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, token: token() })}`;

export async function ask<Answer>(path: string, query: Record<string, string> = {}, body?: object): Promise<Answer> {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(addressOf(`/api/${path}`, query), post).catch(() => {
    throw new Refused({
      error: 'Rollcall does not answer. Start "rollcall review" again, open its address in a new tab, and come back.',
    });
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  throw new Refused(isJson ? await response.json() : { error: await response.text() });
}
