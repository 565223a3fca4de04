// Each guard of the promise, by file, as [what goes wrong without it, the code that holds it, that code broken].
// A fourth item names what notices the break, where that is not the campaign of single queries in Node:
// a campaign in `break-guards.js`, or a test file, which words of a test's name may follow.
const OBSERVE = 'test/core/query/observe-query.test.js';
const DEFINE = 'test/core/query/define-query.test.js';
const CACHE = 'test/core/cache/cache.test.js';
const QUEUE = 'test/core/cache/queue.test.js';
const STORED = 'test/core/cache/stored-results.test.js';
const HTTP = 'test/core/tools/caches.test.js';
const BATCHED = 'test/core/tools/batched.test.js';
const RUN = 'test/chat/rules/session/client.test.js';
const WIDGETS = 'test/chat/elements/widgets.test.js';
const LAZY = 'test/base/elements/lazy.test.js';
const QUERIES = 'test/base/elements/queries.test.js';
const PROTOCOL = 'test/base/elements/client-protocol.test.js';
const ACCOUNTS = 'test/base/elements/tool-provider/accounts.test.js';

export const GUARDS = {
  'core/cache/cache.ts': [
    ["A client's news is ignored", '({ request }) => isAbout(change, request));', '() => false);', OBSERVE],
    ['Results outlive their account', "this.withdraw('The account may have changed');", '', 'page'],
  ],
  'core/cache/stored.ts': [
    ['A seed that gave way comes back', 'spentSeeds.has(id) || ', '', ACCOUNTS],
    ['An old stored denial stands', 'STORED_MAX_AGE = 300_000', 'STORED_MAX_AGE = 1e12', CACHE],
  ],
  'core/cache/entry.ts': [
    ['A timeout replaces a result', ' || !isConclusive(result.outcome)', '', CACHE],
    ['An older result replaces a newer', ' && isNewer(held, result))', ' && false)'],
    ['A page has two prices', 'watcher.push(result);', '{}', 'page'],
    ['A reply from before refresh() lands', 'watcher.askAgain();', '{}', CACHE],
  ],
  'core/cache/flight.ts': [
    ['A reply is taken after its call was given up', '() => leave(waiter)', '() => {}'],
    ['A hung call never times out', 'waiter.settle(outcome, resultOf!(outcome));', ''],
    ['A tool is not told of an abort', 'controller.abort();', ''],
    ["A tool's later changes reach the page", 'detached(result), request', 'result, request', CACHE],
  ],
  'core/cache/watch.ts': [
    ['Repeats come more often than every 30 s', 'REPEAT_INTERVAL = 30_000', 'REPEAT_INTERVAL = 20_000'],
    ['A busy server is asked again and again', ' || this.#hasWaitedForServer', '', OBSERVE],
    ['An expired seed is never replaced', ' && this.willDo(held)', '', STORED],
    ['News is missed while detached', 'cache.live?.subscribe || ', '', PROTOCOL],
  ],
  'core/cache/known.ts': [['A denial leaves earlier values', "outcome.state === 'blocked' || ", '', CACHE]],
  'core/cache/result.ts': [
    [
      'Age counts from the reply, not the request',
      '{ checkedAt: requestedAt, skew }',
      '{ checkedAt: timeOn(clock), skew }',
    ],
    ['Evidence lives a millisecond too long', 'maxAge + 0.5', 'maxAge + 1.5', OBSERVE],
    ['A stamp from the future counts as fresh', 'CLOCK_TOLERANCE = 30_000', 'CLOCK_TOLERANCE = Infinity'],
  ],
  'core/cache/queue.ts': [
    ['Calls in flight are not limited', 'places.size >= task.limit', 'false'],
    ['A queue waits for a dead server for ever', 'countSilence(PATIENCE);', '{}', QUEUE],
    ['A batch takes a place for each call', 'task.batch?.() ?? task', 'task', BATCHED],
  ],
  'core/cache/alarm.ts': [
    ['Waking up goes unnoticed', "['visibilitychange', ", '['],
    ['A timer is trusted across sleep', 'LOOK_INTERVAL = 500', 'LOOK_INTERVAL = 2 ** 30'],
  ],
  'core/query/run.ts': [
    ['Expired evidence is not withdrawn', 'isSame && now >= before.from && now < before.until', 'true'],
    ['refresh() hangs when its query is replaced', 'this.#finish(this.snapshot);', ''],
    ['A clock that throws goes unnoticed', 'watch.drop(fault);', '{}', DEFINE],
  ],
  'core/query/observer.ts': [
    ['A manual query asks by itself', '(manual && !isStillOpen)', '(false)'],
    ['A new question does not abort the last', 'before.end();', ''],
    ["The last account's values stay", 'hasNewInputs && !hasNewTools }', 'true }'],
    ['Removal does not abort', 'this.#run.pause();', ''],
    ['A hidden page repeats calls', '!this.#isPageAway && isPageVisible()', '!this.#isPageAway'],
    ["An agent's call is repeated", ' && !this.isAnsweredElsewhere', ''],
    ['A list survives a change of tabs', "watch.withdraw('Its tab was hidden');", ''],
    ['Coming online repeats nothing', "type === 'online'", 'false', OBSERVE],
    ['A lazy element asks at once', '(this.#isNear || !query.calls.length)', 'true', LAZY],
  ],
  'core/query/listing.ts': [['An author is given a stale value', 'reading && !expired.length', 'reading', OBSERVE]],
  'core/query/ids.ts': [
    ["The host's id is reused for other inputs", 'this.#hostUse?.key === key && this.#hostId', 'this.#hostId'],
  ],
  'core/tools/batched.ts': [["A product gets another's row", '= inOrderOf(argsList, results)', '= results', BATCHED]],
  'core/tools/http.ts': [['Accounts share a key', ' + accountKey(options)', '', 'page']],
  'core/tools/http-client.ts': [['A cached reply counts as new', 'storedAt === undefined', 'true', 'page']],
  'core/tools/server-time.ts': [
    ['Age is ignored', 'const age = ageOf(headers);', 'const age = 0;', HTTP],
    ['A reply from days ago turns the clock back', ' && Date.now() - date <= MAX_DEVICE_LEAD', '', HTTP],
  ],
  'core/tools/outcome.ts': [
    ['A reported failure is read as values', 'if (reported) return reported;', ''],
    ["Another product's result is taken", 'args[key] != null && given != null', 'false'],
  ],
  'core/values/read-cell.ts': [['A missing value is zero', 'return MISSING;', "return { state: 'known', value: 0 };"]],
  'comparison/rules/definition.ts': [
    ['A stale cell keeps its value', 'read && expired!.includes(field.maxAge!) ? STALE : read', 'read'],
  ],
  'comparison/rules/plan.ts': [['A plan may call any tool', '!tools.includes(name)', 'false']],
  'records/rules/query.ts': [["A record's stale value stays", 'const rows = expired!.length', 'const rows = false']],
  'records/rules/agent.ts': [["An agent's late result is taken", '[{ queryId: givenId }', '[{ queryId: currentId }']],
  'chat/rules/session/client.ts': [
    ['A denied call goes to the live client', ' && !source.matches(request).some(isGuarded)', '', STORED],
    ["An agent's later result is ignored", 'source.matches(call).at(-1) !== seen', 'false', RUN],
  ],
  'chat/rules/turns/evidence.ts': [["A chat's results outlive it", 'result?.storedBy === this', 'false', WIDGETS]],

  'base/query-controller.ts': [
    ['An element that is removed goes on', 'this.#host.isConnected || this.#observer?.disconnect()', '0', QUERIES],
  ],
  'base/shell-element.ts': [['A translated page keeps its old values', 'this.#edits?.()', 'undefined', 'element page']],
  'base/account.ts': [
    ['A change of account goes unnoticed', '!hadLooked || this.#owner === before', 'true', ACCOUNTS],
    ['Other tabs go unheard', 'hearOtherTabs(AccountController.#lookAll)', 'hearOtherTabs(() => {})', 'element page'],
  ],
  'base/tool-provider/provided-tools.ts': [['Evidence outlives its account', 'old.clear();', '{}', 'page']],
};
