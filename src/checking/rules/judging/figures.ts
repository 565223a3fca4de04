import { JUDGE_CODE } from '../parts.js';
import { pairedWith } from '../reading/company.js';
import { beside, has, is, isCodeWord, isName, isUnspaced, leadOf, plainFigure, restOf } from '../reading/words.js';
import type { Fact, Figure, Token } from '../shapes.js';
import { isFree, isIdiom } from './idioms.js';
import { isUsers, Lookup } from './lookup.js';
import { type Finding, isRefused, type Scene, UNSUPPORTED, use, type Verdict, verdictOf } from './scene.js';
import { subjectsOf } from './scope.js';
import { supportOf } from './support.js';

/** Judges an identifier, also by its ends, as in "ending in 7447". Gives nothing for a number that is none. */
function judgeCode(scene: Scene, token: Token, { code = '', dimension }: Figure): Verdict | 'idiom' | undefined {
  const { world } = scene;
  const isId = !!dimension || code.length > 6;
  const isTail =
    code.length > 5 || (code.length > 2 && (has(leadOf(token, 3), 'ending') || /[.•…*]/.test(`${token.prev?.text}`)));
  const [head = '', tail = isTail ? code : undefined] = code.includes('*') ? code.split(/\*+/) : [];
  scene.spend(2 * world.byCode.size);
  const found =
    world.byCode.get(token.prev?.word + code) ??
    world.byCode.get(code) ??
    [...world.byCode].find(([own]) =>
      tail ? own.startsWith(head) && own.endsWith(tail) : code.length > 3 && own.replace(/^\D+/, '') === code,
    )?.[1];
  // A short whole number is a code only where the evidence has it as one.
  const isCode = ({ figure, value, isProse, words }: Fact): boolean =>
    (figure!.dimension && leadOf(token, 3).some((word) => is(word, 'order') || words.has(word.key))) ||
    (code.length > 3 &&
      (!!figure!.dimension || (typeof value === 'string' && !isProse)) &&
      !(token.next?.cues.length && is(token.prev, 'link', 'with')));
  const facts = (found ?? []).filter((fact) => isId || tail || fact.figure!.code !== code || isCode(fact));
  if (!facts.length) {
    if (!isId || token.things) return isId ? 'idiom' : undefined;
    if (isUsers(scene, { ...token.figure!, dimension: 'id' })) return { verdict: 'quoted' };
    // Neither "address2", a pattern such as "#W0000000" nor an example in quotes or brackets is an identifier.
    const isExample =
      (is(token.next, 'quote', 'close') || code.endsWith('000')) &&
      has(leadOf(token, 5), 'example') &&
      ![...world.byCode.keys()].some((own) => own.startsWith(code.slice(0, -2)));
    return isExample || /^[a-z]{4,}\d$|^\D*(0{4,}|12345\d*)$/.test(code) ? 'idiom' : UNSUPPORTED;
  }
  // One order's tracking number is not another's.
  const lookup = new Lookup(scene, token, leadOf(token, Infinity).findLast(isName));
  const isAnothers = ({ thing, field, words, isProse }: Fact): boolean => {
    const [own, second] = lookup.things
      .flatMap((named) => world.factsOf(named))
      .filter((fact) => fact.field === field && !fact.isArgument);
    const isClaimed =
      !isProse &&
      thing.id !== code &&
      lookup.naming?.reach === 'own' &&
      lookup.says(...words) &&
      !has(token.sentence, 'versus', '#is changed');
    return isClaimed && !!own && !second && ![code, own.thing.id].includes(own.figure?.code);
  };
  const fact = facts.findLast((own) => !own.isArgument && !isAnothers(own)) ?? facts.find((own) => own.isArgument);
  // The user's "i7" is theirs, though another record has one.
  if (!fact && code.length < 4 && isUsers(scene, token.figure!)) return { verdict: 'quoted' };
  return verdictOf(fact && true, fact);
}

const isKnownWord = ({ world, talk }: Scene, { key, word }: Token): boolean =>
  world.vocabulary.has(key) ||
  world.byCode.has(word) ||
  talk
    .asked()
    .flat()
    .some((own) => own.word === word);

