import { Injectable } from '@nestjs/common';
import { EVENTS, type EventRow } from '../events/event.js';
import { HIVE_KINDS } from '../kinds.js';
import { QUEENS } from '../queens/queen.js';
import { inHives, queensOn, staysOf } from '../queens/queen-stays.js';
import { compareText } from '../records/days.js';
import { valueOf, type HiveRecordRow, type RecordKind } from '../records/record-kind.js';
import { RecordKinds, type Draft } from '../records/record-kinds.js';
import { RecordStore } from '../records/record-store.js';
import { HIVES, type HiveRow } from './hive.js';

type Id = string | null | undefined;
type Stamp = Pick<HiveRecordRow, 'access_apiary_id' | 'apiary_id' | 'queen_id'>;
type Stamper = (kind: RecordKind, row: HiveRecordRow, kept?: Stamp) => Stamp;

/** Where the hive stood at the end of a day, and then where else it stood that day. */
function apiariesOn(hive: HiveRow, moves: readonly EventRow[], day: string): Id[] {
  const nextMove = moves.find(({ date }) => date > day);
  const left = moves.filter(({ date }) => date === day).map((move) => move.from_apiary_id);
  return [nextMove ? nextMove.from_apiary_id : hive.apiary_id, ...left];
}

/** So that a move or a new queen in the afternoon leaves the morning's inspection as it was. */
const keepIfTrue = (truths: Id[], kept: Stamp | undefined, field: keyof Stamp) =>
  kept && truths.includes(kept[field]) ? kept[field] : truths[0];

/** Gives each record the apiary and the queen that its hive had on the record's day. */
@Injectable()
export class HiveHistory {
  constructor(
    kinds: RecordKinds,
    private readonly store: RecordStore,
  ) {
    for (const kind of HIVE_KINDS) {
      kinds.addRules(kind, {
        beforeWrite: (drafts) => this.stamp(kind, drafts as Draft<HiveRecordRow>[]),
      });
    }
  }

  /** After a move or a change of queens, which may be back-dated. */
  async restamp(hiveIds: readonly string[]): Promise<void> {
    const hives = [...(await this.store.findByIds(HIVES, hiveIds)).values()];
    if (hives.length === 0) return;
    const stampOf = await this.stamperFor(hives, true);
    for (const kind of HIVE_KINDS) {
      const rows = await this.store.find(kind, { hive_id: { $in: hives.map(({ _id }) => _id) } });
      const amendments = (rows as HiveRecordRow[])
        .map((row) => ({ row, changes: stampOf(kind, row, row) }))
        .filter(({ row, changes }) =>
          Object.entries(changes).some(([field, id]) => valueOf(row, field) !== id),
        );
      await this.store.amend(kind, amendments);
    }
  }

  /** Oldest first. */
  async movesOf(hiveIds: readonly string[]): Promise<EventRow[]> {
    const moves = await this.store.find(EVENTS, { hive_id: { $in: hiveIds }, type: 'move' });
    return moves.sort((a, b) => compareText(a.date, b.date) || compareText(a._id, b._id));
  }

  private async stamp(kind: RecordKind, drafts: Draft<HiveRecordRow>[]): Promise<void> {
    const inAHive = drafts.filter(({ row, parent }) => parent && parent._id === row.hive_id);
    if (inAHive.length === 0) return;
    const hives = inAHive.map(({ parent }) => parent as HiveRow);
    const stampOf = await this.stamperFor(hives, kind.isHistory ?? false);
    for (const { row, before } of inAHive) Object.assign(row, stampOf(kind, row, before));
  }

  private async stamperFor(hives: readonly HiveRow[], needsHistory: boolean): Promise<Stamper> {
    const hivesById = new Map(hives.map((hive) => [hive._id, hive]));
    const ids = [...hivesById.keys()];
    const moves = needsHistory ? await this.movesOf(ids) : [];
    const queens = needsHistory ? await this.store.find(QUEENS, inHives(ids)) : [];
    const movesByHive = new Map(ids.map((id) => [id, moves.filter((it) => it.hive_id === id)]));
    const staysIn = staysOf(queens);

    return (kind, row, kept) => {
      const hive = hivesById.get(row.hive_id)!;
      const access_apiary_id = hive.apiary_id;
      if (!kind.isHistory) return { access_apiary_id, apiary_id: hive.apiary_id };
      const day = valueOf<string>(row, kind.dayField!)!;
      return {
        access_apiary_id,
        apiary_id: keepIfTrue(apiariesOn(hive, movesByHive.get(hive._id)!, day), kept, 'apiary_id'),
        queen_id: keepIfTrue(queensOn(staysIn(hive._id), day), kept, 'queen_id'),
      };
    };
  }
}
