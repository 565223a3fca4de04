import type { Fact } from '../evidence/things.js';
import { has, is, isUnspaced, type Token } from '../reading/token.js';
import type { TextVerdict } from '../types.js';
import { isSameFigure, Lookup } from './lookup.js';
import { countNames, isInLabel, isName, type Phrase, phrasesOf } from './phrases.js';
import { Quoting } from './quoting.js';
import { clauseAt, type Finding, isSupposed, type Scene } from './scene.js';
import { subjectsAt } from './scope.js';
import { CLAIMS_MORE, isFitting, isPadding, isTold } from './strict-words.js';

/** A longer sentence is not read, so that time stays linear. */
const MAX_TOKENS = 400;

const saysUnknown = (tokens: readonly Token[]): boolean =>
  tokens.some(
    (token, at) => is(token, 'unknown') || (isTold(token) && is(tokens[at - 1], 'not') && !is(tokens[at + 1], 'in')),
  );

/** "The weight is unknown" is true of a fact with no value, and false of a number. */
function judgeUnknown(words: readonly Token[], facts: readonly Fact[]): boolean | undefined {
  const naming = words.filter((word) => !is(word, 'may', 'if') && !word.figure?.day && !/^[时间否]$/.test(word.text));
  const meant = facts.filter((fact) =>
    naming.every((word) => isInLabel(fact, word) || isPadding(word) || (is(word, 'arrive') && fact.delivery)),
  );
  if (meant.some(({ value, delivery }) => value === null || (delivery && !delivery.earliestDate))) return true;
  return meant.length === 1 && meant[0]!.figure ? false : undefined;
}

/** The facts of each subject that a place is about. Words that fit several products, such as "bag", are about none. */
function factsBySubject(scene: Scene, at: number): Fact[][] {
  const factsOf = (name?: Token): Fact[] => {
    const facts = new Lookup(scene, at, name).subjectFacts;
    return new Set(facts.flatMap(({ thing }) => (thing.isProduct ? (thing.id ?? thing) : []))).size > 1 ? [] : facts;
  };
  const [subjects, nearest] = [subjectsAt(scene, at), factsOf()];
  return subjects.length > (nearest.length ? 1 : 0) ? subjects.map(factsOf) : [nearest];
}

/** Judges a phrase for each subject that it is said of. */
function judgePhrase(scene: Scene, phrase: Phrase, findings: readonly Finding[]): boolean | undefined {
  const { tokens, world } = scene;
  const words = [...phrase.part, ...phrase.words];
  const at = tokens.indexOf(phrase.words[0]!);
  const { clause } = tokens[at]!;
  const stated = findings.filter(({ from, fact }) => fact && words.includes(tokens[from]!));
  const ofSubjects = factsBySubject(scene, at);
  // A span tells best which record of a result is meant, or which of several subjects.
  const things = [...new Set(stated.map(({ fact }) => fact!.thing))];
  const isBySpan = things.length && (ofSubjects.length > 1 || !things[0]!.isProduct || has(tokens, 'all'));
  const groups = isBySpan ? [things.flatMap((thing) => world.factsOf(thing))] : ofSubjects;

  // In "the weight and size are unknown", the verb comes a clause later.
  const isLeading = !phrase.verb && !stated.length && !isUnspaced(tokens[at]);
  const isUnknown = saysUnknown(
    tokens.filter((own) => own.clause === clause || (isLeading && own.clause === clause + 1)),
  );
  // "It does not weigh 900 g" is true of another weight, and says nothing of the next clause's figure.
  const isSettled = stated.some(
    ({ from, fact }) =>
      !fact!.isProse &&
      (phrase.denial?.clause !== clause ||
        (fact!.figure && tokens[from]!.figure && !isSameFigure(fact!.figure, tokens[from]!.figure))),
  );
  const quoting = new Quoting(scene, isSettled ? { ...phrase, denial: undefined } : phrase, findings);
  const bare = words.filter((word, index) => !isPadding(word) && !(isFitting(word) && !words[index - 1]?.figure));
  const truths = groups.map((all) => {
    const facts = all.filter(({ isProse }) => !isProse);
    if (!scene.spend(facts.reduce((steps, fact) => steps + 5 * words.length * (fact.tokens?.length ?? 1), 0))) return;
    if (isUnknown) return judgeUnknown(words, facts);
    const isPadded = bare.length > 0 && bare.length < words.length;
    return quoting.judge(words, facts) ?? ((isPadded && quoting.judge(bare, facts)) || undefined);
  });
  return truths.every(Boolean) || (groups.length === 1 ? truths[0] : undefined);
}

/** Whether every name and denial belongs to something that was judged, and "it" can mean only one thing. */
function isAccountedFor(scene: Scene, findings: readonly Finding[], phrases: readonly Phrase[]): boolean {
  const { tokens } = scene;
  const places = [...findings.map(({ from }) => from), ...phrases.map(({ words }) => tokens.indexOf(words[0]!))];
  const names = countNames(tokens);
  if (!places.length || (!names && countNames(new Lookup(scene, places[0]!).scope.naming?.tokens ?? []) > 1))
    return false;
  const isCompared = findings.some(({ kind, terms }) => kind === 'ranking' || terms?.length);
  const subjects = names < 2 || isCompared ? tokens : places.flatMap((at) => subjectsAt(scene, at));
  const isJudged = (denial: Token, at: number): boolean =>
    /^(non|neither|nor)$/.test(denial.written) ||
    phrases.some((phrase) => phrase.denial === denial) ||
    saysUnknown(clauseAt(tokens, at)) ||
    findings.some(({ from, kind }) => kind !== 'figure' && tokens[from]!.clause === denial.clause);
  // A difference has to be of a field that the sentence speaks of.
  const isSpokenOf = (fact: Fact): boolean => !fact.thing.isProduct || tokens.some((word) => isInLabel(fact, word));
  return (
    findings.every(({ terms = [] }) => terms.every(isSpokenOf)) &&
    tokens.every((token, at) => (isName(token) ? subjects.includes(token) : !is(token, 'not') || isJudged(token, at)))
  );
}

/** A sentence passes if its spans do, and its other words only restate facts of its subject. In doubt, it does not. */
export function judgeWhole(scene: Scene, findings: readonly Finding[]): TextVerdict {
  const { tokens, before } = scene;
  const text = tokens
    .map(({ written }) => written)
    .join(' ')
    .replace(/ (?=\p{sc=Han})|(?<=\p{sc=Han}) /gu, '');
  const isRead = tokens.length <= MAX_TOKENS && scene.spend(tokens.length ** 2);
  if (!isRead || CLAIMS_MORE.some((pattern) => pattern.test(text))) return 'unsupported';

  // A ranking may be among those just named, and a figure beside it may be a rival's.
  const isRanked = findings.some(({ kind }) => kind === 'ranking');
  const isSure = ({ kind }: Finding): boolean =>
    kind === 'ranking' ? countNames(before[0]?.tokens ?? []) < 2 : kind !== 'figure' || !isRanked;
  if (findings.some((own) => own.verdict === 'contradicted' && isSure(own))) return 'contradicted';
  const phrases = phrasesOf(scene, findings);
  const truths = phrases.map((phrase) => judgePhrase(scene, phrase, findings));
  if (truths.includes(false) && !isSupposed(tokens, 0) && countNames(tokens) < 2) return 'contradicted';
  const passes = truths.every(Boolean) && findings.every(({ verdict }) => verdict === 'supported');
  return passes && isAccountedFor(scene, findings, phrases) ? 'supported' : 'unsupported';
}
