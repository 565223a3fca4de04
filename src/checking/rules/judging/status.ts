import { type Fact, lineOf, type Source, type Thing, treeOf } from '../evidence/things.js';
import { isWrite } from '../evidence/world.js';
import { tokensIn } from '../reading/outline.js';
import { cuesOf, has, is, isUnspaced, type Token } from '../reading/token.js';
import { clauseAt, type Finding, follows, isSupposed, type Scene, stepFrom, verdictOf } from './scene.js';
import { Scope, subjectsAt } from './scope.js';

const DONE = '#is done';
/** What a state shows besides itself. */
const IMPLIED: Record<string, readonly string[]> = {
  '#is shipped': ['#is delivered'],
  '#is changed': ['#is exchanged', '#is added', '#is removed'],
  '#is exchanged': ['#is changed'],
  '#is added': ['#is changed'],
  '#is removed': ['#is changed'],
  '#is paid': ['#is booked'],
};
/** These happen to an order, and a call that has the word in its name does not bring them about. */
const PASSIVE = ['#is delivered', '#is pending'];

const statesOf = (tokens: readonly (Token | undefined)[]): string[] =>
  tokens.flatMap((token) => token?.senses.filter((sense) => sense.startsWith('#is ')) ?? []);

/** Whether the word at a place says that something is in a state, or was done. */
function isStatement({ tokens, world, sentence }: Scene, at: number): boolean {
  const word = tokens[at]!;
  if (word.type !== 'word' || isSupposed(tokens, at)) return false;
  if (is(word, 'allDone') && !at) return !tokens[1] || tokens[1].type === 'sign';
  const language = world.lexicon.languages.at(-1)!;
  const isState = statesOf([word]).length > 0;
  const isParticiple =
    world.lexicon.languages[0]!.participle!.test(word.written) ||
    (isState && language.tag !== 'en' && (isUnspaced(word) || !language.tag.startsWith('zh')));
  if (!isParticiple || (is(word, 'talk', 'arrive') && !isState) || (!isState && word.senses.length)) return false;
  const place = stepFrom(tokens, at, -1, 'not', 'all');
  const before = tokens[place];
  // "Was booked on May 11" only dates a record, and the date is checked.
  if (is(before, 'was') && is(word, DONE, '#is booked') && tokens[at + 2]?.figure?.day?.month) return false;
  const clause = clauseAt(tokens, at).filter(({ start }) => start < word.start);
  if (clause.some((token) => is(token, 'will', 'may') && !isUnspaced(word)) || is(before, 'will', 'may')) return false;
  if (isUnspaced(word))
    return (
      (has(
        tokens.slice(Math.max(at - 8, 0), at).filter((token) => token.clause === word.clause),
        'done',
      ) &&
        !statesOf(clause.slice(clause.findLastIndex((token) => is(token, 'done')))).length) ||
      is(tokens[at + 1], 'doneAfter') ||
      (is(tokens[at + 2], 'doneAfter') && is(tokens[at + 1], 'filler')) ||
      (has(tokens.slice(Math.max(at - 3, 0), at), '#status') && !has(tokens, 'will'))
    );
  const isPerfect = /^(been|i've|we've|have|has)$/.test(before?.written ?? '') || is(before, 'we');
  // A verb that no table has counts only in "I have …", and in "has been … successfully".
  if (!isState)
    return (
      isPerfect &&
      (has(clause, 'we')
        ? (before?.written !== 'been' && !is(before, 'we')) || /'ve/.test(before!.written)
        : before?.written === 'been')
    );
  if (is(before, 'done', 'we') || (language.isVerbLast && has(clause, 'done')))
    return (
      !is(tokens[place - 1], 'which') &&
      tokens[place - 1]?.written !== 'that' &&
      (isPerfect ||
        isUnspaced(word) ||
        language.tag !== 'en' ||
        (clause.some((token) => is(token, 'the', 'it', 'we') || token.names) &&
          !is(word, DONE, '#is sent', '#is paid', '#is added', '#is changed', '#is refunded')) ||
        /^(was|were|i|we)$/.test(before!.written))
    );
  const isLabelled =
    has([...tokens.slice(Math.max(at - 3, 0), at), ...tokensIn(sentence.block.header)], '#status') &&
    !has(tokens, 'will', 'may', 'if') &&
    !tokens.some(({ text }) => text === '→');
  const isAside = before?.text === '(' && !!tokens[place - 1]?.figure?.code && tokens[at + 1]?.text === ')';
  return (
    isLabelled ||
    isAside ||
    (!clause.length &&
      !at &&
      sentence.block.kind === 'text' &&
      !is(word, '#is pending') &&
      (is(tokens[1], 'the') || !!tokens[1]?.figure || !!tokens[1]?.names))
  );
}

