import { type Statement, factsNamed, isNamedInFull, isOnTopic, isQualified } from './statement.js';
import { verbOf } from './clauses.js';
import type { Fact } from './facts.js';
import { deniesLess, judgeFigure, negate, type Truth } from './figures.js';
import { attributeOf, isFigure, sameDimension } from './mentions.js';
import { keepsHedge, quotesFigure, splices } from './quote.js';
import type { Token } from './tokens.js';

export type Finding = [truth: Truth, facts: readonly Fact[]];

function backsFigure(statement: Statement, said: Token, fact: Fact): Truth {
  const isColorCount =
    !said.word && !statement.bound && statement.tokens[statement.tokens.indexOf(said) + 1]?.word === '#color';
  if (isColorCount && fact.labels[0]?.at(-1) === '#color' && !fact.terms.some(isFigure))
    return fact.terms.at(-1)?.part === said.value || undefined;
  if (!fact.figure) return quotesFigure(statement, said, fact) || undefined;
  if (fact.from)
    return (/^(from|min)$/.test(statement.bound!) && judgeFigure(said, fact.figure, statement.bound)) || undefined;
  return judgeFigure(said, fact.figure, statement.bound);
}

/** Judges a clause with no figure that names a fact and quotes nothing of its value: "it is waterproof". */
function judgeLabel({ words, negated, verb }: Statement, facts: readonly Fact[]): Truth {
  const flags = facts.filter(
    (fact) => fact.flag !== undefined && fact.labels.some((label) => words.includes(label.at(-1)!)),
  );
  if (flags.length === facts.length && new Set(flags.map(({ flag }) => flag)).size === 1) {
    const truth = negate(flags[0]!.flag, negated);
    return isNamedInFull(flags[0]!, words) ? truth : (verb === 'has' && truth) || undefined;
  }
  if (negated) return facts.every(({ figure }) => figure?.value === 0) || undefined;
  // A cord length shows that there is a cord, but a laptop sleeve does not come with a laptop.
  const isThing = (label: readonly string[]): boolean =>
    label.some((word, index) => words.includes(word) && (label[index + 1] ?? '#')[0] === '#');
  const exists = ({ known, flag, figure, labels, terms: [first] }: Fact): boolean =>
    known && flag !== false && figure?.value !== 0 && !first?.denied && !first?.hedge && labels.some(isThing);
  return (verb === 'has' && facts.some(exists)) || undefined;
}

/** Judges a clause that states values: each of its words and figures has to come from a fact that it names. */
export function judgeValue(statement: Statement, all: readonly Fact[]): Finding {
  const { words, figures, negated } = statement;
  const naming = words.filter((word) => all.some((fact) => fact.names.includes(word)));
  const quoted = words.filter((word) => !naming.includes(word));
  const [said] = figures;
  // In "the highest load, at 9 kg" the clause before has named the fact.
  const goesOn = !words.length && !verbOf(statement);
  let facts = all.filter(
    (fact) =>
      naming.every((word) => fact.words.has(word)) &&
      (!isQualified(fact, words) || (goesOn && isOnTopic(fact, statement))) &&
      !splices(statement, fact),
  );
  if (statement.onTopic) facts = facts.filter((fact) => isOnTopic(fact, statement));
  // "It has a red model" needs a value that lists several.
  const object = statement.tokens.slice(statement.tokens.indexOf(verbOf(statement)!) + 1);
  if (statement.verb === 'has' && object.some(({ role }) => role === 'kind'))
    facts = facts.filter(({ terms }) => terms.at(-1)?.part !== terms[0]?.part);
  if (!facts.length) return [undefined, []];

  if (said && !words.length) {
    const fitting = facts.filter((fact) => fact.terms.some((term) => isFigure(term) && sameDimension(said, term)));
    const attribute = attributeOf(said);
    const topical = fitting.filter((fact) => isOnTopic(fact, statement));
    // "It supports 5 kg" is not its weight, and "it was $5" not its price.
    if (attribute && verbOf(statement)?.word) facts = [];
    else if (topical.length) facts = topical;
    else if (attribute) facts = factsNamed(facts, [attribute]);
    else
      facts =
        figures.length > 2 || (fitting.length === 1 && !/^(length|time|months|percent|)$/.test(said.word))
          ? fitting
          : [];
  } else if (facts.some((fact) => fact.figure || !fact.known) && !quoted.length) {
    const fits = (fact: Fact): boolean =>
      !said?.word || !fact.terms.length || fact.terms.some((term) => isFigure(term) && sameDimension(said, term));
    facts = factsNamed(facts.filter(fits), words);
  }

  const says = (fact: Fact, word: string): boolean =>
    fact.terms.some(
      (term) =>
        !isFigure(term) && term.word === word && term.denied === (negated && !said) && keepsHedge(term, statement),
    );
  if (!said && !quoted.length && !facts.some((fact) => words.some((word) => says(fact, word)))) {
    return [facts.length && words.length ? judgeLabel(statement, factsNamed(facts, words)) : undefined, facts];
  }

  const backs = (fact: Fact, token: Token): Truth =>
    isFigure(token) ? backsFigure(statement, token, fact) : says(fact, token.word);
  const stated = statement.tokens.filter(
    (token) => isFigure(token) || (token.role === 'word' && quoted.includes(token.word)),
  );
  const [only] = facts;
  const isSure = facts.length === 1 && isNamedInFull(only!, words.length ? words : [attributeOf(said!)!]);
  if (said && figures.length === 1 && facts.length === 1 && quoted.every((word) => says(only!, word))) {
    const known = only!.terms.filter(isFigure);
    const truth =
      backs(only!, said) ??
      (known.length === 1 &&
      said.word &&
      !only!.from &&
      !known[0]!.hedge &&
      judgeFigure(said, known[0]!, statement.bound) === false
        ? false
        : undefined);
    const isExact =
      /#price|#weight/.test(`${attributeOf(said)}`) && only!.labels.some((label) => `${label}` === attributeOf(said));
    if (!isExact && known.some((actual) => deniesLess(statement, said, actual))) return [undefined, facts];
    // "It does not weigh 500 g" needs the same certainty as a contradiction.
    return [truth || isSure ? negate(truth, negated) : undefined, facts];
  }
  if (said && negated) return [undefined, facts];
  // Several figures under one vague name, such as "weight" for a frame and a wheel: it may be any of them.
  const isVague = facts.filter(({ figure }) => said && figure && sameDimension(said, figure)).length > 1;
  if (isVague && (statement.verb !== 'has' || attributeOf(said!))) facts = facts.filter(({ figure }) => !figure);

  // A leather strap does not make it leather, nor a washable filter washable.
  const isOfWhole = statement.verb === 'is' && !statement.onTopic && statement.tokens.at(-1)!.role !== 'kind';
  const needsLabel = (fact: Fact): boolean =>
    !fact.isGeneral &&
    (isOfWhole || /#(color|material|origin)$/.test(`${fact.labels[0]}`)) &&
    !(statement.join === 'which' && isOnTopic(fact, statement));
  const hasHead = (fact: Fact): boolean =>
    !!said ||
    naming.length > 0 ||
    (!needsLabel(fact) && fact.terms.some(({ word, isHead }) => isHead && words.includes(word)));
  const whole = facts.filter((fact) => hasHead(fact) && stated.every((token) => backs(fact, token)));
  if (whole.length) return [true, naming.length ? facts : whole];
  return [(naming.length > 0 && stated.every((token) => facts.some((fact) => backs(fact, token)))) || undefined, facts];
}
