import type { AppliedLimit } from './applied-limit.js';
import type { Plan } from './resolution/plan-memory.js';
import { isRefused, type Count, type Tally } from './store/count.js';
import type { Requester } from './subject.js';

/** Where a subject stands under one limit, after the request. */
export interface Standing {
  limit: AppliedLimit;
  subject: string;
  remaining: number;
  /** On Redis's clock. When the limit is exceeded, the first instant at which the request would pass. */
  resetAtMs: number;
  /** The request did not fit. For a shadow limit: it would have been refused. */
  isExceeded: boolean;
}

export interface Decision {
  /** `unavailable` means that Redis is away, and the request could not be counted here. */
  outcome: 'allowed' | 'refused' | 'unavailable';
  /** Zero when allowed. */
  retryAfterSeconds: number;
  /** The one that the headers describe: the longest wait, or else the least remaining. */
  standing: Standing | undefined;
  /** One for each limit that was counted, shadow ones too. */
  standings: Standing[];
  plan: Plan;
  requester: Requester;
  cost: number;
  countedBy: Tally['countedBy'] | undefined;
}

export function decide(
  plan: Plan,
  requester: Requester,
  count: Count,
  tally: Tally | undefined,
): Decision {
  const { limits, subjects, cost } = count;
  const outcome = outcomeOf(count, tally);
  // Mapped and not pushed: a first push reserves room for 17, and this runs for every request.
  const measured = (tally?.readings ?? []).map((reading, index): Standing | undefined => {
    if (!reading) return undefined;
    const limit = limits[index]!;
    const left = Math.max(0, limit.quota - reading.used);
    const isExceeded = cost > left;
    const remaining = outcome === 'allowed' && !isExceeded ? left - cost : left;
    return {
      limit,
      subject: subjects[index]!,
      remaining,
      resetAtMs: reading.resetAtMs,
      isExceeded,
    };
  });
  const standings = (
    measured.includes(undefined) ? measured.filter(Boolean) : measured
  ) as Standing[];

  let standing: Standing | undefined;
  for (const each of standings) {
    if (!each.limit.isShadow && (!standing || isTighter(each, standing))) standing = each;
  }

  const waitMs = tally && standing?.isExceeded ? standing.resetAtMs - tally.nowMs : 0;
  const retryAfterSeconds = outcome === 'allowed' ? 0 : Math.max(1, Math.ceil(waitMs / 1000));
  return {
    outcome,
    retryAfterSeconds,
    standing,
    standings,
    plan,
    requester,
    cost,
    countedBy: tally?.countedBy,
  };
}

function outcomeOf(count: Count, tally: Tally | undefined): Decision['outcome'] {
  if (!tally) return 'unavailable';
  // A look is never refused, even at a counter that is over a lowered limit.
  return count.cost > 0 && isRefused(count, tally) ? 'refused' : 'allowed';
}

function isTighter(a: Standing, b: Standing): boolean {
  if (a.isExceeded !== b.isExceeded) return a.isExceeded;
  if (!a.isExceeded && a.remaining !== b.remaining) return a.remaining < b.remaining;
  return a.resetAtMs > b.resetAtMs;
}
