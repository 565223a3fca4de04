import { type Statement, factsNamed } from './statement.js';
import { asserts, type Clause, find, isComparison, verbOf } from './clauses.js';
import { type Fact, wordsOf } from './facts.js';
import { every, type Truth } from './figures.js';
import { judgeComparison } from './judge-comparison.js';
import { attributeOf, isBasis } from './mentions.js';
import { judgeRewordings } from './rewordings.js';
import type { Referents } from './referents.js';

/** Whether a clause that does not match the facts may still be true in a way that its neighbours give it. */
function hasOtherSense(
  clauses: readonly Clause[],
  index: number,
  { subjects }: Referents,
  followsUnread: boolean,
): boolean {
  const clause = clauses[index]!;
  const [previous, next] = [clauses[index - 1], clauses[index + 1]];
  return !!(
    clauses.some(({ join }) => join === 'or' && clause.figures.length) ||
    (verbOf(clause)?.word === 'past' && clause.figures[0]?.word !== 'date') ||
    // "(900 g)" or "at 900 g" after something else
    (previous && clause.figures.length && !clause.words.length && !verbOf(clause)) ||
    // "Under $100, A is the lightest", "The lightest weighs 780 g"
    (find(clause, 'most') && (clauses[1] ?? !clause.names.length)) ||
    // "A and B weigh 780 g and 1 kg", "A and B are the lightest", "They are not both in stock"
    (subjects.length > 1 && (clause.figures[0] ?? find(clause, 'most') ?? find(clause, 'not'))) ||
    // "It weighs 900 g with its strap"
    (next?.words.length && /with|aside/.test(next.join)) ||
    // "Full, it weighs 5 kg", "It is not true that"
    (previous && followsUnread && (clause.join === 'which' || !verbOf(previous)))
  );
}

/** Whether "that weighs 900 g" gives a part, just named, what is known only of the whole. */
function liftsFromWhole({ join, words, figures: [said], topic }: Statement, about: readonly Fact[]): boolean {
  const isOfWhole = (word?: string): boolean =>
    /^#(weight|price|capacity|size|length|width|height|thickness|color|material)$/.test(word!);
  const labelWords = topic.flatMap(({ labels }) => labels[0] ?? []);
  return !!(
    /which|with/.test(join) &&
    (words.length ? words.every(isOfWhole) || (join === 'which' && about[0]?.flag) : !!said && !!attributeOf(said)) &&
    !labelWords.every(isOfWhole) &&
    !about.some(({ labels }) => labels[0]?.some((word) => labelWords.includes(word)))
  );
}

/** A sentence is true if every clause is true of each of its subjects, and false if one surely is not. */
export function judgeSentence(
  clauses: readonly Clause[],
  referents: readonly Referents[],
  facts: readonly (readonly Fact[])[],
): Truth {
  if (clauses.some((clause) => find(clause, 'if') ?? (find(clause, 'whether') && !find(clause, 'unknown')))) return;
  const delivers = clauses.some(({ words }) => words.includes('#delivery'));
  const truths: Truth[] = [];
  let negated = false;
  let estimated = false;
  let verb: string | undefined;
  let topic: readonly Fact[] = [];
  /** The facts of a part that has become the subject, as in "the lid is glass and steel". */
  let part: readonly Fact[] = [];

  for (const [index, clause] of clauses.entries()) {
    const { join, tokens, figures, words } = clause;
    const { subjects, rivals, sure } = referents[index]!;
    const next = clauses[index + 1];
    const ownVerb = verbOf(clause);
    const hasSubject = clause.names.length > 0 || clause.refers;
    // "Safety features include"
    const heads = !index && !hasSubject && !ownVerb && !figures.length && next?.join === 'with' && words.length > 0;
    const followsPart = verb === 'has' && !hasSubject;
    verb = find(clause, 'offered') ? 'has' : (ownVerb?.role ?? (join === 'with' || heads ? 'has' : verb));
    estimated = !!find(clause, 'estimate') || (estimated && !find(clause, 'will') && !ownVerb);

    // "It is now $59" tells of another price before.
    const isLive =
      tokens.some(({ role, word }) => /stock|unknown/.test(role + word)) ||
      (delivers && (estimated || find(clause, 'not')));
    if (find(clause, 'now') && !isLive) truths.push(undefined);

    const isReply = !index && tokens.length === 1 && (find(clause, 'not') ?? words[0] === '#yes');
    const isLeadIn = tokens.every(
      (token) =>
        !asserts(token) ||
        isBasis(token.word) ||
        (token.sort === 'several' && next?.join === 'with' && clauses[index + 2]),
    );
    if (isReply || isLeadIn) {
      // An opening is harmless, but "and so is B" claims something that is not in the clause.
      const isOpening =
        next &&
        // Nor is "it has a model that" about this one.
        !(verb === 'has' && tokens.at(-1)!.role === 'kind') &&
        (!ownVerb || /with|which|aside/.test(next.join)) &&
        !(index && clause.names.some((names) => `${names}` !== `${referents[0]!.subjects}`));
      if (!isOpening) truths.push(undefined);
      continue;
    }

    // "No strap or hood" denies both.
    const nots = tokens.filter(({ role }) => role === 'not').length;
    const standsAlone = ownVerb || hasSubject || (join !== 'or' && (find(clause, 'stock') ?? (words[0] && figures[0])));
    const inherits: boolean = negated && !nots && !standsAlone && join !== 'but';
    negated = nots > 0 || inherits;

    const isPart = !hasSubject && ownVerb && ownVerb !== tokens.at(-1) && tokens[0]!.role === 'word';
    if (isPart || hasSubject || join === 'but') part = [];
    const [bound, otherBound] = new Set(tokens.filter(({ role }) => role === 'bound').map(({ word }) => word));
    const onTopic = part.length > 0;
    const statement: Statement = {
      ...clause,
      negated,
      bound,
      verb,
      estimated,
      delivers,
      onTopic,
      topic: onTopic ? part : topic,
    };

    const found: Truth[] = [];
    for (const subject of subjects) {
      const others = rivals.filter((rival) => rival !== subject).map((rival) => facts[rival]!);
      const [truth, about] = isComparison(clause)
        ? [judgeComparison(statement, facts[subject]!, others), factsNamed(facts[subject]!, words)]
        : judgeRewordings(statement, clauses, index, facts[subject]!);
      found.push(followsPart && liftsFromWhole(statement, about) ? undefined : truth);
      topic = about;
    }
    const isAboutPart = isPart && topic.some((fact) => fact.terms.length && !fact.figure);
    if (isAboutPart || heads || tokens.some(({ sort }) => sort === 'several')) {
      const heading = wordsOf(
        tokens.slice(0, isPart ? tokens.indexOf(ownVerb) : undefined).filter(({ sort }) => sort !== 'several'),
      );
      part = facts[subjects[0]!]?.filter((fact) => heading.every((word) => fact.words.has(word))) ?? [];
    }

    // "Weighing 2 kg each" is said of parts.
    const isOfEach = find(clause, 'all') && followsPart && subjects.length < 2;
    const truth = nots > 1 || otherBound || isOfEach || (inherits && figures.length) ? undefined : every(found);
    truths.push(
      truth ||
        (sure && !inherits && !hasOtherSense(clauses, index, referents[index]!, truths.includes(undefined))
          ? truth
          : undefined),
    );
  }
  return every(truths);
}
