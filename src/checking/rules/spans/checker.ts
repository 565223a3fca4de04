import { digest } from '../../../core/data.js';
import type { Block, Passage } from '../../../markdown/rules/types.js';
import { hasAmbiguousNumber } from '../text/numbers.js';
import type { TextVerdict } from '../text/types.js';
import { type Evidence, readEvidence } from './evidence.js';
import { countOnes, isFigure } from './figures.js';
import { atMostSupport, type Finding, type Judged } from './finding.js';
import { judgeSentence } from './judge-sentence.js';
import { type Entry, outlineOf } from './outline.js';
import { markRankings } from './rankings.js';
import { readReference, type Reference } from './references.js';
import { findReferents, type Focus } from './referents.js';
import { scan } from './scan.js';
import { finishedSentences, place, type Placed } from './sentence.js';
import { inSetting, isImplied, isLabelCell, listedUnder, titleOf } from './setting.js';
import { markStrangers } from './strangers.js';
import type { SpanKind } from './types.js';
import { safeLength } from './unfinished.js';
import { is, type Word } from './word.js';

/** Every span of a longer sentence is unsupported without a closer look, which keeps the time linear in the text. */
const MAX_SENTENCE_WORDS = 250;

/** A span, a reference, or sentences that `strict` leaves out, at its place in a passage. */
export type Span = { readonly start: number; readonly end: number } & (
  | (Omit<Finding, 'truth'> &
      Pick<Judged, 'isOfList'> & { readonly kind: SpanKind | 'sentence'; readonly verdict: TextVerdict })
  | { readonly kind: 'reference'; readonly reference: Reference }
);

export interface CheckedPassage {
  readonly spans: readonly Span[];
  /** How much of the passage can show. While it grows, the rest waits for its sentence's end. */
  readonly length: number;
  /** Where its last finished sentence ends. */
  readonly finished: number;
}

const STRANGER = -1;

/** What the text so far means for the next sentence. */
interface Context extends Focus {
  /** The forms of title that have named a subject. */
  readonly titles: readonly string[];
  /** The subjects that have been named, and `STRANGER` where another product has. */
  readonly named: readonly number[];
}

interface CheckedSentence {
  readonly spans: readonly Span[];
  readonly context: Context;
}

const verdictOf = ({ truth }: Finding): TextVerdict =>
  truth ? 'supported' : truth === false ? 'contradicted' : 'unsupported';

/** "Cheapest first" waits for the end of its list. */
function upToOrder(checked: CheckedPassage): CheckedPassage {
  const at = checked.spans.findIndex((span) => 'isOfList' in span && span.isOfList);
  const length = checked.spans[at]?.start;
  return length === undefined ? checked : { spans: checked.spans.slice(0, at), length, finished: length };
}

/** Checks the passages of a text against one set of subjects. A sentence that was checked the last time is not read again. */
export class SpanChecker {
  readonly evidence: Evidence;
  readonly #locale?: string;
  #known = new Map<string, CheckedSentence>();
  readonly #passages = new WeakMap<Passage, { key: string; checked: CheckedPassage; context: Context }>();

  constructor(subjects: unknown, locale?: string) {
    this.evidence = readEvidence(subjects);
    this.#locale = locale;
  }

  /** `ending` is what follows the last passage while it may still grow: nothing, a space or a line break. */
  check(blocks: readonly Block[], ending?: string, streaming = ending !== undefined): Map<Passage, CheckedPassage> {
    const everyone = [...this.evidence.subjects.keys()];
    let context: Context = { subjects: everyone.length === 1 ? everyone : [], earlier: [], titles: [], named: [] };
    const entries = outlineOf(blocks);
    const [known, used] = [this.#known, new Map<string, CheckedSentence>()];
    const results = new Map<Passage, CheckedPassage>();
    // A lone number or dash may be the start of one more item.
    const latest = streaming && entries.findLast(({ passage }) => !/^[\d*+-]+$/.test(passage.text));
    const growing = latest ? entries.slice(entries.indexOf(latest)).map(({ passage }) => passage) : [];
    for (const entry of entries) {
      const open = entry === entries.at(-1) ? ending : undefined;
      const key = JSON.stringify([context, open, entry.intro, entry.items]);
      let result = this.#passages.get(entry.passage);
      if (result?.key !== key) result = { key, ...this.#checkPassage(entry, context, open, known, used) };
      this.#passages.set(entry.passage, result);
      const mayGetItems = growing.includes(entry.lastItem ?? entry.passage);
      results.set(entry.passage, mayGetItems ? upToOrder(result.checked) : result.checked);
      // A table's rows do not change whom the text is about.
      if (!entry.cell) context = result.context;
    }
    this.#known = used;
    return results;
  }

  #checkPassage(
    entry: Entry,
    opening: Context,
    ending: string | undefined,
    known: Map<string, CheckedSentence>,
    used: typeof known,
  ): { checked: CheckedPassage; context: Context } {
    const { passage, level, isHeading, intro, items, cell } = entry;
    const setting = JSON.stringify([level, isHeading, intro, items && digest(items.join('\0')), cell]);
    const { text } = passage;
    const ends = finishedSentences(text + (ending ?? '')).map((end) => Math.min(end, text.length));
    if (ending === undefined) ends.push(text.length);
    const struck = struckRanges(passage);
    const spans: Span[] = [];
    let context = opening;
    ends.forEach((end, index) => {
      const start = ends[index - 1] ?? 0;
      const former = struck
        .filter(([from, to]) => from < end && to > start)
        .map(([from, to]) => [from - start, to - start] as const);
      const key = JSON.stringify([text.slice(start, end), context, setting, former, !index]);
      const sentence = known.get(key) ?? this.#checkSentence(text.slice(start, end), entry, context, former, !index);
      used.set(key, sentence);
      spans.push(...sentence.spans.map((span) => ({ ...span, start: span.start + start, end: span.end + start })));
      context = sentence.context;
    });
    const finished = ends.at(-1) ?? 0;
    const length = finished + (ending === undefined ? 0 : safeLength(text.slice(finished) + ending, this.evidence));
    return { checked: { spans, length: Math.min(length, text.length), finished }, context };
  }

  #checkSentence(
    text: string,
    entry: Entry,
    before: Context,
    struck: readonly (readonly [number, number])[],
    opens: boolean,
  ): CheckedSentence {
    const { evidence } = this;
    const references = new Map<number, Reference>();
    const scanned = scan(text, evidence.lexicon, this.#locale).flatMap((word): Word[] => {
      // A price that is struck out is a former one.
      if (isFigure(word) && struck.some(([from, to]) => from < word.end && word.start < to)) return asFormer(word);
      if (word.role !== 'reference') return [word];
      const reference = readReference(word.raw, evidence);
      references.set(word.start, reference);
      // "{{lowest price}}" names its winners, and "it" may go on about them.
      return [
        reference.kind === 'lowest' || reference.kind === 'highest' ? { ...word, subjects: reference.winners } : word,
      ];
    });
    const filled = scanned
      .filter(is('reference'))
      .map(({ start, end }): Span => ({ start, end, kind: 'reference', reference: references.get(start)! }));
    const inOrder = (spans: Span[]): Span[] => [...spans, ...filled].sort((a, b) => a.start - b.start);
    if (scanned.length > MAX_SENTENCE_WORDS) {
      return { spans: inOrder(unread(scanned)), context: { ...before, subjects: [], earlier: [], named: [STRANGER] } };
    }

