// The entry of review-server.js, a bundle of its own so that students' copies of the grader can do without it.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { createAdaptorServer } from "@hono/node-server";
import { causeOf, InputError } from "../base/input-error";
import { loginName } from "../classroom/decisions/decide";
import { classFileFault, studentFileFault } from "../classroom/decisions/decision-schema";
import { reviewApp } from "./app";
import { requestFault } from "./changes";
import { Desk } from "./desk";
import { HOST } from "./guards";
import { ReportWriter } from "./report-writer";

export { InputError };

/** A folder keeps its port from run to run, so that a tab left open can reach the next one. */
const FIRST_PORT = 20_000;
const PORTS = 10_000;

export interface ReviewOptions {
  /** By default one that is the folder's own, or if that is taken any that is free. */
  port?: number;
  by?: string;
  kit?: string;
}

export interface Serving {
  address: string;
  /** Resolves once the reports hold every change. */
  stop: () => Promise<void>;
}

export async function serveReview(dir: string, options: ReviewOptions): Promise<Serving> {
  const { by = loginName() } = options;
  const desk = new Desk(dir);
  // Each compiles its schema on first use, which the marker's first save should not wait for.
  for (const check of [requestFault, studentFileFault, classFileFault]) check({});
  const reports = new ReportWriter(resolve(dir));
  const token = randomBytes(24).toString("hex");
  let port = options.port ?? FIRST_PORT + (Number.parseInt(desk.key.slice(0, 6), 16) % PORTS);
  const app = reviewApp({ desk, reports, token, port: () => port, by, kit: options.kit });
  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  const listen = (at: number): Promise<unknown> => once(server.listen(at, HOST), "listening");
  await listen(port).catch((error: NodeJS.ErrnoException) => {
    if (options.port === undefined) return listen(0);
    const cause = error.code === "EADDRINUSE" ? "it is in use" : causeOf(error);
    throw new InputError(`cannot listen on port ${port}: ${cause}. Give another --port, or none.`);
  });
  port = (server.address() as AddressInfo).port;
  if (desk.isAheadOfReports()) reports.writeSoon();
  const stop = async (): Promise<void> => {
    server.close().closeAllConnections();
    await reports.catchUp();
    if (reports.fault)
      throw new InputError(`every change is saved, but the reports were not rewritten: ${reports.fault}`);
  };
  return { address: `http://${HOST}:${port}/?token=${token}`, stop };
}
