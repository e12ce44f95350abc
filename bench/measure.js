export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs every contender in turn, `rounds` times over, so that a slow spell of the machine hits
 * them alike. Gives each contender's results, one for each round.
 */
export async function inTurns(contenders, rounds) {
  const results = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    const order = Object.entries(contenders);
    // What one leaves for the servers to finish must not always fall on the same other.
    if (round % 2 === 1) order.reverse();
    for (const [name, run] of order) results[name].push(await run());
  }
  return results;
}

/** The name of the contender whose median is best. */
export function bestOf(results, names, field, isLowerBetter = false) {
  const score = (name) => median(results[name].map((each) => each[field]));
  return names.toSorted((a, b) => (score(b) - score(a)) * (isLowerBetter ? -1 : 1))[0];
}

const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const TABLE_HEAD = `| Work | Ours | Beside | Theirs | Ratio (range) | Target | p99 in ms, ours and theirs |
| --- | --- | --- | --- | --- | --- | --- |`;

/** Prints one row. The ratio is the median of the rounds' own ratios. */
export function report({ work, ours, theirs, beside, field = 'perSecond', atLeast, atMost }) {
  const middle = (runs, name) => figure(median(runs.map((each) => each[name])));
  const ratios = ours.map((each, round) => each[field] / theirs[round][field]);
  const ratio = median(ratios);
  const target = (atLeast && `≥ ${atLeast}`) ?? (atMost && `≤ ${atMost}`) ?? '';
  const cells = [
    work,
    middle(ours, field),
    beside,
    middle(theirs, field),
    `**${ratio.toFixed(2)}** (${Math.min(...ratios).toFixed(2)}–${Math.max(...ratios).toFixed(2)})`,
    ratio < atLeast || ratio > atMost ? `${target}, missed` : target,
    field === 'perSecond' && 'p99Ms' in ours[0]
      ? `${middle(ours, 'p99Ms')}, ${middle(theirs, 'p99Ms')}`
      : '',
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
