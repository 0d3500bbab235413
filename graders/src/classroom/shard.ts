import { createHash } from "node:crypto";

export interface Shard {
  /** Counted from 1. */
  index: number;
  count: number;
}

/** Depends on the id alone, so a student stays in one shard however the rest of the class changes. */
export function isInShard(id: string, shard: Shard | undefined): boolean {
  return !shard || createHash("sha256").update(id).digest().readUInt32BE(0) % shard.count === shard.index - 1;
}