    const own = markRankings(
      markStrangers(countOnes(scanned, evidence.factCues), evidence, !!entry.isHeading),
      evidence,
    );
    const title = opens && !entry.cell ? titleOf(own, entry, evidence) : undefined;
    const titles =
      title?.isName && !before.titles.includes(title.form) ? [...before.titles, title.form] : before.titles;
    const isStranger = title && !title.isName && titles.includes(title.form);
    const focus = isStranger ? { subjects: [], earlier: [] } : before;

    const words = place(inSetting(own, entry, evidence));
    const names = words.flatMap((word) => (word.role === 'stranger' ? STRANGER : (word.subjects ?? [])));
    const named = [...new Set([...before.named, ...names, ...(isStranger ? [STRANGER] : [])])];
    const sole = named.length === 1 && named[0] !== STRANGER ? named : undefined;
    const { about, focus: next } = findReferents(words, { ...focus, sole }, [...evidence.subjects.keys()]);
    const earlier = [...focus.subjects, ...focus.earlier];

    const listed = (): ReturnType<typeof listedUnder> => listedUnder(entry, evidence);
    const spans = judgeSentence({ words, evidence, about, earlier, listed, hasNamed: named.length > 0 }).flatMap(
      (judged) => placeSpan(words, hasAmbiguousNumber(judged.first.raw, this.#locale) ? atMostSupport(judged) : judged),
    );
    return { spans: inOrder(isLabelCell(own, entry) ? [] : spans), context: { ...next, titles, named } };
  }
}

function struckRanges({ runs }: Passage): [number, number][] {
  let end = 0;
  return runs.flatMap(({ text, del }) => {
    end += text.length;
    return del ? [[end - text.length, end] as [number, number]] : [];
  });
}

function asFormer(figure: Word): Word[] {
  const implied = { raw: '', cues: [], start: -1, end: -2 };
  return [
    { ...implied, role: 'join', sense: 'open' },
    { ...implied, role: 'tense', sense: 'past', cues: ['#former', '#price'] },
    figure,
    { ...implied, role: 'join', sense: 'but' },
  ];
}

const KINDS: Partial<Record<Word['role'], SpanKind>> = {
  figure: 'figure',
  code: 'figure',
  comparative: 'ranking',
  superlative: 'ranking',
  sorted: 'ranking',
  stock: 'stock',
  day: 'delivery',
  weekday: 'delivery',
  delivery: 'delivery',
};

const unread = (words: readonly Word[]): Span[] =>
  words.flatMap(({ role, quantity, start, end }) => {
    const kind = quantity ? 'figure' : KINDS[role];
    return kind ? { start, end, kind, verdict: 'unsupported' as const } : [];
  });

/** A span covers only words that are written in its sentence. */
function placeSpan(words: readonly Placed[], judged: Judged): Span[] {
  const { kind, first, last, subject, fact, isOfList } = judged;
  const written = words.slice(first.index, last.index + 1).filter((word) => !isImplied(word));
  const verdict = verdictOf(judged);
  return written.length
    ? [
        {
          start: written[0]!.start,
          end: Math.max(...written.map(({ end }) => end)),
          kind,
          verdict,
          subject,
          isOfList,
          fact: verdict === 'unsupported' ? undefined : fact,
        },
      ]
    : [];
}
