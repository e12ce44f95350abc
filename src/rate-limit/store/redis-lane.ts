import type { AppliedLimit } from '../applied-limit.js';
import { entryOf } from '../entry-of.js';
import { countApart } from './count-apart.js';
import { counterName, type Count, type Reading, type Tally } from './count.js';
import type { ScriptChannel } from './script-channel.js';

/**
 * Takes a count's result, which is undefined when Redis is away. It is a callback because a promise
 * in each layer would be a sixth of a decision's time. It must not throw, or the rest of its batch
 * would go unanswered.
 */
export type Answer = (tally: Tally | undefined) => void;

interface Waiting {
  count: Count;
  answer: Answer;
}

/** Keeps Redis's pauses short, and lets it work on one batch while we read another's reply. */
const MAX_BATCH_SIZE = 128;

/** The way to counters that one script can reach: all of them, or one shard's on a Cluster. */
export class RedisLane {
  /** Set from a failure until a probe succeeds. Meanwhile no request waits for Redis. */
  awayBecause?: Error;
  private queue: Waiting[] = [];
  private isFlushDue = false;
  /** The last count came and went alone, so the next would wait for company in vain. */
  private isQuiet = false;
  private lastBatch?: Waiting[];

  constructor(
    private readonly channel: ScriptChannel,
    private readonly keyPrefix: string,
    private readonly onAway: (cause: Error) => void,
  ) {}

  keyOf(count: Count, index: number): string {
    return this.keyPrefix + counterName(count, index);
  }

  /** The counts of one event-loop turn share a script call. */
  count(count: Count, answer: Answer): void {
    if (this.awayBecause) return answer(undefined);
    const queuedCount = this.queue.push({ count, answer });
    if (queuedCount === MAX_BATCH_SIZE || this.isQuiet) return this.flush();
    if (this.isFlushDue) return;
    this.isFlushDue = true;
    setImmediate(() => {
      this.isFlushDue = false;
      if (this.queue.length > 0) this.flush();
    });
  }

  /** An empty batch, which Redis refuses whenever it would refuse a real one. */
  async probe(): Promise<void> {
    try {
      await this.channel.call([`${this.keyPrefix}probe`], '[]', '[]');
      this.awayBecause = undefined;
    } catch (error) {
      this.markAway(error as Error);
    }
  }

  private flush(): void {
    this.isQuiet = false;
    this.lastBatch = this.queue;
    this.queue = [];
    this.send(this.lastBatch);
  }

  private send(batch: Waiting[]): void {
    const plans: (readonly AppliedLimit[])[] = [];
    const keys: string[] = [];
    const runs: number[] = [];
    for (const { count } of batch) {
      const planNumber = plans.indexOf(count.limits) + 1 || plans.push(count.limits);
      // Neighbours are mostly alike, and numbers are slow for Redis to parse.
      if (runs.at(-3) === planNumber && runs.at(-2) === count.cost) runs[runs.length - 1]!++;
      else runs.push(planNumber, count.cost, 1);
      for (let index = 0; index < count.limits.length; index++) keys.push(this.keyOf(count, index));
    }
    const encoded = plans.map((limits) => entryOf(encodedPlans, limits, encode));

    this.channel.call(keys, `[${encoded.join()}]`, JSON.stringify(runs)).then(
      (reply) => {
        this.isQuiet = batch === this.lastBatch && batch.length === 1 && !this.isFlushDue;
        answerAll(batch, reply);
      },
      (error: Error) => {
        if (keys.length > 1 && isSlotMoving(error)) return this.sendApart(batch);
        this.markAway(error);
        for (const { answer } of batch) answer(undefined);
      },
    );
  }

  /** While a slot moves, a Cluster runs a script only if its keys are on one side: one key always is. */
  private sendApart(batch: Waiting[]): void {
    const sendAlone = (count: Count) =>
      new Promise<Tally | undefined>((answer) => this.send([{ count, answer }]));
    for (const { count, answer } of batch) void countApart(count, sendAlone).then(answer);
  }

  private markAway(cause: Error): void {
    this.awayBecause = cause;
    this.onAway(cause);
  }
}

/** ioredis says this after a run of TRYAGAIN, ASK and MOVED, none of which ran the script. */
const isSlotMoving = (error: Error) => error.message.startsWith('Too many Cluster redirections');

const encodedPlans = new WeakMap<readonly AppliedLimit[], string>();

function encode(limits: readonly AppliedLimit[]): string {
  return JSON.stringify(
    limits.map(({ algorithm, quota, windowSeconds, tokensPerMs, isShadow }) => [
      algorithm,
      quota,
      windowSeconds * 1000,
      tokensPerMs,
      isShadow,
    ]),
  );
}

function answerAll(batch: Waiting[], reply: number[]): void {
  const nowMs = reply[0]!;
  let position = 1;
  const read = (): Reading => ({ used: reply[position++]!, resetAtMs: nowMs + reply[position++]! });
  for (const { count, answer } of batch) {
    answer({ nowMs, readings: count.limits.map(read), countedBy: 'redis' });
  }
}
