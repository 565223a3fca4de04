import { listOf } from '../evidence/subjects.js';
import { type Fact, labelTokens } from '../evidence/things.js';
import { cuesOf, has, is, isCapitalised, isPlainWord, isUnspaced, type Token, meanings } from '../reading/token.js';
import type { TextVerdict } from '../types.js';
import { Lookup } from './lookup.js';
import { clauseAt, type Finding, follows, isSupposed, type Scene, stepFrom } from './scene.js';

/** The senses of words that claim nothing. */
const NEUTRAL = meanings(
  'filler link the it we be and or but which for in with per to all ' +
    'among done not about under over atMost atLeast than available',
);

/** Words that claim nothing beside a fact. */
const isNeutral = (token: Token): boolean =>
  token.type === 'sign' ? !/[<>?？]/.test(token.text) : token.written === 'can' || is(token, ...NEUTRAL);

/** Words that claim a change, or something of every other product, or of one version only. */
const isWider = (tokens: readonly Token[], at: number): boolean =>
  /^(now|still|never|had|been|unlike|version|只 有|还 是)$/.test(tokens[at]!.written) ||
  (tokens[at]!.written === 'only' && (!tokens[at + 1]?.figure || tokens[at + 1]!.written === 'one')) ||
  (tokens[at]!.written === 'like' && !!tokens[at + 2]?.names) ||
  (/^(model|option)$/.test(tokens[at]!.written) &&
    tokens.slice(0, at).some((token) => is(token, 'link') || token.written === 'there' || token.written === 'as'));

