import { Injectable } from '@nestjs/common';
import { APIARIES, DEFAULT_VARROA_THRESHOLD } from '../apiaries/apiary.js';
import { EVENTS, type EventRow } from '../events/event.js';
import { INSPECTIONS, type InspectionRow } from '../inspections/inspection.js';
import { QUEENS } from '../queens/queen.js';
import { inHives, staysOf, type Stay } from '../queens/queen-stays.js';
import { latestOf } from '../records/days.js';
import type { RecordView } from '../records/record.dto.js';
import type { RecordKind, Row } from '../records/record-kind.js';
import { RecordKinds } from '../records/record-kinds.js';
import { RecordStore } from '../records/record-store.js';
import { TREATMENTS } from '../treatments/treatment.js';
import { HIVES, type HiveAlert, type HiveRow } from './hive.js';

type Summarise = (hive: HiveRow) => Partial<HiveRow>;

/** An event that left its hive without a queen, or says that the hive has her. */
const TELLS_OF_THE_QUEEN = {
  $or: [{ left_queenless: true }, { $expr: { $eq: ['$queen_hive_id', '$hive_id'] } }],
};

/** The latest evidence decides. */
function queenlessOn(stays: Stay[], look?: InspectionRow, event?: EventRow): string | undefined {
  const present = stays.filter(({ ended_on }) => !ended_on);
  const hasNone = present.length === 0;
  // In the order of one day's work: a keeper looks, and then acts.
  const evidence = [
    { day: look?.date, isQueenless: !look?.is_queenright },
    {
      day: hasNone ? latestOf(stays.map(({ ended_on }) => ended_on)) : undefined,
      isQueenless: true,
    },
    { day: event?.date, isQueenless: hasNone && event?.left_queenless },
    { day: latestOf(present.map(({ introduced_on }) => introduced_on)), isQueenless: false },
  ];
  const lastDay = latestOf(evidence.map(({ day }) => day));
  return evidence.findLast(({ day }) => day === lastDay)?.isQueenless ? lastDay : undefined;
}

/** Keeps on each hive what its records say of it, so that reading a hive is one query. */
@Injectable()
export class HiveSummaries {
  constructor(
    private readonly kinds: RecordKinds,
    private readonly store: RecordStore,
  ) {}

  /** After inspections, queens or events changed. */
  async refreshHealth(hiveIds: readonly string[]): Promise<void> {
    const visits = await this.latest(INSPECTIONS, hiveIds, {});
    const counts = await this.latestWith('mites_per_100_bees', visits);
    const looks = await this.latestWith('is_queenright', visits);
    const events = await this.latest(EVENTS, hiveIds, TELLS_OF_THE_QUEEN);
    const staysIn = staysOf(await this.store.find(QUEENS, inHives(hiveIds)));
    await this.refresh(hiveIds, ({ _id }) => ({
      last_inspected_on: visits.get(_id)?.date,
      varroa_counted_on: counts.get(_id)?.date,
      mites_per_100_bees: counts.get(_id)?.mites_per_100_bees,
      found_queenless_on: queenlessOn(staysIn(_id), looks.get(_id), events.get(_id)),
    }));
  }

  async refreshSafeHarvest(hiveIds: readonly string[]): Promise<void> {
    const totals = await this.kinds
      .modelOf(TREATMENTS)
      .aggregate<{ _id: string; isOpen: boolean; safeOn: string | null }>()
      .match({ hive_id: { $in: hiveIds } })
      .group({
        _id: '$hive_id',
        isOpen: { $max: '$is_open' },
        safeOn: { $max: '$safe_harvest_on' },
      });
    const byHive = new Map(totals.map((total) => [total._id, total]));
    await this.refresh(hiveIds, ({ _id }) => {
      const { isOpen = false, safeOn } = byHive.get(_id) ?? {};
      return { has_open_treatment: isOpen, safe_harvest_on: isOpen ? null : safeOn };
    });
  }

  /** After the apiary's threshold changed. The lock restarts a count that read the old one. */
  async refreshAlertsIn(apiaryId: string): Promise<void> {
    const hiveIds = await this.kinds.modelOf(HIVES).distinct('_id', { list_keys: apiaryId });
    await this.store.lock(HIVES, hiveIds);
    await this.refresh(hiveIds, () => ({}));
  }

  /** Gives a function, so that many hives cost one query. */
  async alertsFor(hives: readonly HiveRow[]): Promise<(hive: HiveRow) => HiveAlert[]> {
    const apiaries = await this.store.findByIds(
      APIARIES,
      hives.map((hive) => (hive.mites_per_100_bees ? hive.apiary_id : null)),
    );
    return ({ status, apiary_id, found_queenless_on, mites_per_100_bees }) => {
      if (status !== 'active') return [];
      const threshold =
        apiaries.get(apiary_id)?.varroa_threshold_per_100 ?? DEFAULT_VARROA_THRESHOLD;
      const alerts: HiveAlert[] = found_queenless_on ? ['queenless'] : [];
      return (mites_per_100_bees ?? 0) > threshold ? [...alerts, 'varroa'] : alerts;
    };
  }

  private async refresh(hiveIds: readonly string[], summarise: Summarise): Promise<void> {
    const hives = [...(await this.store.findByIds(HIVES, hiveIds)).values()];
    const summarised = hives.map((hive) => ({ ...hive, ...summarise(hive) }));
    const alertsOf = await this.alertsFor(summarised);
    await this.store.amend(
      HIVES,
      summarised.map((hive, index) => ({
        row: hives[index]!,
        changes: { ...hive, alerts: alertsOf(hive) },
      })),
    );
  }

  /** Each hive's latest inspection that has this field. That is often its latest of all. */
  private async latestWith(field: keyof InspectionRow, visits: ReadonlyMap<string, InspectionRow>) {
    const lacking = [...visits].filter(([, visit]) => !(field in visit)).map(([hiveId]) => hiveId);
    const found = new Map([...visits].filter(([, visit]) => field in visit));
    if (lacking.length === 0) return found;
    const earlier = await this.latest(INSPECTIONS, lacking, { [field]: { $exists: true } });
    return new Map([...found, ...earlier]);
  }

  /** Each hive's latest record that matches. */
  private async latest<View extends RecordView>(
    kind: RecordKind<View>,
    hiveIds: readonly string[],
    filter: object,
  ) {
    const newestFirst = this.kinds
      .modelOf(kind)
      .aggregate<{ _id: string; row: Row<View> }>()
      .match({ hive_id: { $in: hiveIds }, ...filter })
      .sort({ hive_id: -1, date: -1, _id: -1 });
    // With a filter, `$group` reads a hive's whole history, although it needs only the first match.
    if (hiveIds.length === 1) newestFirst.limit(1);
    const groups = await newestFirst.group({ _id: '$hive_id', row: { $first: '$$ROOT' } });
    return new Map(groups.map(({ _id, row }) => [_id, row]));
  }
}
