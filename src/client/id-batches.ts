import { nextTurn } from './waiting.js';

const MAX_IDS = 100;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

interface Identified {
  id: string;
}

interface Batch {
  ids: Set<string>;
  found: Promise<Map<string, Identified>>;
}

/** Joins the reads by id that are asked for in one turn of the event loop. */
export class IdBatches {
  readonly #open = new Map<string, Batch>();

  constructor(private readonly list: (path: string, ids: string[]) => Promise<Identified[]>) {}

  async find(path: string, anyCaseId: string): Promise<unknown> {
    const id = anyCaseId.toLowerCase();
    // No record has such an id, and it would get the whole batch a 400.
    if (!UUID.test(id)) return undefined;
    const { ids, found } = this.#open.get(path) ?? this.#start(path);
    const isShared = ids.has(id);
    if (ids.add(id).size === MAX_IDS) this.#open.delete(path);
    const record = (await found).get(id);
    return isShared ? structuredClone(record) : record;
  }

  #start(path: string): Batch {
    const ids = new Set<string>();
    const found = nextTurn().then(async () => {
      if (this.#open.get(path) === batch) this.#open.delete(path);
      const records = await this.list(path, [...ids]);
      return new Map(records.map((record) => [record.id, record]));
    });
    const batch: Batch = { ids, found };
    this.#open.set(path, batch);
    return batch;
  }
}
