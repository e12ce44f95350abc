import { Injectable } from '@nestjs/common';
import { ReadingQuota } from '../../monitoring/readings/reading-quota.js';
import { ReadingWriter } from '../../monitoring/readings/reading-writer.js';
import { sideBySide } from '../side-by-side.js';
import type { ReadingLanes } from './reading-lanes.js';

/** Takes checked readings, of one owner's hives, from staging to the database. */
@Injectable()
export class StagedReadings {
  constructor(
    private readonly writer: ReadingWriter,
    private readonly quota: ReadingQuota,
  ) {}

  /** Throws if they would pass the owner's cap. Those already stored need no room. */
  async requireRoom(lanes: ReadingLanes): Promise<void> {
    const { ownerId, count } = lanes;
    const { remaining } = await this.quota.of(ownerId);
    if (count > remaining) await this.quota.requireRoom(ownerId, await this.countNew(lanes));
  }

  async countNew(lanes: ReadingLanes): Promise<number> {
    let total = 0;
    await sideBySide(lanes.take(), async (batch) => {
      const count = await this.writer.countNew(batch);
      total += count;
    });
    return total;
  }

  /** The readings that an export's own account wrote become this user's. */
  async write(userId: string, lanes: ReadingLanes, signal: AbortSignal, exporterId?: unknown) {
    const totals = { created: 0, conflicts: 0 };
    await sideBySide(lanes.take(), async (batch) => {
      signal.throwIfAborted();
      for (const reading of batch) {
        if (exporterId && reading.created_by === exporterId) reading.created_by = userId;
      }
      const { created, conflicts } = await this.writer.add(userId, batch);
      totals.created += created;
      totals.conflicts += conflicts;
    });
    return totals;
  }
}
