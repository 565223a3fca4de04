// Each guard of the promise, by file, as [what goes wrong without it, the code that holds it, that code broken].
// A fourth item names what notices the break, where that is not the one-query campaign of the file's own layer:
// a campaign in `break-guards.js`, or a test file, which words of a test's name may follow.
const OBSERVE = 'test/core/query/observe-query.test.js';
const DEFINE = 'test/core/query/define-query.test.js';
const QUEUE = 'test/core/tools/queue.test.js';
const CACHES = 'test/core/tools/caches.test.js';
const STORED = 'test/core/tools/stored-results.test.js';
const BATCHED = 'test/core/tools/batched.test.js';
const LAZY = 'test/base/elements/lazy.test.js';
const PROTOCOL = 'test/base/elements/client-protocol.test.js';
const SURROUNDINGS = 'test/base/elements/every-element/surroundings.test.js';
const ACCOUNTS = 'test/base/elements/tool-provider/accounts.test.js';
const networks = (words) => `test/hosts/networks.test.js ${words}`;

export const GUARDS = {
  'core/query/store.ts': [
    ['A reply is taken after its call was given up', 'if (slot.flight !== flight) return;', ''],
    ['A new client brings a seed back after refresh()', 'slot.wentLive ||=', 'slot.wentLive =', STORED],
    ['A corrected clock makes evidence younger', 'keepAge(slot.evidence, skew)', 'slot.evidence', CACHES],
    ['A new question does not abort the last', 'old?.slots.forEach(abortCall);', ''],
    ['Expired evidence is not withdrawn', 'now >= before.from && now < before.until', 'now >= before.from'],
    ['A clock that is set back goes unnoticed', 'now >= before.from && now < before.until', 'now < before.until'],
    ['Expired evidence is kept for new products', 'earlier && isFresh(earlier, now)', 'earlier?.evidence.reading'],
    ['Evidence is kept for other fields', ' && query.family === this.#query.family', ''],
    ["An agent's call is repeated", '!isLoading(slot));\n    if (!run || run.ask', '!isLoading(slot));\n    if (!run'],
    ['refresh() hangs when its query is replaced', 'old?.finish();', ''],
    ['Retry-After is ignored', 'slot.owed = repeatAfter(outcome.retryAfter, now);', '', OBSERVE],
    ['A busy server is asked again and again', ' && !options.isLastTry', '', OBSERVE],
    ['An expired seed is never replaced', '(isExpiredReplay ? [slot] : [])', '[]', STORED],
    ['A date from a wrong clock stays', ', ...this.#datedByAWrongClock()', '', networks('two hours fast')],
    ['A clock that throws goes unnoticed', 'if (this.clock.fault) this.#failAll(this.clock.fault);', '', DEFINE],
  ],
  'core/query/slot.ts': [
    ['Repeats come more often than every 30 s', 'REPEAT_INTERVAL = 30_000', 'REPEAT_INTERVAL = 20_000'],
    ['What arrived expired is repeated', 'hasExpired(evidence, planned, evidence.receivedAt!)', 'false'],
  ],
  'core/query/observer.ts': [
    ['A manual query asks by itself', '(manual && !isStillOpen)', '(false)'],
    ['Cancelled calls are not made again on return', "({ reason }) => reason === 'cancelled'", '() => false'],
    ['Removal does not abort', 'this.#store.cancel();', ''],
    ['A removed query keeps its timer', 'this.#alarm.enable(false);', ''],
    ['A hidden page repeats calls', ' && isPageVisible()', ''],
    [
      'A call joins one from before refresh()',
      '{\n    stopSharingCalls();\n    this.#adopt',
      '{\n    this.#adopt',
      'page',
    ],
    ["A client's news is ignored", "this.#withdraw(picks, 'Its client said that it has changed')", '{}', 'page'],
    ['News is missed while detached', '!!client?.subscribe', 'false', PROTOCOL],
    ["An agent's later result is ignored", 'this.#store.renew(picks)', 'void 0', 'page'],
    ['Coming online repeats nothing', "event?.type === 'online'", 'false', 'page'],
    ['Rows survive the back button', "this.#withdraw(() => true, 'The page was left');", '', 'page'],
    ['A lazy element asks at once', '(this.#isNear || !query.calls.length)', 'true', LAZY],
    ['A lazy element repeats far from the screen', ' && this.#isNear && ', ' && ', LAZY],
  ],
  'core/query/setup.ts': [["The last account's values stay", ' || earlier?.key !== next?.key', '']],
  'core/query/ids.ts': [
    ["The host's id is reused for other inputs", 'this.#hostUse?.key === key && this.#hostId', 'this.#hostId'],
  ],
  'core/query/agent.ts': [
    ["An agent's late result is taken", '[{ queryId: givenId }', '[{ queryId: currentId }'],
    ['A result for another query is taken', 'toId(result.queryId) !== queryId', 'false'],
  ],
  'core/query/alarm.ts': [
    ['Waking up goes unnoticed', "['visibilitychange', ", '['],
    ['A timer is trusted across sleep', 'LOOK_INTERVAL = 500', 'LOOK_INTERVAL = 2 ** 30'],
    ['A timer that stood still rings late', ' && !wouldRingLate', '', 'test/core/query/observe-query.test.js'],
    [
      'A hidden page keeps looking at the clock',
      'if (isPageVisible()) nextLook',
      'nextLook',
      networks('that are idle'),
    ],
  ],
  'core/query/freshness.ts': [
    ['Evidence lives a millisecond too long', 'maxAge + 0.5', 'maxAge + 1.5'],
    ['A stamp from the future counts as fresh', 'CLOCK_TOLERANCE = 30_000', 'CLOCK_TOLERANCE = Infinity'],
    ['What arrived stale comes back to life', 'Math.min(now, receivedAt)', 'now'],
  ],
  'core/query/evidence.ts': [
    ['Age counts from the reply, not the request', '?? requestedAt ?? now', '?? now'],
    ['A failed repeat takes fresh values away', "state === 'unknown' && reason !== 'not-found'", 'false'],
    ['A denial leaves earlier values', "state === 'unknown' && reason !== 'not-found'", 'true'],
  ],
  'core/query/define-query.ts': [
    ['An author is given a stale value', ' && !isStale(dated, planned.maxAges[0], now)', '', OBSERVE],
    ['A schema is not applied', 'checkSchema(call.schema, result)', 'result', DEFINE],
  ],
  'core/tools/run.ts': [
    ['A hung call never times out', "() => leave(failure('timeout', `No answer within ${timeout} ms`))", '() => {}'],
    ['A settled call leaves its timer', 'clearTimeout(timer);', ''],
  ],
  'core/tools/job.ts': [
    ['A tool is not told of an abort', 'this.#controller.abort();', ''],
    ['Who joined a call before refresh() stays on it', '= this.predatesRefresh ?', '= false ?', ACCOUNTS],
  ],
  'core/tools/queue.ts': [
    ['Calls in flight are not limited', 'this.#places.size >= task.limit', 'false'],
    ['A finished call keeps its place', 'this.#places.delete(place);', '{}'],
    ['A queue waits for a dead server for ever', 'this.#countSilence(PATIENCE);', '{}', QUEUE],
    ['A batch takes a place for each call', 'this.#gathering.set(batch, place);', '', BATCHED],
  ],
  'core/tools/batched.ts': [['A short batch is read', ' || results.length !== members.length', '', BATCHED]],
  'core/tools/http.ts': [
    ['Accounts share a key', ' + accountKey(options)', '', 'page'],
    ['Clients on one origin have a limit each', "new URL(target.urlOf(tool) ?? '', page).origin", 'memory', 'page'],
  ],
  'core/tools/http-client.ts': [['A cached reply counts as new', 'storedAt === undefined', 'true', 'page']],
  'core/tools/server-time.ts': [
    ['Age is ignored', 'const age = ageOf(headers);', 'const age = 0;', 'page'],
    [
      'A service worker turns the clock back',
      ' || !!globalThis.navigator?.serviceWorker?.controller',
      '',
      networks('service worker'),
    ],
    ['A reply older than the last turns the clock back', ' && !isOlderThanAnother', '', CACHES],
    ['A reply from days ago turns the clock back', ' && Date.now() - date <= MAX_DEVICE_LEAD', '', CACHES],
  ],
  'core/tools/seeded.ts': [['A seed counts as new', 'asReplay(seed.result, seed.checkedAt)', 'seed.result', 'page']],
  'core/tools/replay.ts': [
    ['A denied call goes to the live client', "stored === 'final' || ", '', STORED],
    ['refresh() is answered from a stored result', 'if (options.live) wentLive.add(key);', '', 'page'],
  ],
  'core/tools/outcome.ts': [
    ['A reported failure is read as values', 'if (reported) return reported;', ''],
    ["Another product's result is taken", 'args[key] != null && given != null', 'false'],
    ['An unreadable stamp counts as now', 'checkedAt === undefined && !isBlank(stamp)', 'false'],
    ['success: false is read as values', ' || value.success === false', '', 'test/core/tools/outcomes.test.js'],
  ],
  'core/tools/thrown.ts': [
    ['A denial is just a failure', "403: 'denied',", ''],
    ['What is gone is just a failure', "410: 'not-found',", '', CACHES],
  ],
  'core/bidi.ts': [
    [
      'A name turns its neighbours around',
      'TURNS_TEXT.test(text)',
      'false',
      'test/base/elements/every-element/bidi.test.js',
    ],
  ],
  'core/values/read-cell.ts': [
    ['A missing value is zero', 'return MISSING;', "return { state: 'known', value: 0 };"],
    ['A negative weight is shown', 'type.figure(value) < min', 'false'],
  ],
  'core/values/scalars.ts': [['false and [] are read as 0', ': finite(value);', ': finite(Number(value));']],
  'core/values/stock.ts': [['A negative count is stock', ' && quantity >= 0', '']],
  'core/comparison/query.ts': [
    ['A stale cell keeps its value', 'read && isStale(evidence, field.maxAge, now) ? STALE : read', 'read'],
    [
      'A product with no planned call is dropped',
      'products: shown }',
      'products: shown.filter(({ id }) => byProduct.get(id)?.size !== 0) }',
    ],
  ],
  'core/comparison/plan.ts': [['A plan may call any tool', '!tools.includes(name)', 'false']],
  'core/comparison/ranking.ts': [
    ['Prices are ranked across currencies', 'type.basis?.(value))).size > 1', 'type.basis?.(value))).size > 9'],
  ],
  'core/delivery/verdict.ts': [
    ['A verdict rests on stale evidence', "if (facts.eitherIsStale) return unknown('stale');", ''],
    ['A verdict outlives its cutoff', "if (facts.cutoffPassed) return unknown('cutoff-passed');", ''],
  ],
  'core/delivery/line.ts': [
    ['A verdict outlives midnight', 'calendar?.midnight ?? Infinity', 'Infinity'],
    ['Nothing wakes at the cutoff', '(cutoff) => cutoff > now', '() => false'],
  ],
  'core/records/query.ts': [["A record's stale value stays", 'const rows = expired.size', 'const rows = false']],

  'elements/shared/query-controller.ts': [
    ['An element that is removed goes on', 'this.#host.isConnected || this.#observer?.disconnect()', '0'],
    ['A move in the DOM aborts', 'this.#host.isConnected || this.#observer', 'this.#observer'],
    ["A provider's refresh() misses absent elements", 'return wasRefreshed;', 'return false;', 'element page'],
  ],
  'elements/shared/grounded-element.ts': [
    ['A translated page keeps its old values', 'this.#edits?.beforeUpdate();', '', 'element page'],
    ['A repaint takes the focus', 'this.#focus?.afterUpdate();', '', SURROUNDINGS],
    [
      'Styles stay behind in the old document',
      'if (this.renderRoot) adoptSheets',
      'if (false) adoptSheets',
      SURROUNDINGS,
    ],
    ["A page's shortcut takes what is typed", 'keepTyping(this);', '', SURROUNDINGS],
  ],
  'elements/shared/routing.ts': [
    ['A listener is not told of an abort', "context.signal.addEventListener('abort', () => controller.abort());", ''],
  ],
  'elements/shared/words-by-type.ts': [['An unknown is worded as 0', 'wording.t(`state.${state}`)', "'0'"]],
  'elements/tool-provider/tool-provider.ts': [
    ["A provider's refresh() keeps its evidence", 'this.#provided.dropStoredResults(this);', '', 'element page'],
  ],
  'elements/tool-provider/provided-client.ts': [
    ['Evidence outlives its account', 'if (this.#hasAccountChanged)', 'if (false)', 'element page'],
  ],
};
