import { isWithheld } from '../../../core/values/stock.js';
import { type Statement, factsNamed, isNamedInFull } from './statement.js';
import { find, verbOf } from './clauses.js';
import type { Fact } from './facts.js';
import { deniesLess, judgeFigure, negate, type Truth } from './figures.js';
import { judgeDelivery } from './judge-delivery.js';
import { type Finding, judgeValue } from './judge-value.js';

function judgeStock(statement: Statement, { stock, figure }: Fact): Truth {
  const said = new Set(statement.tokens.filter(({ role }) => role === 'stock').map(({ word }) => word));
  const [word = 'in_stock'] = said;
  const [count, ...more] = statement.figures;
  // Of goods that are not for sale, "in stock" would mislead, and "sold out" be untrue.
  if (!stock || isWithheld(stock) || said.size > 1 || more.length) return;
  const actual = stock.availability;
  const isOffer = word === 'in_stock' || word === 'available';
  if (count && figure && deniesLess(statement, count, figure)) return;
  if (count)
    return isOffer && figure ? negate(judgeFigure(count, figure, statement.bound), statement.negated) : undefined;
  if (actual === 'in_stock') return negate(isOffer, statement.negated);
  if (word === 'in_stock' || (isOffer && actual === 'out_of_stock')) return statement.negated;
  // What is on backorder is neither plainly available nor plainly sold out.
  return negate(word === actual || undefined, statement.negated);
}

/** Judges a clause about one subject, and tells which facts it spoke of. */
export function judgeClause(statement: Statement, all: readonly Fact[]): Finding {
  const { words, figures, bound } = statement;
  const stockWord = find(statement, 'stock');
  const day = find(statement, 'day') ?? find(statement, 'weekday');
  const delivery = all.find((fact) => fact.delivery ?? (!fact.known && isNamedInFull(fact, ['#delivery'])));
  const goesOn =
    !words.length && statement.delivers && (day ?? find(statement, 'unknown') ?? figures[0]?.word === 'date');
  if (delivery && (words.includes('#delivery') || goesOn)) {
    const isPlain =
      words.every((word) => word === '#destination' || delivery.words.has(word)) &&
      (stockWord?.word ?? 'available') === 'available';
    return [isPlain && !find(statement, 'all') ? judgeDelivery(statement, delivery) : undefined, [delivery]];
  }
  // "Almost waterproof" is not waterproof, and the facts are those of now.
  const isLoosened = !figures.length && bound && !/by|from/.test(bound) && !find(statement, 'unknown');
  const isFormer = verbOf(statement)?.word === 'past' && (stockWord ?? words.includes('#price'));
  if (day || isLoosened || find(statement, 'will') || isFormer) return [undefined, []];

  // "The price is not available" is about the price, and "it is not available" about the stock.
  const isMissing =
    stockWord?.word === 'available' && statement.negated && words.length > 0 && !words.includes('#stock');
  const about = stockWord && !isMissing ? [...words, '#stock'] : words;
  const facts = about.length ? factsNamed(all, about) : [];
  if (isMissing || find(statement, 'unknown')) {
    if (!facts.length || figures.length || (statement.negated && !isMissing) || find(statement, 'unknown')?.word)
      return [undefined, facts];
    if (facts.every(({ known }) => !known)) return [true, facts];
    return [!isMissing && facts.length === 1 && isNamedInFull(facts[0]!, about) ? false : undefined, facts];
  }
  if (stockWord || facts[0]?.stock) return [facts.length === 1 ? judgeStock(statement, facts[0]!) : undefined, facts];

  const finding = judgeValue(statement, all);
  const lacksStock = all.some(
    ({ words, stock }) => words.has('#stock') && (stock?.availability !== 'in_stock' || isWithheld(stock)),
  );
  return lacksStock && find(statement, 'offered') ? [undefined, []] : finding;
}