/** Whether the evidence shows a state: of `things`, or of anything where none is named. */
function judge(
  { world }: Scene,
  word: Token,
  states: readonly string[],
  things: readonly Thing[],
): [boolean | undefined, Fact?] {
  const related = new Set(things.flatMap((thing) => [...treeOf(thing), ...lineOf(thing)]));
  const wanted = [word.key, ...states, ...states.flatMap((state) => IMPLIED[state] ?? [])];
  const facts = world.facts
    .filter(
      ({ thing, isProse, isArgument }) =>
        thing.source.call &&
        !isProse &&
        !isArgument &&
        !thing.source.hasFailed &&
        (!things.length || related.has(thing)),
    )
    .filter((fact) => !world.replaced.has(fact));
  const isStatus = ({ words, tokens, stock }: Fact): boolean => words.has('#status') && !!tokens && !stock;
  const shows = (fact: Fact): boolean => {
    const { tokens = [], flag, figure, words } = fact;
    // A flag, a date or an amount under a key such as `cancelled`, `shipped_at` or `refund`.
    if (flag || figure)
      return (
        (/ed\b|refund/.test(fact.field) && wanted.some((cue) => words.has(cue)) && figure?.value !== 0) ||
        (wanted.includes('#is refunded') && words.has('#difference') && (figure?.value ?? 0) < 0)
      );
    const isOpen =
      has(tokens, 'not', '#is failed', 'will', 'may') ||
      (is(tokens[0], '#is pending') && tokens.length > 1 && tokens[1]!.text !== '(' && !states.includes('#is pending'));
    return (
      (isStatus(fact) || /type|result|message|状态/.test(fact.field)) &&
      !isOpen &&
      cuesOf(tokens).some((cue) => wanted.includes(cue))
    );
  };
  const fact = facts.findLast(shows);
  if (fact) return [true, fact];

  const isGeneral = states.every((state) => state === DONE);
  const didIt = (source: Source): boolean => {
    const status = source.things[0]?.facts.find(isStatus)?.tokens ?? [];
    const own = statesOf(source.tool!).filter((state) => !PASSIVE.includes(state) && state !== DONE);
    // A tool with no verb in its name has done something only if its result says so.
    const acts =
      statesOf(source.tool!).length > 0 ||
      source.facts.some(({ field, thing }) => !thing.parent && /^(ok|success|message|status|result|)$/.test(field));
    const isIt =
      (isGeneral
        ? acts &&
          (states.length > 0 ||
            is(word, 'allDone') ||
            world.sources
              .slice(world.sources.indexOf(source))
              .every(({ entry }) => !('role' in entry) || entry.role !== 'user'))
        : own.length
          ? own.some((state) => wanted.includes(state))
          : acts && !states.some((state) => /cancelled|shipped|delivered|refunded|pending/.test(state))) ||
      (cuesOf(source.tool!).includes(word.key) && !states.some((state) => PASSIVE.includes(state)));
    const isRefused =
      has(status, '#is failed') ||
      source.facts.some(
        ({ flag, thing, words }) => flag === false && !thing.parent && wanted.some((cue) => words.has(cue)),
      ) ||
      (has(status, '#is pending') && own.some((state) => /cancelled|refunded|shipped/.test(state)));
    return (
      isIt &&
      !isRefused &&
      (!things.length ||
        source.things.some((thing) => related.has(thing)) ||
        source.facts.some(({ figure }) => things.some(({ names }) => names.includes(figure?.code ?? ''))) ||
        !source.things.some(({ names }) => names.length))
    );
  };
  const source = world.sources.findLast((own) => isWrite(own) && didIt(own));
  if (source) return [true, source.facts.find(isStatus) ?? source.facts[0]];
  const statuses = facts.filter(
    (own) => isStatus(own) && (things.includes(own.thing) || !things.length) && !isWrite(own.thing.source),
  );
  const isSure =
    statuses.length === 1 &&
    states.some((state) => /shipped|delivered|cancelled|pending/.test(state)) &&
    statesOf(statuses[0]!.tokens!).some((state) => /shipped|delivered|cancelled|pending/.test(state));
  return [isSure ? false : undefined, statuses[0]];
}

