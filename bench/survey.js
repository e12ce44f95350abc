// Times the operations of the OpenAPI document in a small and a large account, and ranks them.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createClient } from '../dist/client/index.js';
import { call, OURS, pathOf, startServer } from './load.js';
import { median } from './measure.js';
import { daysAgo, PASSWORD, RECORDS, register } from './scale-accounts.js';

const ROWS_SHOWN = 16;
const FIXED = { algorithm: 'FIXED_WINDOW', parameters: { limit: 1e9, window: 60 } };
const hundred = (make) => ({ items: Array.from({ length: 100 }, (_, index) => make(index)) });

/** `send('PUT /hives/{id}', [id], body)` makes a request, and notes its time under that name. */
function timedSender(url, token, timesMs) {
  return async (name, ids = [], body, as = token) => {
    const [method, template] = name.split(' ');
    const path = template
      .replace(/^(?!\/api\/|\/health)/, '/api/v1')
      .replace(/\{\w+\}/g, () => ids.shift());
    const isFile = body instanceof Uint8Array;
    const startMs = performance.now();
    const response = await fetch(url + path, {
      method,
      headers: {
        Authorization: `Bearer ${as}`,
        'Content-Type': isFile ? 'application/octet-stream' : 'application/json',
      },
      body: isFile ? body : JSON.stringify(body),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    (timesMs[name.replace(/\?.*/, '')] ??= []).push(performance.now() - startMs);
    assert(response.ok, `${name}: ${bytes.subarray(0, 400).toString()}`);
    return bytes.length > 0 && !path.includes('/export') ? JSON.parse(bytes) : bytes;
  };
}

async function useRecords(send, { apiaryId, hiveId }) {
  const kinds = {
    apiaries: () => ({ name: 'Orchard' }),
    hives: () => ({ name: 'Clover', apiary_id: apiaryId }),
    ...Object.fromEntries(
      Object.entries(RECORDS).map(([plural, recordOn]) => [
        plural,
        (day) => ({ hive_id: hiveId, ...recordOn(day) }),
      ]),
    ),
  };
  for (const [plural, inputOn] of Object.entries(kinds)) {
    const { id } = await send(`POST /${plural}`, [], inputOn(1));
    const record = await send(`GET /${plural}/{id}`, [id]);
    await send(`PUT /${plural}/{id}`, [id], { ...record, notes: 'Replaced' });
    await send(`PATCH /${plural}/{id}`, [id], { notes: 'Changed' });
    await send(`DELETE /${plural}/{id}`, [id]);
    await send(`POST /${plural}/batch`, [], hundred(inputOn));
    if (plural in RECORDS) await send(`POST /hives/{id}/${plural}`, [hiveId], RECORDS[plural](2));
  }

  const [yard, lost] = [
    await send('POST /apiaries', [], { name: 'Heather' }),
    await send('POST /hives', [], kinds.hives()),
  ];
  const { daughter, event } = await send('POST /hives/{id}/split', [hiveId], {
    name: 'Nucleus',
    queen_goes_to: 'unknown',
  });
  await send('POST /hives/{id}/merge', [daughter.id], { into_hive_id: hiveId, queen_kept: 'both' });
  const loss = await send('POST /hives/{id}/loss', [lost.id], { cause: 'dead' });
  await send('DELETE /events/{id}', [loss.event.id]);
  await send('PATCH /events/{id}', [event.id], { notes: 'Strong' });
  await send('PUT /events/{id}', [event.id], await send('GET /events/{id}', [event.id]));
  await send('PATCH /apiaries/{id}', [apiaryId], { varroa_threshold_per_100: 4 });
  const group = await send('POST /treatments/groups', [], {
    ...RECORDS.treatments(1),
    hive_ids: (await send('GET /hives?limit=100&status=active')).items.map(({ id }) => id),
  });
  await send('PATCH /treatments/groups/{id}', [group.items[0].group_id], { ended_on: daysAgo(1) });

  const measured_at = new Date(Date.now() - 60_000).toISOString();
  await send('POST /readings', [], { items: [{ hive_id: hiveId, measured_at, weight_kg: 40 }] });
  await send('POST /hives/{id}/readings', [hiveId], { items: [{ measured_at, weight_kg: 40 }] });
  const bodies = {
    GET: undefined,
    PUT: { weight_kg: 41 },
    PATCH: { weight_kg: 42 },
    DELETE: undefined,
  };
  for (const [method, body] of Object.entries(bodies)) {
    await send(`${method} /hives/{id}/readings/{measured_at}`, [hiveId, measured_at], body);
  }
  await send('POST /hives/{id}/move', [hiveId], { apiary_id: yard.id });
}

/** The token in the link to this page that was mailed to this address. */
async function mailedToken({ DATA_DIR }, email, page) {
  const folder = join(DATA_DIR, 'mail');
  for (let triesLeft = 100; triesLeft > 0; triesLeft--) {
    for (const name of (await readdir(folder)).filter((each) => each.endsWith('.eml'))) {
      const mail = await readFile(join(folder, name), 'utf8');
      const token = new RegExp(`/${page}#token=(\\S+)`).exec(mail)?.[1];
      if (token && mail.includes(`To: ${email}\n`)) return token;
    }
    await sleep(100);
  }
  throw new Error(`No ${page} link was mailed to ${email}`);
}

/** Leaves the user's password as it was, and no login. */
async function useLogins(send, env, credentials) {
  const { email, password } = credentials;
  const logIn = () => send('POST /auth/login', [], credentials);
  const { refresh_token, access_token } = await logIn();
  await send('POST /auth/refresh', [], { refresh_token });
  const confirmation = await mailedToken(env, email, 'confirm-email');
  await send('POST /auth/confirm-email', [], { token: confirmation });
  await send('POST /auth/logout', [], undefined, access_token);

  const new_password = `${password}-new`;
  await send('POST /auth/forgot-password', [], { email });
  const token = await mailedToken(env, email, 'reset-password');
  await send('POST /auth/reset-password', [], { token, new_password });
  const renewed = await send('POST /auth/login', [], { email, password: new_password });
  const back = { current_password: new_password, new_password: password };
  await send('POST /auth/change-password', [], back, renewed.access_token);

  const [kept] = [await logIn(), await logIn()];
  const { items } = await send('GET /auth/logins', [], undefined, kept.access_token);
  await send('DELETE /auth/logins/{id}', [items[0].id], undefined, kept.access_token);
  await send('DELETE /auth/logins', [], undefined, kept.access_token);
}

async function useAccount(send, env, { apiaryId }, name) {
  const guest = { email: `${name}_guest@example.com`, password: PASSWORD };
  const { id } = await send('POST /auth/register', [], {
    ...guest,
    username: `${name}_guest`,
    confirm_password: PASSWORD,
  });
  await useLogins(send, env, guest);
  await send('POST /auth/verify', [], {});
  await send('POST /auth/resend-confirmation');
  await send('POST /apiaries/{id}/members', [apiaryId], {
    username: `${name}_guest`,
    role: 'viewer',
  });
  await send('PATCH /apiaries/{id}/members/{user_id}', [apiaryId, id], { role: 'editor' });
  await send('DELETE /apiaries/{id}/members/{user_id}', [apiaryId, id]);
  const key = await send('POST /api-keys', [], { name: 'Scale' });
  await send('GET /api-keys/{id}', [key.id]);
  await send('DELETE /api-keys/{id}', [key.id]);

  await send('PUT /admin/tiers/{name}', [name], { limits: { read: [FIXED] } });
  await send('GET /admin/tiers/{name}', [name]);
  await send('PUT /admin/users/{id}/tier', [id], { tier: name });
  await send('GET /admin/users/{id}', [id]);
  const { access_token } = await send('POST /auth/login', [], guest);
  const guestKey = await send('POST /api-keys', [], { name: 'Scale' }, access_token);
  await send('GET /admin/users/{id}/api-keys', [id]);
  await send('DELETE /admin/users/{id}/api-keys/{key_id}', [id, guestKey.id]);
  await send('PATCH /admin/users/{id}', [id], { is_active: false });
  await send('POST /admin/counters/reset', [], { user_id: id });
  await send('DELETE /admin/users/{id}/tier', [id]);
  await send('DELETE /admin/tiers/{name}', [name]);
  for (const book of ['/api/config', '/api/config/v2']) {
    const rule = await send(`POST ${book}`, [], {
      ...FIXED,
      userId: id,
      policy: 'read',
      mode: 'shadow',
    });
    await send(`GET ${book}/{id}`, [rule.id]);
    await send(`POST ${book}/{id}/enforce`, [rule.id], {});
    await send(`DELETE ${book}/{id}`, [rule.id]);
  }
}

async function useWebhooks(send) {
  const receiver = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  const url = `http://127.0.0.1:${receiver.address().port}/`;
  const { id } = await send('POST /webhooks', [], { url, events: ['hive.created'] });
  await send('PATCH /webhooks/{id}', [id], { description: 'Survey' });
  await send('POST /webhooks/{id}/rotate-secret', [id]);
  await send('POST /webhooks/{id}/ping', [id]);
  const { items } = await send('GET /webhooks/{id}/deliveries', [id]);
  await send('GET /webhooks/{id}/deliveries/{deliveryId}', [id, items[0].id]);
  await send('POST /webhooks/{id}/deliveries/{deliveryId}/redeliver', [id, items[0].id]);
  await send('GET /webhooks/{id}', [id]);
  await send('DELETE /webhooks/{id}', [id]);
  receiver.close();
}

const QUERIES = {
  summary: '?interval=day',
  explain: '?method=GET&path=/api/v1/hives&ip=192.0.2.1',
  'rule-preview': '?policy=read',
};

async function surveyAccount({ url, env, operations }, account, name) {
  const timesMs = {};
  const send = timedSender(url, account.token, timesMs);
  const { id } = await send('GET /auth/me');
  await promisify(execFile)(process.execPath, [pathOf(OURS[0]), 'admin', 'grant', id], { env });

  const files = {};
  for (const read of operations.filter((each) =>
    /^GET (\/hives\/\{id\}|\/apiaries\/\{id\}|)[^{]*$/.test(each),
  )) {
    const owner = read.startsWith('GET /hives') ? account.hiveId : account.apiaryId;
    for (let left = read.includes('/export') ? 1 : 3; left > 0; left--) {
      files[read] = await send(read + (QUERIES[read.split('/').at(-1)] ?? ''), [owner]);
    }
  }
  const [copy, sheets] = [
    await register(url, `${name}_copy`),
    await register(url, `${name}_sheets`),
  ];
  await send('POST /import', [], files['GET /export'], copy);
  for (const kind of ['hives', 'inspections', 'readings'])
    await send(`POST /import/${kind}`, [], files[`GET /export/${kind}`], sheets);

  const client = createClient({
    baseUrl: url,
    tokens: { access_token: account.token, refresh_token: '' },
  });
  const startMs = performance.now();
  for await (const hive of client.items('/api/v1/hives', { query: { limit: 100 } }))
    assert(hive.id);
  timesMs['The client, through every hive'] = [performance.now() - startMs];

  await useAccount(send, env, account, name);
  await useWebhooks(send);
  await useRecords(send, account);
  await send(`DELETE /hives/{id}/readings?from=${daysAgo(30)}&to=${daysAgo(20)}`, [account.hiveId]);
  await send('DELETE /hives/{id}', [account.hiveId]);
  await send('POST /auth/delete-account', [], { password: PASSWORD }, copy);
  return timesMs;
}

export async function timeStartUp(env, stored) {
  const startMs = performance.now();
  const server = await startServer(OURS, env);
  const line = `Start-up with ${stored} stored: ${Math.round(performance.now() - startMs)} ms`;
  await server.stop();
  return line;
}

export async function survey(env, { small, large }) {
  const server = await startServer(OURS, { ...env, WEBHOOK_ALLOWED_RANGES: '127.0.0.1' });
  const { paths } = await call(server.url, { path: '/openapi.json' });
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
  );
  const place = { url: server.url, env, operations };
  const times = [
    await surveyAccount(place, small, 'small'),
    await surveyAccount(place, large, 'large'),
  ];
  await server.stop();

  // The worst of a write's uses, since some are on the account's fullest hive or apiary.
  const msOf = (name) =>
    times.map((each) =>
      Math.round(name.startsWith('GET') ? median(each[name]) : Math.max(...each[name])),
    );
  const ranked = Object.keys(times[1]).toSorted((a, b) => msOf(b)[1] - msOf(a)[1]);
  console.log('| Operation | Small, ms | Large, ms |\n| --- | --- | --- |');
  for (const name of ranked.slice(0, ROWS_SHOWN))
    console.log(`| \`${name}\` | ${msOf(name).join(' | ')} |`);
  console.log(
    `\n${ranked.length} timed; the median in the large account is ${msOf(ranked[ranked.length >> 1])[1]} ms.`,
  );
  const untimed = operations.filter((name) => !times[1][name]);
  console.log(`Not timed: ${untimed.join(', ') || 'none'}`);
}
