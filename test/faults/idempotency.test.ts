import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import mongoose from 'mongoose';
import { clientOf, policyFile, ROOMY_POLICIES } from '../support/app.js';
import { startInstance, type Instance } from '../support/instance.js';
import { ALLOW_RECEIVER, startReceiver, type Receiver } from '../support/receiver.js';
import { testEnvironment } from '../support/servers.js';
import { registerUser, type TestUser } from '../support/users.js';

const PROMISED_MS = 30_000;

interface Write {
  method: 'post' | 'patch';
  path: string;
  key: string;
  body: object;
}

let env: Record<string, string>;
let survivor: Instance;
let receiver: Receiver;

beforeAll(async () => {
  env = testEnvironment({ ...ALLOW_RECEIVER, RATE_LIMITS_FILE: policyFile(ROOMY_POLICIES) });
  [survivor, receiver] = await Promise.all([startInstance(env), startReceiver()]);
});

afterAll(async () => {
  await survivor.kill();
  receiver.close();
});

const send = ({ url }: Instance, user: TestUser, { method, path, key, body }: Write) =>
  clientOf(url, user)[method](path).set('Idempotency-Key', key).send(body);

/** As a good client would. */
async function retry(user: TestUser, write: Write) {
  for (;;) {
    const reply = await send(survivor, user, write);
    if (!reply.headers['retry-after']) return reply;
    await sleep(Number(reply.headers['retry-after']) * 1000);
  }
}

async function makeHive(user: TestUser) {
  const request = clientOf(survivor.url, user).post('/api/v1/hives').send({ name: 'Old' });
  return `/api/v1/hives/${(await request.expect(201)).body.id}`;
}

const hivesOf = async (user: TestUser) =>
  (await clientOf(survivor.url, user).get('/api/v1/hives?limit=100').expect(200)).body.items;

/** The field's name, and the document of 30 bytes that holds the session's UUID. */
function sessionFieldOf(command: Buffer): Buffer {
  const start = command.indexOf('lsid\0');
  return command.subarray(start, start + 5 + 30);
}

interface Trap {
  key: string;
  sessionField?: Buffer;
  commandsLeft: number;
  spring: (isCommit: boolean) => void;
}

/** Other transactions pass by too: every 15 seconds, one stores the usage counts. */
function isOfTrappedWrite(command: Buffer, trap: Trap): boolean {
  // A write's transaction begins by claiming its key.
  if (command.includes(`:${trap.key}\0`)) trap.sessionField ??= sessionFieldOf(command);
  return !!trap.sessionField && command.includes(trap.sessionField);
}

/** Passes traffic to MongoDB, and can keep one command's reply from the instance. */
async function startMongoProxy() {
  const target = new URL(env.MONGODB_URI!);
  let trap: Trap | undefined;
  const server = createServer((instance) => {
    const mongo = connect(Number(target.port), target.hostname);
    let onReply: (() => void) | undefined;
    instance.on('data', (command) => {
      if (trap && isOfTrappedWrite(command, trap) && --trap.commandsLeft === 0) {
        const { spring } = trap;
        onReply = () => spring(command.includes('commitTransaction'));
      }
      mongo.write(command);
    });
    mongo.on('data', (reply) => (onReply ? onReply() : instance.write(reply)));
    instance.on('error', () => {}).on('close', () => mongo.destroy());
    mongo.on('error', () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    uri: `mongodb://127.0.0.1:${port}${target.pathname}?directConnection=true`,
    /** Resolves when MongoDB has run that command of the key's transaction: was it the commit? */
    holdAfter: (key: string, commandCount: number) =>
      new Promise<boolean>((spring) => (trap = { key, commandsLeft: commandCount, spring })),
    close: () => server.close(),
  };
}

it('makes each write once, after a kill at every step of its transaction', async () => {
  const proxy = await startMongoProxy();
  const victim = await startInstance({ ...env, MONGODB_URI: proxy.uri });
  const user = await registerUser(survivor.url);
  const webhook = await receiver.subscribe(survivor.url, user, ['hive.updated']);

  const held: { write: Write; hasCommitted: boolean }[] = [];
  for (const method of ['post', 'patch'] as const) {
    for (let step = 1, hasCommitted = false; !hasCommitted; step++) {
      const key = `${method} ${step}`;
      const path = method === 'post' ? '/api/v1/hives' : await makeHive(user);
      const write = { method, path, key, body: { name: key } };
      const holding = proxy.holdAfter(key, step);
      send(victim, user, write).catch(() => {});
      hasCommitted = await holding;
      held.push({ write, hasCommitted });
    }
  }
  await victim.kill();
  const killedAtMs = Date.now();
  proxy.close();
  const [first] = held;
  await send(survivor, user, first!.write).expect(409);

  const replies = await Promise.all(held.map(({ write }) => retry(user, write)));
  expect(Date.now() - killedAtMs).toBeLessThan(PROMISED_MS);
  expect(replies.map(({ status, headers }) => [status, 'idempotent-replayed' in headers])).toEqual(
    held.map(({ write, hasCommitted }) => [write.method === 'post' ? 201 : 200, hasCommitted]),
  );
  expect(
    (await hivesOf(user)).map(({ name, version }: any) => `${name}: ${version}`).sort(),
  ).toEqual(held.map(({ write }) => `${write.key}: ${write.method === 'post' ? 1 : 2}`).sort());

  // Each change has its one event too, the one whose instance died just after the commit included.
  const patchKeys = held.flatMap(({ write }) => (write.method === 'patch' ? write.key : []));
  expect(patchKeys.length).toBeGreaterThanOrEqual(5);
  const events = await webhook.events(patchKeys.length);
  expect(new Set(events.map(({ data }) => data.name))).toEqual(new Set(patchKeys));
}, 90_000);

it('makes each write once, after a kill under load', async () => {
  // Another program's transaction, silent for longer than ours will be, must be left alone.
  const stranger = await mongoose.createConnection(env.MONGODB_URI!).asPromise();
  const session = await stranger.startSession();
  session.startTransaction();
  await stranger.collection('strangers').insertOne({}, { session });

  const [victim, user] = await Promise.all([startInstance(env), registerUser(survivor.url)]);
  const path = await makeHive(user);
  const writes = Array.from({ length: 80 }, (_, index): Write => {
    const key = `write ${index}`;
    return index % 4 === 0
      ? { method: 'patch', path, key, body: { notes: key } }
      : { method: 'post', path: '/api/v1/hives', key, body: { name: key } };
  });
  await Promise.any(writes.map((write) => send(victim, user, write)));
  await victim.kill();
  const killedAtMs = Date.now();

  const replies = await Promise.all(writes.map((write) => retry(user, write)));
  expect(Date.now() - killedAtMs).toBeLessThan(PROMISED_MS);
  expect(replies.filter(({ ok }) => !ok).map(({ text }) => text)).toEqual([]);
  const hives = await hivesOf(user);
  expect(hives).toHaveLength(61);
  expect(hives.find(({ name }: any) => name === 'Old').version).toBe(21);

  await session.commitTransaction();
  await stranger.close();
}, 90_000);
