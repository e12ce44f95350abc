import { prepareLoad, startServer } from './load.js';
import { bestOf, inTurns, report } from './measure.js';

const PEERS = [
  '@nestjs/throttler',
  'rate-limiter-flexible',
  'rate-limiter-flexible, auto-pipelined',
];
const WARM_UP_SECONDS = 2;

export async function guards({ env, dir, seconds, rounds }) {
  const requests = Array.from({ length: 5000 }, (_, index) => ({
    path: '/empty',
    headers: { 'X-Forwarded-For': `198.18.${index >> 8}.${index & 255}` },
  }));
  const servers = [];
  const loads = {};
  for (const name of ['ours', ...PEERS, 'none', 'stock']) {
    const server = await startServer(['dist/guards.js', name], {
      ...env,
      TRUST_PROXY: '127.0.0.1',
    });
    servers.push(server);
    loads[name] = prepareLoad(dir, server.url, requests, { status: 200, text: '{"ok":true}' });
    await loads[name](64, WARM_UP_SECONDS);
  }

  const compare = (connections) => {
    const runs = Object.entries(loads).map(([name, load]) => [
      name,
      () => load(connections, seconds),
    ]);
    return inTurns(Object.fromEntries(runs), rounds);
  };
  const beside = (results, name = bestOf(results, PEERS, 'perSecond')) => ({
    ours: results.ours,
    beside: name === 'none' ? 'no guard at all' : name,
    theirs: results[name],
  });

  const busy = await compare(64);
  const work = 'A limited empty route, each guard on our HTTP set-up';
  report({ work, ...beside(busy), atLeast: 1.5 });
  report({ work: 'The same', ...beside(busy, '@nestjs/throttler') });
  report({ work: 'The same', ...beside(busy, 'none') });
  const lone = await compare(1);
  report({ work: 'The same, 1 connection', ...beside(lone) });
  report({ work: 'The same, 1 connection', ...beside(lone, 'stock'), atLeast: 1 });
  await Promise.all(servers.map((server) => server.stop()));
}
