// Reads a file, and replaces it whole or not at all.

import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setImmediate } from "node:timers/promises";
import { MOST_MEGABYTES } from "./limits.ts";

const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const [ALL_PERMISSIONS, MAY_WRITE, PRIVATE] = [0o7777, 0o222, 0o600];

/** The file itself may be incomplete, so its new copy must stay. */
class HalfWritten extends Error {}

export async function readWithinLimit(path: string): Promise<Buffer> {
  const bytes = await buffer(fs.createReadStream(path, { end: MOST_BYTES }));
  if (bytes.length > MOST_BYTES) throw new Error(`It is over ${MOST_MEGABYTES} MB, which is the limit. Split it.`);
  return bytes;
}

function withOpen<Result>(path: string, flags: string, use: (file: number) => Result): Result {
  const file = fs.openSync(path, flags, PRIVATE);
  try {
    return use(file);
  } finally {
    fs.closeSync(file);
  }
}

function writeRange(file: number, bytes: Uint8Array, start: number, end: number): void {
  for (let place = start; place < end; ) place += fs.writeSync(file, bytes, place, end - place, place);
  fs.fsyncSync(file);
}

/** Says whether the copy could take the file's owner and mode. */
function makeAlike(copy: number, { uid, gid, mode }: fs.Stats): boolean {
  try {
    fs.fchownSync(copy, uid, gid);
    fs.fchmodSync(copy, mode & ALL_PERMISSIONS);
    return true;
  } catch {
    return false;
  }
}

/** The file grows first, so that a full disk is met before any old byte is gone. */
function overwrite(path: string, was: Buffer, is: Uint8Array, copy: string): void {
  withOpen(path, "r+", (file) => {
    try {
      writeRange(file, is, was.length, is.length);
    } catch (error) {
      fs.ftruncateSync(file, was.length);
      throw error;
    }
    try {
      writeRange(file, is, 0, Math.min(was.length, is.length));
      fs.ftruncateSync(file, is.length);
      fs.fsyncSync(file);
    } catch (error) {
      throw new HalfWritten(`Writing it failed halfway (${error}). Its whole new text is in ${copy}.`);
    }
  });
}

function replace(path: string, was: Buffer, is: Uint8Array): void {
  if (!fs.statSync(path).isFile()) throw new Error("It is no ordinary file.");
  const target = fs.realpathSync(path);
  const stats = fs.statSync(target);
  // A rename would get past the file's mode, and so would the superuser.
  if (!(stats.mode & MAY_WRITE)) throw new Error("It is read-only.");
  fs.accessSync(target, fs.constants.W_OK);
  const copy = join(dirname(target), `.armorlab-${randomUUID()}.tmp`);
  try {
    const isAlike = withOpen(copy, "wx", (file) => {
      writeRange(file, is, 0, is.length);
      return makeAlike(file, stats);
    });
    if (!fs.readFileSync(target).equals(was)) throw new Error("It has changed since it was read. Run this again.");
    // A rename would part a file from its other hard links, or give it another owner.
    if (isAlike && stats.nlink === 1) fs.renameSync(copy, target);
    else overwrite(target, was, is, copy);
  } catch (error) {
    if (!(error instanceof HalfWritten)) fs.rmSync(copy, { force: true });
    throw error;
  }
  fs.rmSync(copy, { force: true });
}

/** Replaces a file that still holds `was`. Its links, mode and owner stay, and Ctrl-C waits until it is whole. */
export async function replaceFile(path: string, was: Buffer, is: Uint8Array): Promise<void> {
  const stop = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    replace(path, was, is);
  } catch (error) {
    if (error instanceof HalfWritten) throw error;
    throw new Error(`left as it was: ${error instanceof Error ? error.message : error}`);
  } finally {
    // Node hands over a waiting signal within two turns of its loop.
    await setImmediate();
    await setImmediate();
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
}