/** The names that a figure is said of, where the sentence pairs names with figures. Otherwise its scope decides. */
function ownersOf(token: Token): (Token | undefined)[] {
  // "The Metro is lighter than the Ridge (780 g vs 1110 g)".
  const names = token.sentence.filter(isName);
  const named = names.length > 2 ? names.filter(({ type }) => type === 'name') : names;
  const isPaired =
    pairedWith(token) ||
    restOf(token)
      .slice(0, 3)
      .some((other) => pairedWith(other) === token);
  if (isPaired && named.length === 2 && named[1]!.at < token.at && has(token.sentence, 'than'))
    return [named[pairedWith(token) ? 1 : 0]];
  // "The Metro and the Ridge cost $59 and $129". With one figure, it is said of each or of both together.
  const subjects = subjectsOf(token);
  if (subjects.length < 2 || is(subjects.at(-1)!.next, 'open')) return [undefined];
  const row = restOf(subjects.at(-1)!).filter(
    ({ figure, things }) => figure?.dimension === token.figure?.dimension && !things,
  );
  return row.length === subjects.length ? [subjects[row.indexOf(token)]] : subjects;
}

/** Whether a figure is a difference, as in "$70 more", "lighter by 330 g" and "贵70元". */
function isGap(token: Token, { currencies }: Figure): boolean {
  const { prev, sentence } = token;
  const followsDegree = isUnspaced(prev) && is(beside(token, 'prev', 'doneAfter'), 'low', 'high');
  return (
    is(beside(token, 'next'), 'comparative', 'more', 'less') ||
    (followsDegree && (has(sentence, 'than') || (!!currencies && !is(prev, '#weight')) || is(prev, 'doneAfter'))) ||
    (prev?.word === 'by' && has(sentence, 'comparative', 'superlative', 'wins'))
  );
}

/** Judges a number by the first that holds: a fact has it, it is worked out, or it is something else. */
function judgeNumber(lookup: Lookup, figure: Figure): Verdict {
  const isDifference = isGap(lookup.token, figure);
  const gap = isDifference && lookup.scene.world.hasProducts && use(JUDGE_CODE.ranking).judgeGap(lookup, figure);
  if (gap) return gap;
  if (isDifference) lookup.company.set('#difference', 4);
  const fact = supportOf(lookup, figure);
  if (fact && (!isDifference || !fact.thing.name || fact.words.has('#difference'))) return verdictOf(true, fact);
  const verdict = use(JUDGE_CODE.misses).judgeMiss(lookup, figure, () =>
    use(JUDGE_CODE.counts).isCounted(lookup, figure),
  );
  return isDifference && verdict.fact ? UNSUPPORTED : verdict;
}

/** Judges a token, if it states a figure. */
export function judgeFigure(scene: Scene, token: Token): Finding | undefined {
  const found = (verdict: Verdict): Finding => ({ from: token, kind: 'figure', ...verdict });
  if (isCodeWord(token) && !isKnownWord(scene, token)) return found(UNSUPPORTED);
  if (!token.figure && !is(token, 'free', 'half')) return;
  const figure = token.figure ?? plainFigure(0, { dimension: 'money' });
  const code = figure.code && judgeCode(scene, token, figure);
  if (code) return code === 'idiom' ? undefined : found(code);

  const lookups = ownersOf(token).map((name) => new Lookup(scene, token, name));
  const first = lookups[0]!;
  if (is(token, 'half')) return found(use(JUDGE_CODE.counts).judgeHalf(first));
  if (token.figure ? isIdiom(first, figure) : !isFree(first)) return;
  const verdicts = lookups.map((lookup) => judgeNumber(lookup, figure));
  // "What size, e.g. 32 oz?" only shows what an answer looks like.
  const isExample = leadOf(token, 8).some((word) => /^(e\.g|example|例如|比如)$/.test(word.word));
  if (isExample && !figure.currencies && !first.isNamed && verdicts[0] === UNSUPPORTED) return;
  const verdict = lookups.length > 1 && verdicts.some(isRefused) ? UNSUPPORTED : verdicts[0]!;
  if (!isRefused(verdict)) {
    const words = new Set([...first.company.keys()].filter((cue) => first.says(cue)));
    const { fact, terms } = verdict;
    const place = scene.shown.findLastIndex((own) => own.token!.start < token.start) + 1;
    scene.shown.splice(place, 0, {
      figure,
      words,
      token,
      facts: terms ?? (fact ? [fact] : []),
      sentence: scene.sentence,
      things: first.isNamed ? first.things : [],
      isDerived: !!terms,
    });
  }
  return found(verdict);
}
