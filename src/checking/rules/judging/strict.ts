import type { Fact } from '../evidence/things.js';
import { cuesOf, has, is, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import type { TextVerdict } from '../types.js';
import { Lookup } from './lookup.js';
import { clauseAt, type Finding, follows, isSupposed, type Scene } from './scene.js';

/** Words that claim nothing beside a fact. */
const isNeutral = (token: Token): boolean =>
  token.type === 'sign' ? !/[<>?？]/.test(token.text) : is(token, 'filler', 'link', 'the', 'it', 'we', 'be', 'and', 'or', 'but', 'which', 'for', 'in', 'with', 'per', 'to', 'all', 'among', 'done', 'not', 'about', 'under', 'over', 'atMost', 'atLeast', 'than', 'available');

/** Whether a word is one of a fact's own: of its label, or of its value. */
const isOf = ({ words, tokens = [] }: Fact, { key, cues }: Token): boolean =>
  tokens.some((own) => own.key === key || own.cues.some((cue) => cue[0] === '#' && cues.includes(cue))) || cues.some((cue) => words.has(cue)) || (key.length === 1 && [...words].some((word) => word.split(' ').includes(key)));

/** Judges the words of a clause that no span covers. */
function judgeWords(scene: Scene, words: readonly Token[], findings: readonly Finding[]): boolean | undefined {
  const { tokens } = scene;
  const at = tokens.indexOf(words[0]!);
  const clause = clauseAt(tokens, at);
  const facts = new Lookup(scene, at).subjectFacts;
  const stated = findings.filter(({ from }) => tokens[from]!.clause === words[0]!.clause);
  if (has(clause, 'unknown') || (has(clause, 'available') && has(clause, 'not') && !stated.length)) {
    const meant = facts.filter((fact) => words.some((word) => isOf(fact, word) || (is(word, 'arrive') && fact.delivery)));
    const isUnknown = ({ value, delivery }: Fact): boolean => value === null || (!!delivery && !delivery.earliestDate);
    return meant.length ? meant.every(isUnknown) || (meant.some(({ delivery }) => delivery) && undefined) : undefined;
  }
  for (const word of words) {
    const place = tokens.indexOf(word);
    const own = facts.filter((fact) => isOf(fact, word) && fact.value !== null);
    const isDenied = follows(tokens, place, 'not');
    const isOfSpan = stated.some(({ kind, fact, terms }) => (kind === 'figure' ? [fact, ...(terms ?? [])].some((other) => other && isOf(other, word)) || (terms && is(word, '#total', '#difference', 'more', 'less')) : word.senses.length && !is(word, 'promise', 'versus')));
    if (isOfSpan) continue;
    const isSo = ({ flag, tokens: value }: Fact): boolean => {
      const index = value?.findIndex(({ key }) => key === word.key) ?? -1;
      return flag ?? !(value && (index < 0 ? is(value[0], 'not') : follows(value, index, 'not')));
    };
    // A label alone says nothing: "it is safe" does not follow from a field that is called "safe load".
    const says = (fact: Fact): boolean => fact.flag !== undefined || !!fact.tokens && (!fact.figure || fact.isProse === true);
    if (own.some((fact) => says(fact) && isSo(fact) !== isDenied)) continue;
    const isOpposite = own.length === 1 && own[0]!.flag === isDenied && [...own[0]!.words].every((cue) => cuesOf(clause).includes(cue));
    return isOpposite ? false : undefined;
  }
  return true;
}

/** A sentence passes if its spans do, and its other words only restate facts of its subject. */
export function judgeWhole(scene: Scene, findings: readonly Finding[]): TextVerdict {
  const { tokens } = scene;
  if (findings.some(({ verdict }) => verdict === 'contradicted')) return 'contradicted';
  const isCovered = (at: number): boolean => findings.some(({ from, to }) => from <= at && at <= to);
  // "The Metro is a bag" and "this bag" say what kind of thing it is, which is taken on trust.
  const isKind = (at: number): boolean => {
    const [before, next] = [tokens[at - 1], tokens[at + 1]];
    const isSubject = /^(this|the)$/.test(before?.written ?? '') && at < 3 && is(next, 'be', 'link', 'filler') && (before!.written === 'this' || scene.before.some((other) => other.tokens.some((token, index) => token.key === tokens[at]!.key && is(other.tokens[index - 1], 'the') && is(other.tokens[index - 2], 'be'))) || /^(device|product|phone)$/.test(tokens[at]!.key));
    const isPredicate = (is(before, 'the') && is(tokens[at - 2], 'be') || !!before?.figure && findings.length > 0) && (!next || next.type === 'sign' || is(next, 'with', 'which') || next.written === 'that');
    return isPlainWord(tokens[at]) && !isUnspaced(tokens[at]) && (isSubject || isPredicate) && !scene.world.vocabulary.has(tokens[at]!.key);
  };
  const rest = tokens.filter((token, at) => !isCovered(at) && !token.names && !(token.figure && token.figure.value <= 5) && !isNeutral(token) && !isKind(at));
  const truths = [...new Set(rest.map(({ clause }) => clause))].map((clause) => judgeWords(scene, rest.filter((token) => token.clause === clause), findings));
  if (truths.includes(false) && !isSupposed(tokens, 0)) return 'contradicted';
  const hasStrayDenial = tokens.some((token, at) => is(token, 'not') && !isCovered(at) && !rest.some(({ clause }) => clause === token.clause) && !findings.some(({ kind }) => kind !== 'figure'));
  const isIdle = tokens.some((token, at) => token.names && !clauseAt(tokens, at).some((other) => rest.includes(other) || isCovered(tokens.indexOf(other))) && tokens.slice(0, at).some((_, index) => isCovered(index)));
  const passes = (findings.length || rest.length) && truths.every(Boolean) && findings.every(({ verdict }) => verdict === 'supported') && !hasStrayDenial && !isIdle;
  return passes ? 'supported' : 'unsupported';
}
