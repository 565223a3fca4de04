// Each guard of the promise, as [what goes wrong without it, the code that holds it, that code broken], by file.
export const GUARDS = {
  'core/query/store.ts': [
    ['A reply is taken after its call was given up', 'if (slot.flight !== flight) return;', ''],
    ['A new question does not abort the last', 'old?.slots.forEach(land);', ''],
    ['Expired evidence is not withdrawn', '(now >= until || now < from)', '(now < from)'],
    ['A clock that is set back goes unnoticed', '(now >= until || now < from)', '(now >= until)'],
    ['Expired evidence is kept for new products', ' && !hasExpired(evidence, planned, now),', ','],
    ['Evidence is kept for other fields', ' && query.family === this.#query.family', ''],
    ['Repeats come more often than every 30 s', 'REPEAT_INTERVAL = 30_000', 'REPEAT_INTERVAL = 20_000'],
    ['What arrived expired is repeated', ' || hasExpired(evidence, planned, evidence.receivedAt!)', ''],
    ["An agent's call is repeated", 'if (run?.ask !== this.#host.ask) return;', 'if (!run) return;'],
    ['refresh() hangs when its query is replaced', 'old?.finish?.();', ''],
  ],
  'core/query/freshness.ts': [
    ['Evidence lives a millisecond too long', 'maxAge + 0.5', 'maxAge + 1.5'],
    ['A stamp from the future counts as fresh', 'CLOCK_TOLERANCE = 30_000', 'CLOCK_TOLERANCE = Infinity'],
    ['What arrived stale comes back to life', 'Math.min(now, receivedAt)', 'now'],
    ['Nothing wakes at the cutoff', 'deadline > now ? deadline : Infinity', 'Infinity'],
  ],
  'core/query/evidence.ts': [['Age counts from the reply, not the request', 'own ?? requestedAt ?? now', 'own ?? now']],
  'core/tools/run.ts': [
    ['A hung call never times out', "() => leave(failure('timeout', `No answer within ${timeout} ms`))", '() => {}'],
    ['A tool is not told of an abort', 'if (abort) controller.abort();', ''],
    ['A settled call leaves its timer', 'clearTimeout(timer);', ''],
  ],
  'core/tools/queue.ts': [
    ['Calls in flight are not limited', 'if (this.#active >= task.limit) break;', ''],
    ['A finished call keeps its place in the queue', 'if (running) this.#active--;', ''],
  ],
  'core/tools/outcome.ts': [
    ['A reported failure is read as values', 'if (reported) return reported;', ''],
    ["Another product's result is taken", 'args[key] != null && given != null', 'false'],
    ['An unreadable stamp counts as now', 'checkedAt === undefined && !isBlank(stamp)', 'false'],
  ],
  'core/tools/thrown.ts': [['A denial is just a failure', "403: 'denied',", '']],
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
  'core/delivery/line.ts': [['A verdict outlives midnight', 'calendar?.midnight ?? Infinity', 'Infinity']],
  'core/records/read.ts': [['A result for another query is taken', 'toId(result.queryId) !== queryId', 'false']],
  'core/records/query.ts': [["A record's stale value stays", 'const rows = expired.size', 'const rows = false']],
  'core/records/agent.ts': [
    [
      "An agent's late result is taken",
      'const claims = [{ queryId: givenId }',
      'const claims = [{ queryId: currentId }',
    ],
  ],

  'elements/shared/query-controller.ts': [
    ['Removal does not abort', 'this.#host.isConnected || this.#store?.cancel()', '0'],
    ['A move in the DOM aborts', 'this.#host.isConnected || this.#store?.cancel()', 'this.#store?.cancel()'],
    ['Cancelled calls are not made again on return', "reason === 'cancelled'", 'false'],
    ["The last account's values stay", ' && a?.key === b?.key', ''],
    ['A hidden page repeats calls', " && document.visibilityState !== 'hidden'", ''],
    ['A manual element asks by itself', '(manual && !open)', 'false'],
    ["The host's id is reused for other inputs", 'this.#claim?.key === key && this.#hostId', 'this.#hostId'],
    ['A removed element keeps its timer', 'this.#alarm.enable(false);', ''],
  ],
  'elements/shared/alarm.ts': [
    ['Waking up goes unnoticed', "['visibilitychange', ", '['],
    ['A timer is trusted across sleep', 'LONGEST_WAIT = 500', 'LONGEST_WAIT = 2 ** 30'],
  ],
  'elements/shared/routing.ts': [
    ['A listener is not told of an abort', "context.signal.addEventListener('abort', () => controller.abort());", ''],
  ],
  'elements/shared/cell-view.ts': [['An unknown is worded as 0', 'wording.t(`state.${state}`)', "'0'"]],
};
