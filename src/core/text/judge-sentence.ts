import type { Claim } from './claim.js';
import { claims, type Clause, find, readClauses } from './clauses.js';
import type { Evidence, Fact } from './facts.js';
import { every, type Truth } from './figures.js';
import { judgeClause } from './judge-clause.js';
import { judgeComparison } from './judge-comparison.js';
import { readMentions } from './mentions.js';

/** Whom the text is speaking of. */
export interface Focus {
  readonly subjects: readonly number[];
  /** Where "it" could be something else, a mismatch is no contradiction. */
  readonly sure: boolean;
}

export interface Judgement {
  readonly truth: Truth;
  /** For the next sentence. */
  readonly focus: Focus;
  /** It named no subject of its own. */
  readonly leans: boolean;
}

const isComparison = (clause: Clause): boolean =>
  !!(find(clause, 'compare') ?? find(clause, 'most') ?? find(clause, 'than'));

/** The subjects after "than", or after "the same as". */
function rivalsOf(clause: Clause): readonly number[] | undefined {
  const start = clause.tokens.findIndex(({ role, word }) => role === 'than' || word === 'same');
  return start < 0 ? undefined : clause.tokens.slice(start).find(({ subjects }) => subjects)?.subjects;
}

/** A sentence is true if every clause is, and false if one surely is. */
export function judgeSentence(text: string, evidence: Evidence, before: Focus): Judgement {
  const mentions = readMentions(text, evidence.dictionary);
  const clauses = readClauses(mentions);
  const everyone = [...evidence.subjects.keys()];
  const has = (role: string): boolean => mentions.some((token) => token.role === role);
  const isStrange = ({ words }: Clause): boolean => words.some((word) => !evidence.words.has(word));
  const leads = new Set<string>();
  const truths: Truth[] = [];
  let { subjects, sure } = before;
  let leans = false;
  let previous: Claim | undefined;
  let topic: readonly Fact[] = [];
  let partTopic: readonly Fact[] = [];
  let rivals: readonly number[] | undefined;
  let turn = 0;

  clauses.forEach((clause, index) => {
    const { join, tokens, figures, words } = clause;
    const next = clauses[index + 1];
    const compares = isComparison(clause);
    const ownRivals = rivalsOf(clause);
    const [named, ...others] = clause.names.filter((group) => group !== ownRivals);
    const refers = find(clause, 'it') ?? find(clause, 'they');
    const verb = find(clause, 'is') ?? find(clause, 'has');

    // "At 780 g, A is the lightest" names its subject late.
    const lead = named ?? (index || refers || verb ? undefined : clauses.find(({ names }) => names.length)?.names[0]);
    const isStranger =
      !lead && !refers && isStrange({ ...clause, words: tokens[0]!.role === 'word' ? [tokens[0]!.word] : [] });
    let own = subjects;
    if (lead) [own, sure] = [lead, !!named];
    else if ((find(clause, 'they') ?? find(clause, 'all')) && subjects.length < 2 && !ownRivals && !compares)
      own = everyone;
    else if (find(clause, 'it') && subjects.length > 1) own = [];
    else if (isStranger && (!index || verb)) [own, sure] = [everyone.length > 1 ? [] : own, false];
    if (lead) leads.add(`${lead}`);
    else if (!leads.size) leans = true;
    subjects = own;

    // In "lighter than B, which weighs 1 kg" and "780 g vs 1 kg" the figure is the rival's.
    const isRivals =
      !named &&
      (join === 'versus' || (/which|aside/.test(join) && next?.join !== 'versus' && previous?.tokens.at(-1)!.subjects));
    if (isRivals && (rivals ?? join === 'versus')) own = rivals ?? [];
    if (has('respectively') && figures.length) own = own.slice(turn, ++turn);
    rivals = ownRivals ?? rivals;

    const nots = tokens.filter(({ role }) => role === 'not').length;
    const bounds = new Set(tokens.filter(({ role }) => role === 'bound').map(({ word }) => word));
    // "No strap or hood" denies both.
    const standsAlone =
      verb ?? named ?? refers ?? (join !== 'or' && (find(clause, 'stock') ?? (words[0] && figures[0])));
    const inherits = !!previous?.negated && !nots && !standsAlone && join !== 'but';
    const isListed = !named && !refers && join !== 'but';
    if (!isListed) partTopic = [];
    const isPart = !named && !refers && verb && tokens[0]!.role === 'word';
    if (isPart) partTopic = [];
    const claim: Claim = {
      ...clause,
      negated: nots > 0 || inherits,
      bound: [...bounds][0],
      verb: verb?.role ?? (join === 'with' ? 'has' : previous?.verb),
      estimated: has('estimate'),
      topic: partTopic.length ? partTopic : topic,
      onTopic: partTopic.length > 0,
    };

    if (!tokens.some(claims)) {
      // "A is, and so is B" claims something that is not in the clause.
      const isLeadIn = next && (!verb || /with|which|aside/.test(next.join)) && (!named || !index);
      if (!isLeadIn) truths.push(undefined);
      return;
    }

    const found = own.map((subject): Truth => {
      const facts = evidence.subjects[subject]!;
      if (!compares) {
        const [truth, about] = judgeClause(claim, facts);
        topic = about;
        return truth;
      }
      const rest = (group: readonly number[]): number[] => group.filter((other) => other !== subject);
      const stated = ownRivals ?? (find(clause, 'most') ? others[0] : next && rivalsOf(next));
      const implied = find(clause, 'most') || everyone.length === 2 || find(clause, 'all') ? everyone : [];
      const against = rest(stated ?? (find(clause, 'compare')?.word === 'same' && own.length > 1 ? own : implied));
      if (find(clause, 'than') && !ownRivals) return;
      return judgeComparison(
        claim,
        facts,
        against.map((other) => evidence.subjects[other]!),
      );
    });
    const truth = every(found);

    const isMuddled =
      nots > 1 || bounds.size > 1 || (others.length > 0 && !find(clause, 'most')) || (inherits && figures.length > 0);
    const mayMeanOtherwise =
      !(sure || named) ||
      inherits ||
      !!isRivals ||
      mentions.some(({ role, word }) => role === 'join' && word === 'or') ||
      (!named && !verb && !words.length && !find(clause, 'stock') && index > 0) ||
      (own.length > 1 && figures.length > 0 && !find(clause, 'all')) ||
      (!!next && /with|aside/.test(next.join) && isStrange(next));
    truths.push(isMuddled || (!truth && mayMeanOtherwise) ? undefined : truth);
    if (isPart) partTopic = topic.filter((fact) => !fact.figure && !fact.stock && !fact.delivery && fact.known);
    if (isStrange(clause) && !named && !refers) sure = false;
    previous = claim;
  });

  if (leads.size > 1) subjects = everyone.length > 1 ? [] : subjects;
  return { truth: has('if') ? undefined : every(truths), focus: { subjects, sure: sure && !rivals }, leans };
}