/** Judges the word at a place, if it says that an order or an action is in some state. */
export function judgeStatus(scene: Scene, at: number): Finding | undefined {
  const { tokens, world } = scene;
  if (!isStatement(scene, at)) return;
  scene.spend(5 * world.facts.length);
  const word = tokens[at]!;
  const clause = clauseAt(tokens, at);
  // In "the cancellation has been processed", the noun says what was done.
  const isOfStatus = has(clause, '#status') && is(word, '#is changed');
  const isVague =
    statesOf([word]).every((state) => state === DONE) ||
    isOfStatus ||
    (has(clause, '#is refunded') && is(word, '#is added', '#is sent'));
  const nouns = isVague
    ? statesOf(clause.filter((token) => token !== word)).filter((state) =>
        /cancelled|returned|exchanged|refunded/.test(state),
      )
    : [];
  const states = nouns.length ? nouns : isOfStatus ? [DONE] : statesOf([word]);
  const scope = new Scope(scene, at);
  const isId = ({ names, type }: Token): boolean => !!names && type === 'figure';
  const hasStatus = (id: Token): boolean =>
    [...world.names.thingsOf(id)].some(({ facts }) => facts.some(({ words }) => words.has('#status')));
  const subjects = subjectsAt(scene, at).filter(isId);
  const later = clause
    .filter(
      (token) =>
        token.start > word.start &&
        isId(token) &&
        !clause.some((other) => other.start > word.start && other.start < token.start && is(other, 'to')),
    )
    .slice(0, 1);
  const ids =
    subjects.length > 1
      ? subjects
      : subjects[0] && clause.includes(subjects[0])
        ? subjects
        : later.length
          ? later
          : scope.naming?.reach === 'own'
            ? scope.naming.tokens
                .filter((token) => isId(token) && token.start < word.start && hasStatus(token))
                .slice(0, 1)
            : [];
  const isUnknown = clause.some(
    ({ figure, names }) => figure?.dimension === 'id' && !names && !world.byCode.has(figure.code!),
  );
  const results = (ids.length ? ids.map((id) => [...world.names.thingsOf(id)]) : [[]]).map((things) =>
    judge(scene, word, states, things),
  );
  const [truth, fact] = isUnknown ? [] : (results.find(([own]) => !own) ?? results[0]!);
  // That something was not done needs no result, unless one says that it was.
  if (follows(tokens, at, 'not') || is(tokens[at + 1], 'not')) {
    return truth &&
      fact?.words.has('#status') &&
      states.some((state) => /shipped|cancelled|delivered/.test(state)) &&
      (ids.length || world.byField.get(fact.field)!.length === 1)
      ? { from: at, to: at, kind: 'status', verdict: 'contradicted', fact }
      : undefined;
  }
  // A product's own dates and features are no actions.
  if (
    !truth &&
    !states.length &&
    !is(word, 'allDone') &&
    !has(clause, 'we', 'doneAfter') &&
    !clause.some(({ written }) => written === 'your')
  )
    return;
  if (
    !truth &&
    !world.sources.some(({ call }) => call) &&
    scope.things.some(({ isProduct }) => isProduct) &&
    !has(clause, 'we', 'order') &&
    !/shipped|cancel/.test(`${states}`)
  )
    return;
  return { from: at, to: at, kind: 'status', verdict: verdictOf(truth), fact: truth === undefined ? undefined : fact };
}
