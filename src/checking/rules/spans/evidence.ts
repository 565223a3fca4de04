import { isData, toId } from '../../../core/data.js';
import { list, texts } from '../text/facts.js';
import { chineseWords, nameForms } from '../text/names.js';
import type { TextFact, TextSubject } from '../text/types.js';
import { type Fact, readFact } from './facts.js';
import { unitOf } from './figures.js';
import { createLexicon, define, keysOf, type Lexicon } from './lexicon.js';
import { scan } from './scan.js';
import { cuesOf, is, type Word } from './word.js';

export interface Subject {
  readonly name: string;
  readonly id?: string;
  /** Its name and its aliases. */
  readonly names: readonly string[];
  readonly facts: readonly Fact[];
}

/** What a tool returned, where that is no product's fact. */
export interface CallResult {
  readonly productId?: string;
  /** The identifiers that it returned, and the verb that the tool's name starts with. */
  readonly cues: readonly string[];
  readonly facts: readonly Fact[];
}

/** Everything that a text is checked against. */
export interface Evidence {
  readonly subjects: readonly Subject[];
  readonly calls: readonly CallResult[];
  /** With the subjects' names. */
  readonly lexicon: Lexicon;
  /** The words of every label and value. */
  readonly factCues: ReadonlySet<string>;
  /** The words of every name. */
  readonly nameCues: ReadonlySet<string>;
}

/** Subjects with one `id` are one subject, as where a table and a delivery check both know a product. */
function mergeSubjects(input: unknown): (Omit<Subject, 'facts'> & { facts: TextFact[] })[] {
  const groups = new Map<unknown, TextSubject[]>();
  for (const subject of list(input).filter(isData) as unknown as TextSubject[]) {
    const key = toId(subject.id) ?? subject;
    groups.set(key, [...(groups.get(key) ?? []), subject]);
  }
  return Array.from(groups.values(), (group) => {
    const id = toId(group[0]!.id);
    const names = [...new Set(group.flatMap(({ name, aliases }) => texts(name, ...list(aliases), id)))];
    const facts = group.flatMap((subject) => list(subject.facts).filter(isData) as unknown as TextFact[]);
    return {
      id,
      name: group.flatMap(({ name }) => texts(name)).find((name) => name !== id) ?? names[0] ?? '',
      names,
      facts,
    };
  });
}

const isCall = (subject: unknown): subject is TextSubject =>
  isData(subject) && list(subject.facts).some((fact) => isData(fact) && fact.source === 'call');

/** Reads a call, and makes known words of its identifiers. One that is a measure, or a product's fact, is still checked. */
function readCall(
  { name, id, facts: given }: TextSubject,
  lexicon: Lexicon,
  factCues: ReadonlySet<string>,
): CallResult {
  const read = (text: string): Word[] => scan(text, lexicon);
  const facts = given.filter(isData).map((fact) => readFact(fact, read));
  const ids = facts.flatMap(({ given: { value } }) => {
    if (typeof value !== 'string') return [];
    const [parts, keys] = [read(value), keysOf(value)];
    const cue = keys.join(' ');
    if (!/\d/.test(value) || (parts.length < 2 && !is('code', 'word:id')(parts[0])) || factCues.has(cue)) return [];
    define(lexicon, keys, { role: 'word', sense: 'id', cues: [cue] });
    return cue;
  });
  const words = texts(name).flatMap((text) => read(text.replace(/([a-z])([A-Z])/g, '$1 $2')));
  return { productId: toId(id), cues: [...ids, ...cuesOf(words.slice(0, 1).filter(is('word', 'order')))], facts };
}

/** Reads the subjects as a host gave them. What is not a subject or a fact backs nothing. */
export function readEvidence(input: unknown): Evidence {
  const given = mergeSubjects(list(input).filter((subject) => !isCall(subject)));
  const lexicon = createLexicon();

  // Chinese has no spaces: 无绳 has to be known as a word, or it reads as a negation.
  for (const text of new Set(given.flatMap(({ facts }) => facts.flatMap(({ label, value }) => texts(label, value))))) {
    for (const word of chineseWords(text)) {
      const parts = scan(word, lexicon);
      const isMisread = parts.some(is('not', 'gap', 'tense', 'mood', 'comparative')) && parts.some(is('word'));
      if (isMisread) define(lexicon, keysOf(word), { role: 'word', cues: [word] });
    }
  }

  // A unit that no table has is a dimension of its own.
  for (const unit of new Set(given.flatMap(({ facts }) => facts.flatMap(({ unit }) => texts(unit))))) {
    const parts = scan(unit, lexicon);
    const isNew = parts.every((part) => is('word')(part) && !unitOf(part) && part.cues[0]![0] !== '#');
    const keys = keysOf(unit);
    if (isNew) define(lexicon, keys, { role: 'unit', sense: `own ${keys.join(' ')}:1`, cues: cuesOf(parts) });
  }

  const scanned = new Map<string, Word[]>();
  const read = (text: string): Word[] => scanned.get(text) ?? scanned.set(text, scan(text, lexicon)).get(text)!;
  const subjects = given.map((subject) => ({ ...subject, facts: subject.facts.map((fact) => readFact(fact, read)) }));
  const factCues = new Set(
    subjects.flatMap(({ facts }) => facts.flatMap((fact) => [...fact.labelCues, ...fact.valueCues])),
  );

  const calls = list(input)
    .filter(isCall)
    .map((call) => readCall(call, lexicon, factCues));

  const names = subjects.map((subject) => [...subject.names]);
  const isCommon = (key: string): boolean => !!lexicon.get(key);
  const forms = nameForms(names, { split: keysOf, keyOf: (keys) => keys.join(' '), isCommon, factWords: factCues });
  for (const { pieces, subjects: named, isWhole } of forms) {
    const isShared = named.length > 1;
    const meaning = isShared
      ? ({ role: 'kind', sense: 'shared' } as const)
      : ({ role: 'name', subjects: named, isPartial: !isWhole } as const);
    define(lexicon, pieces, { ...meaning, cues: [] });
  }
  return { subjects, calls, lexicon, factCues, nameCues: new Set(names.flat().flatMap(keysOf)) };
}
