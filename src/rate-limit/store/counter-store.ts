import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { Count, Tally } from './count.js';
import { LocalStore } from './local-store.js';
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

  /** Undefined means that the request could not be counted. */
  count(count: Count, nowLocalMs = performance.now()): Promise<Tally | undefined> {
    return new Promise((answer, fail) => {
      const remembered = this.refusals.recent(count, nowLocalMs);
      // At the turn's end: everyone else's requests are read first, and replies written in a
      // run cost the kernel far less than replies written between reads.
      if (remembered) return void setImmediate(answer, remembered);
      this.redis.count(count, (tally) => {
        try {
          answer(this.settle(count, tally, nowLocalMs));
        } catch (error) {
          fail(error);
        }
      });
    });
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
