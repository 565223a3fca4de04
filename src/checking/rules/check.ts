import { isData } from '../../core/data.js';
import { Checker, publicSpans } from './checker.js';
import { listOf } from './evidence/subjects.js';
import { de } from './languages/de.js';
import { en } from './languages/en.js';
import { es } from './languages/es.js';
import { fr } from './languages/fr.js';
import { ja } from './languages/ja.js';
import type { Language } from './languages/language.js';
import { languageTags } from './languages/tags.js';
import { zhHant } from './languages/zh-hant.js';
import { zh } from './languages/zh.js';
import { usableLocale } from './reading/lexicon.js';
import { judgeSentences } from './sentences.js';
import type { Backing, CheckedSentence, CheckedSpan, TextEvidence, TextOptions } from './types.js';

export const LANGUAGES: readonly Language[] = [zh, zhHant, de, fr, es, ja];

export const timeOf = (now: TextOptions['now']): number =>
  new Date((typeof now === 'function' ? now() : now) ?? Date.now()).getTime() || Date.now();

/** A checker with the languages of the locale and of the text. The entries are copied, so that each is read afresh. */
function checkerFor(text: string, evidence: unknown, options?: TextOptions): Checker {
  const entries = listOf(evidence)
    .filter(isData)
    .map((entry) => ({ ...entry }));
  const labels = entries.flatMap(({ facts }) =>
    listOf(facts)
      .slice(0, 50)
      .map((fact) => (isData(fact) && typeof fact.label === 'string' ? fact.label : '')),
  );
  const locale = usableLocale(options?.locale);
  const tags = languageTags(locale, text + labels.join(''));
  return new Checker(entries, { locale, languages: LANGUAGES.filter(({ tag }) => tags.includes(tag)) });
}

const wholeSpan = (text: string): CheckedSpan => ({
  start: 0,
  end: text.length,
  kind: 'figure',
  verdict: 'unsupported',
});

/**
 * Finds the figures, rankings, stock, delivery and status statements in a Markdown text, and checks each against the
 * evidence. The words around them are not checked. It is a heuristic, and its verdicts may improve in any release.
 * A text of over 20,000 characters is not read: all of it is one unsupported span.
 */
export function checkSpans(text: string, evidence: readonly TextEvidence[], options?: TextOptions): CheckedSpan[] {
  if (typeof text !== 'string') return [];
  const checked = checkerFor(text, evidence, options).check(text, { now: timeOf(options?.now) });
  return checked ? publicSpans(checked.spans) : [wholeSpan(text)];
}

/**
 * Checks each sentence of a text. A sentence is `supported` if its spans are and its other words only restate known
 * facts, `contradicted` if a known fact says otherwise, and else `unsupported`.
 */
export function checkText(text: string, evidence: readonly TextEvidence[], options?: TextOptions): CheckedSentence[] {
  return typeof text === 'string'
    ? judgeSentences(text, checkerFor(text, evidence, options), timeOf(options?.now))
    : [];
}

/** Text from a tool stays text. */
const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~{}]/g, '\\$&');

const valueOf = ({ value, ranking }: Backing): string => (ranking ? `${ranking.names.join(', ')} (${value})` : value);

const factOf = ({ subject, label, value, delivery }: Backing): string =>
  `${[subject, delivery?.place, label].filter(Boolean).join(', ')}: ${value}`;

/**
 * A model's Markdown as a page would show it, for a server that must not send what has no support. References are
 * filled, and a note in brackets stands for each clause that is refused. `spans` are those of the text as it was given.
 */
export function checkedMarkdown(
  text: string,
  evidence: readonly TextEvidence[],
  options?: TextOptions,
): { text: string; spans: CheckedSpan[] } {
  if (typeof text !== 'string') return { text: '', spans: [] };
  const locale = new Intl.Locale(usableLocale(options?.locale ?? languageTags('', text)[0])).maximize();
  const [unconfirmed, corrected, unknown] = (
    LANGUAGES.findLast(({ tag }) => tag === locale.language || tag === `${locale.language}-${locale.script}`) ?? en
  ).marks;
  const note = (words: string): string => `\\[${escape(words)}\\]`;
  const checked = checkerFor(text, evidence, options).check(text, { now: timeOf(options?.now) });
  if (!checked) return { text: note(unconfirmed), spans: [wholeSpan(text)] };

  const { spans, marks, length } = checked;
  const filled = spans.filter(
    ({ kind, start }) => kind === 'reference' && !marks.some((mark) => mark.start <= start && start < mark.end),
  );
  const changes = [
    ...filled.map(({ start, end, backing }) => ({
      start,
      end,
      words: escape(backing!.delivery ? factOf(backing!) : valueOf(backing!)),
    })),
    ...marks.map(({ start, end, kind, corrections }) => ({
      start,
      end,
      words: note(
        corrections.length
          ? `${corrected} · ${corrections.map(factOf).join('; ')}`
          : kind === 'reference'
            ? unknown
            : unconfirmed,
      ),
    })),
  ].sort((a, b) => b.start - a.start);
  return {
    text: changes.reduce(
      (rest, { start, end, words }) => rest.slice(0, start) + words + rest.slice(end),
      text.slice(0, length),
    ),
    spans: publicSpans(spans),
  };
}
