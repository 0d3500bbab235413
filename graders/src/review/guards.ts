import { createHash, timingSafeEqual } from "node:crypto";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";

export const HOST = "127.0.0.1";

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/**
 * Admits only the page that was opened from the printed address. The token goes in each request and not in a cookie,
 * which a browser would also send to every other port of this machine.
 */
export function onlyOwnPage(token: string, port: () => number): MiddlewareHandler {
  return async ({ req, text, header }, next) => {
    header("Cache-Control", "no-store");
    const own = [HOST, "localhost"].map((name) => new URL(`http://${name}:${port()}`));
    const address = own.find(({ host }) => host === req.header("Host"));
    if (!address) return text(`Rollcall answers only at ${own[0].host}.\n`, 403);
    if ((req.header("Origin") ?? address.origin) !== address.origin)
      return text("Rollcall answers only its own page.\n", 403);
    if (!timingSafeEqual(digest(req.query("token") ?? ""), digest(token)))
      return text('Open the whole address that "rollcall review" printed. Each run has a new one.\n', 403);
    return next();
  };
}

export const pagePolicy: MiddlewareHandler = secureHeaders({
  strictTransportSecurity: false,
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    connectSrc: ["'self'"],
    // The code viewer writes its own style sheet.
    styleSrc: ["'unsafe-inline'"],
    imgSrc: ["data:"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
});