const placeIn = ({ tokens = [] }: Fact, { key, cues }: Token): number =>
  tokens.findIndex(
    (own) =>
      own.key === key ||
      own.cues.some((cue) => cues.includes(cue) && !/^#(is |price|weight|colour|total|start|end)/.test(cue)),
  );

/** Whether a word is one of a fact's own: of its label, or of its value. */
const isOf = (fact: Fact, word: Token): boolean =>
  placeIn(fact, word) >= 0 ||
  word.cues.some((cue) => fact.words.has(cue) || (fact.isProse && fact.context.has(cue))) ||
  (isUnspaced(word) && `${fact.label} ${fact.given?.aliases}`.includes(word.text)) ||
  word.key === fact.per;

/** Whether a fact says that what a phrase names is there. `undefined` where it has a caveat, or only such a label. */
function affirms({ world: { lexicon } }: Scene, fact: Fact, phrase: readonly Token[]): boolean | undefined {
  const { flag, tokens, figure } = fact;
  if (flag !== undefined || !tokens || figure) return flag;
  const places = phrase.map((word) => placeIn(fact, word)).filter((place) => place >= 0);
  if (!places.length) return !is(tokens[0], 'not', 'caveat') || (is(tokens[0], 'not') ? false : undefined);
  // "Dark red" is not in "dark blue, red".
  const clauses = new Set(places.map((place) => tokens[place]!.clause));
  const parts = tokens.filter(({ clause }) => clauses.has(clause));
  if (
    clauses.size > 1 &&
    phrase.length === 2 &&
    parts.filter(({ cues }) => cues.length).length > 2 &&
    !phrase.some(isCapitalised)
  )
    return;
  if (has(parts, 'caveat', 'if', 'may') || has(labelTokens(fact.label, lexicon), 'caveat', 'not', 'may', 'free'))
    return;
  return !parts.some((token) => is(token, 'not') && token.written !== 'non');
}

/** Judges a run of words that no span covers. One fact has to have them all. */
function judgePhrase(scene: Scene, phrase: readonly Token[], stated: readonly Finding[]): boolean | undefined {
  const { tokens } = scene;
  const at = tokens.indexOf(phrase[0]!);
  const facts = new Lookup(scene, at).subjectFacts;
  if (!scene.spend(facts.reduce((steps, fact) => steps + phrase.length * (fact.tokens?.length ?? 1), 0))) return;
  const clause = clauseAt(tokens, at);
  const following = tokens.filter((token) => token.clause === phrase[0]!.clause + 1);
  const isListed =
    is(following[0], 'and') && !isUnspaced(following[0]) && has(following, 'unknown') && !has(clause, 'be', 'link');
  if (has(clause, 'unknown') || isListed || (has(clause, 'available') && has(clause, 'not') && !stated.length)) {
    const words = phrase.filter(
      (word) => word.cues.length && !is(word, 'unknown', 'may') && !/^[时间]$/.test(word.text),
    );
    const meant = facts.filter(
      (fact) => !fact.isProse && words.every((word) => isOf(fact, word) || (is(word, 'arrive') && fact.delivery)),
    );
    const isUnknown = ({ value, delivery }: Fact): boolean => value === null || (!!delivery && !delivery.earliestDate);
    return (
      !words.length ||
      meant.some(isUnknown) ||
      (meant.length === 1 && !meant[0]!.delivery && !meant[0]!.tokens ? false : undefined)
    );
  }
  const own = stated.flatMap(({ fact, terms }) => terms ?? fact ?? []);
  const isOfSpan = (word: Token): boolean =>
    own.some((fact) => isOf(fact, word) || (word.written === 'capacity' && fact.isProse)) ||
    stated.some(({ kind, terms }) =>
      kind === 'figure'
        ? terms && is(word, '#total', '#difference', 'more', 'less')
        : word.senses.length && !is(word, 'promise', 'versus', 'was', 'will', 'low', 'high', 'everywhere'),
    );
  const open = phrase.filter((word) => !isOfSpan(word));
  if (!open.length)
    return phrase.some(
      (word) =>
        is(word, 'low', 'high') &&
        !isUnspaced(word) &&
        !tokens[tokens.indexOf(word) - 1]?.figure &&
        !own.some((fact) => placeIn(fact, word) >= 0) &&
        word.written !== 'noise' &&
        word.written !== 'height',
    )
      ? undefined
      : true;
  // In "the lid weighs 1.2 kg", the lid has to be what the figure's own fact is about.
  const end = tokens.indexOf(phrase.at(-1)!) + 1;
  const first = stated.find(({ from }) => from >= end);
  if (
    first?.fact &&
    !first.fact.isProse &&
    first.kind === 'figure' &&
    (at < 2 ||
      open.length < phrase.length ||
      tokens.slice(end, end + 2).some((token) => is(token, '#weight', '#price')))
  )
    return;

  if (
    open.some((word) => is(word, 'low', 'high') && !isUnspaced(word)) &&
    open.length === 1 &&
    !facts.some(({ tokens: value = [] }) => value.length === 1 && value[0]!.key === open[0]!.key)
  )
    return;
  const isDenied =
    (follows(tokens, at, 'not') && tokens[at - 2]?.written !== 'non') ||
    (is(tokens[stepFrom(tokens, end - 1, 1, 'be')], 'not') &&
      !tokens
        .slice(end)
        .some((token) => token.cues.length && token.clause === phrase[0]!.clause && !is(token, 'not', 'talk'))) ||
    ((is(tokens[at - 1], 'or') || tokens[at - 1]?.text === ',' || is(tokens[at - 2], 'or')) &&
      has(tokens.slice(0, at), 'not') &&
      has(tokens, 'or') &&
      !has(
        tokens.slice(
          tokens.findLastIndex((token, index) => index < at && is(token, 'not')),
          at,
        ),
        'but',
        'and',
      ));
  const shareSaid = ({ label, given }: Fact): number =>
    Math.max(
      ...[label, ...listOf(given?.aliases)]
        .map((name) => labelTokens(`${name}`, scene.world.lexicon).filter(({ cues }) => cues.length))
        .map(
          (words) =>
            words.filter(({ cues }) => cues.some((cue) => cuesOf(clause).includes(cue))).length / (words.length || 1),
        ),
    );
  const fitting = facts.filter(
    (fact) =>
      fact.value !== null &&
      open.every((word) => isOf(fact, word)) &&
      (fact.flag === undefined || isDenied || shareSaid(fact) >= 0.5),
  );
  const truths = fitting.map((fact) => affirms(scene, fact, open));
  if (truths.includes(!isDenied)) return true;
  const isSure =
    fitting.length === 1 &&
    fitting[0]!.flag === isDenied &&
    !stated.length &&
    !has(tokens, 'all', 'but') &&
    tokens.filter(({ names }) => names).length < 2;
  return isSure &&
    !clause.some((token) => is(token, 'not') && token.start > phrase[0]!.start) &&
    shareSaid(fitting[0]!) === 1
    ? false
    : undefined;
}

/** "The Metro is a bag" and "this bag" say what kind of thing it is, which is taken on trust. */
function isKind({ tokens, before: earlier, world }: Scene, at: number): boolean {
  const [before, word, next] = [tokens[at - 1], tokens[at]!, tokens[at + 1]];
  const isPredicate = (words: readonly Token[], place: number): boolean =>
    words
      .slice(Math.max(place - 4, 0), place)
      .some(
        (token, index, near) =>
          /^an?$/.test(token.written) && (is(near[index - 1], 'be') || near[index - 1]?.text === ','),
      );
  const isIntroduced = earlier.some((other) =>
    other.tokens.some((token, place) => token.key === word.key && isPredicate(other.tokens, place)),
  );
  const isSubject =
    /^(this|the)$/.test(before?.written ?? '') &&
    (before!.written === 'this' || isIntroduced || /^(smart)?phone$/.test(word.written));
  const isLast =
    !next ||
    next.type === 'sign' ||
    is(next, 'with', 'which', 'be', 'link', 'filler', '#price', '#weight', '#capacity');
  return (
    isPlainWord(word) &&
    !isUnspaced(word) &&
    isLast &&
    (isSubject ||
      ((isPredicate(tokens, at) || (!!before?.figure && isPredicate(tokens, at - 1))) &&
        !world.vocabulary.has(word.key)))
  );
}

/** A sentence passes if its spans do, and its other words only restate facts of its subject. */
export function judgeWhole(scene: Scene, findings: readonly Finding[]): TextVerdict {
  const { tokens } = scene;
  if (findings.some(({ verdict }) => verdict === 'contradicted')) return 'contradicted';
  const isCovered = (at: number): boolean => findings.some(({ from, to }) => from <= at && at <= to);
  const phrases: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const isOpen =
      !isCovered(at) &&
      !token.names &&
      !(
        token.figure &&
        (token.figure.value <= 5 || is(tokens[at - 1], 'per') || (token.figure.day && has(tokens, 'unknown')))
      ) &&
      !isNeutral(token) &&
      !isKind(scene, at);
    if (isOpen) phrases.at(-1)!.push(token);
    else if (token.text !== '-') phrases.push([]);
  });
  const said = phrases.filter(({ length }) => length);
  const truths = said.map(
    (phrase) =>
      (scene.spend(0) || undefined) &&
      judgePhrase(
        scene,
        phrase,
        findings.filter(
          ({ from }) =>
            tokens[from]!.clause === phrase[0]!.clause ||
            /^[(（]$/.test(clauseAt(tokens, tokens.indexOf(phrase[0]!))[0]!.text),
        ),
      ),
  );
  if (truths.includes(false) && !isSupposed(tokens, 0)) return 'contradicted';
  if (!scene.spend(tokens.length * said.length)) return 'unsupported';
  const hasWords = (clause: number): boolean =>
    said.some(([word]) => word!.clause === clause) || findings.some(({ from }) => tokens[from]!.clause === clause);
  // A denial or a name with nothing beside it refers to something else that was said, as in "and so does the Ridge".
  const isLoose = (token: Token, at: number): boolean =>
    !hasWords(token.clause) &&
    (is(token, 'not') ||
      (!!token.names &&
        !is(tokens[at - 1], 'unlike') &&
        !is(tokens[at - 2], 'unlike') &&
        !is(tokens[at - 4], 'unlike') &&
        !is(tokens[at - 5], 'unlike') &&
        findings.some(({ from }) => from < at) &&
        !is(tokens[at - 3], 'filler')));
  const passes =
    (findings.length || said.length) &&
    truths.every(Boolean) &&
    findings.every(({ verdict }) => verdict === 'supported') &&
    !tokens.some(
      (token, at) =>
        isLoose(token, at) ||
        (isWider(tokens, at) &&
          !isCovered(at) &&
          !(/now|still/.test(token.written) && findings.every(({ kind }) => kind === 'stock') && findings.length)),
    );
  return passes ? 'supported' : 'unsupported';
}
