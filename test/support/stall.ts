import { setTimeout as sleep } from 'node:timers/promises';

/** Blocks this process's event loop. */
export function stall(forMs: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, forMs);
}

/**
 * The worst stall for a timeout: the timers that fell due, and then those that they set, all run
 * before any socket is read. Setting a timer makes Node 20 look at the clock again.
 */
export async function stallWithSocketsUnread(forMs: number): Promise<void> {
  await sleep(1);
  const lastDue = sleep(forMs - 10);
  stall(forMs);
  setTimeout(() => {}, 1);
  await lastDue;
  stall(20);
  setTimeout(() => {}, 1);
}
