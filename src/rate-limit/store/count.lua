#!lua
-- Decides a batch of requests in order, on Redis's clock. The line above makes a Redis that is
-- out of memory or read-only refuse the whole script, so a batch is never half charged.
--
-- KEYS     the counters of every request, in order
-- ARGV[1]  the instant after which the sender no longer waits, and nothing may be charged
-- ARGV[2]  JSON: the batch's plans, each a list of [algorithm, quota, windowMs, tokensPerMs, isShadow]
-- ARGV[3]  JSON: plan number, cost and length, for each run of requests with one plan and cost.
--          A cost of 0 only looks; below 0 it gives back.
-- Reply    now, then for each counter what was used before and the milliseconds to its reset

local call, pack, unpack = redis.call, struct.pack, struct.unpack
local floor, ceil, min, max = math.floor, math.ceil, math.min, math.max
local clock = call('TIME')
local now = clock[1] * 1000 + floor(clock[2] / 1000)
local reply = { now }
if now > tonumber(ARGV[1]) then return reply end

-- Each algorithm's `take` charges the cost if it fits, and returns what was used before, and the
-- reset: when quota returns or, if the cost did not fit, when it would.
local take, giveBack = {}, {}

-- An integer whose expiry is the window's end.
function take.FIXED_WINDOW(key, cost, quota, windowMs)
  local endsAt = call('PEXPIRETIME', key)
  if endsAt <= now then
    endsAt = now + windowMs
    if cost > 0 and cost <= quota then call('SET', key, cost, 'PXAT', endsAt) end
    return 0, endsAt
  end
  -- Adding first saves a read for the many requests that fit.
  local used = (cost == 1 and call('INCR', key) or call('INCRBY', key, cost)) - cost
  if used + cost > quota then call('DECRBY', key, cost) end
  return used, endsAt
end

function giveBack.FIXED_WINDOW(key, cost)
  -- A refused request must not be the one that opens a window.
  if call('DECRBY', key, cost) <= 0 then call('DEL', key) end
end

-- Drops the instants up to `lastGoneMs`, and says how many. The first is among them, and the last is not.
local function dropOld(key, lastIndex, lastGoneMs)
  local function isGone(index) return tonumber(call('LINDEX', key, index)) <= lastGoneMs end
  -- Usually few have gone, so the search widens from the front before it halves.
  local gone, firstKept = 0, 1
  while isGone(firstKept) do gone, firstKept = firstKept, min(2 * firstKept, lastIndex) end
  while firstKept - gone > 1 do
    local middle = floor((gone + firstKept) / 2)
    if isGone(middle) then gone = middle else firstKept = middle end
  end
  call('LTRIM', key, firstKept, -1)
  return firstKept
end

-- A list of instants, oldest first, one for each unit of cost. Here too, adding first saves a read.
function take.SLIDING_WINDOW(key, cost, quota, windowMs)
  local used = call('RPUSH', key, now) - 1
  local resetAt = call('LINDEX', key, '0') + windowMs
  local hasOldestLeft = resetAt <= now
  if hasOldestLeft then
    used = used - dropOld(key, used, now - windowMs)
    resetAt = call('LINDEX', key, '0') + windowMs
  end

  local doesFit = used + cost <= quota
  if cost == 0 or not doesFit then call('RPOP', key) end
  for _ = 2, doesFit and cost or 0 do call('RPUSH', key, now) end
  -- Whatever joins before the oldest leaves is gone one window after that, so the expiry seldom
  -- moves. A subject that came only once keeps its key no longer than it must.
  if hasOldestLeft or used <= 1 then
    call('PEXPIREAT', key, used + cost > 1 and resetAt + windowMs or resetAt)
  end

  if doesFit or cost == 0 or cost > quota then return used, resetAt end
  -- With 9 of 10 used, a cost of 3 fits once the second oldest has left.
  return used, call('LINDEX', key, used + cost - quota - 1) + windowMs
end

function giveBack.SLIDING_WINDOW(key, cost)
  call('RPOP', key, cost)
end

-- The whole tokens taken since the bucket was last full, that instant, the rate, and the key's
-- expiry. Refill is worked out from that instant each time, so rounding errors never add up.
-- No key is a full bucket.
function take.TOKEN_BUCKET(key, cost, quota, _, tokensPerMs)
  local taken, since, oldRate, expiresAt = 0, now, tokensPerMs, 0
  local state = call('GET', key)
  if state then taken, since, oldRate, expiresAt = unpack('dddd', state) end
  local refilled = floor(max(0, now - since) * oldRate)
  local isRateNew = oldRate ~= tokensPerMs
  if refilled >= taken or isRateNew then
    taken, since, refilled = max(0, taken - refilled), now, 0
  end

  local used = taken - refilled
  local doesFit = cost <= 0 or used + cost <= quota
  if doesFit then taken = max(refilled, taken + cost) end
  local fullAt = since + ceil(taken / tokensPerMs)
  if cost ~= 0 and (doesFit or isRateNew) then
    -- Writing in place costs a third less than SET, so the expiry is moved seldom and far.
    if fullAt <= expiresAt then
      call('SETRANGE', key, '0', pack('ddd', taken, since, tokensPerMs))
    else
      expiresAt = fullAt + (fullAt - now) + 1000
      call('SET', key, pack('dddd', taken, since, tokensPerMs, expiresAt), 'PXAT', expiresAt)
    end
  end
  return used, doesFit and fullAt or since + ceil((taken + cost - quota) / tokensPerMs)
end

function giveBack.TOKEN_BUCKET(key, cost, tokensPerMs)
  take.TOKEN_BUCKET(key, -cost, 0, 0, tokensPerMs)
end

-- One request, whose counters follow the first `keysDone` of KEYS.
local function decide(plan, cost, keysDone)
  local isRefused = false

  for index = 1, #plan do
    local limit, keyNumber = plan[index], keysDone + index
    local quota, used, resetAt = limit[2], 0, now
    if cost < 0 then
      giveBack[limit[1]](KEYS[keyNumber], -cost, limit[4])
    else
      used, resetAt = take[limit[1]](KEYS[keyNumber], cost, quota, limit[3], limit[4])
      -- No wait is long enough for a cost above the quota, so the answer is one window.
      if cost > quota then resetAt = now + limit[3] end
      if cost > 0 and used + cost > quota and not limit[5] then isRefused = true end
    end
    reply[2 * keyNumber], reply[2 * keyNumber + 1] = used, resetAt - now
  end

  -- All or none. No other client can see a charge between its taking and its return.
  if isRefused then
    for index = 1, #plan do
      local limit, keyNumber = plan[index], keysDone + index
      if reply[2 * keyNumber] + cost <= limit[2] then
        giveBack[limit[1]](KEYS[keyNumber], cost, limit[4])
      end
    end
  end
end

local plans, runs = cjson.decode(ARGV[2]), cjson.decode(ARGV[3])
local keysDone = 0
for run = 1, #runs, 3 do
  local plan, cost, length = plans[runs[run]], runs[run + 1], runs[run + 2]
  for _ = 1, length do
    decide(plan, cost, keysDone)
    keysDone = keysDone + #plan
  end
end

return reply
