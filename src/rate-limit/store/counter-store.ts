import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Count, Tally } from './count.js';
import { LocalStore } from './local-store.js';
import type { Answer } from './redis-lane.js';
import { RedisStore } from './redis-store.js';
import { RefusalMemory } from './refusal-memory.js';

const SWEEP_INTERVAL_MS = 5000;

/** Redis counts. This instance repeats its refusals for a moment, and stands in when it is away. */
@Injectable()
export class CounterStore implements OnApplicationShutdown {
  private readonly refusals = new RefusalMemory();
  // It outlives an outage, so a Redis that comes and goes gives no fresh quota each time.
  private readonly local = new LocalStore();
  private readonly sweeper = setInterval(
    () => this.local.dropExpired(Date.now()),
    SWEEP_INTERVAL_MS,
  ).unref();

  constructor(private readonly redis: RedisStore) {}

  onApplicationShutdown(): void {
    clearInterval(this.sweeper);
  }

  /** Answers undefined when the request could not be counted. What `answer` throws goes to `fail`. */
  count(count: Count, nowLocalMs: number, answer: Answer, fail: (error: unknown) => void): void {
    const remembered = this.refusals.recent(count, nowLocalMs);
    const finish: Answer = (tally) => {
      try {
        answer(remembered ?? this.settle(count, tally, nowLocalMs));
      } catch (error) {
        fail(error);
      }
    };
    // At the turn's end: everyone else's requests are read first, and replies written in a run
    // cost the kernel far less than replies written between reads.
    if (remembered) setImmediate(finish, remembered);
    else this.redis.count(count, finish);
  }

  async giveBack(count: Count, countedBy: Tally['countedBy'] | undefined): Promise<void> {
    if (countedBy === 'local') this.local.giveBack(count, Date.now());
    else await new Promise((done) => this.redis.count({ ...count, cost: -count.cost }, done));
    this.refusals.forget(count);
  }

  /** How many counters Redis held. */
  async reset(count: Count): Promise<number> {
    const removedCount = await this.redis.remove(count);
    this.refusals.forget(count);
    this.local.remove(count);
    return removedCount;
  }

  private settle(count: Count, tally: Tally | undefined, askedAtLocalMs: number) {
    if (!tally) {
      return (
        this.refusals.standing(count, performance.now()) ?? this.local.count(count, Date.now())
      );
    }
    if (count.cost > 0) this.refusals.note(count, tally, askedAtLocalMs);
    return tally;
  }
}
