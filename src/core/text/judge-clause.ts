import { type Claim, factsNamed, isNamedInFull } from './claim.js';
import { find, verbOf } from './clauses.js';
import type { Fact } from './facts.js';
import { judgeFigure, negate, type Truth } from './figures.js';
import { judgeDelivery } from './judge-delivery.js';
import { type Finding, judgeValue } from './judge-value.js';

function judgeStock(claim: Claim, { stock, figure }: Fact): Truth {
  const said = new Set(claim.tokens.filter(({ role }) => role === 'stock').map(({ word }) => word));
  const [word = 'in_stock'] = said;
  const [count, ...more] = claim.figures;
  if (!stock || said.size > 1 || more.length) return;
  const actual = stock.availability;
  const isOffer = word === 'in_stock' || word === 'available';
  if (count) return isOffer && figure ? negate(judgeFigure(count, figure, claim.bound), claim.negated) : undefined;
  if (actual === 'in_stock') return negate(isOffer, claim.negated);
  if (word === 'in_stock' || (isOffer && actual === 'out_of_stock')) return claim.negated;
  // What is on backorder is neither plainly available nor plainly sold out.
  return negate(word === actual || undefined, claim.negated);
}

/** Judges a clause about one subject, and tells which facts it spoke of. */
export function judgeClause(claim: Claim, all: readonly Fact[]): Finding {
  const { words, figures, bound } = claim;
  const stockWord = find(claim, 'stock');
  const day = find(claim, 'day') ?? find(claim, 'weekday');
  const delivery = all.find((fact) => fact.delivery ?? (!fact.known && isNamedInFull(fact, ['#delivery'])));
  const goesOn = !words.length && claim.delivers && (day ?? find(claim, 'unknown') ?? figures[0]?.word === 'date');
  if (delivery && (words.includes('#delivery') || goesOn)) {
    const isPlain =
      words.every((word) => word === '#destination' || delivery.words.has(word)) &&
      (stockWord?.word ?? 'available') === 'available';
    return [isPlain && !find(claim, 'all') ? judgeDelivery(claim, delivery) : undefined, [delivery]];
  }
  // "Almost waterproof" is not waterproof, and the facts are those of now.
  const isLoosened = !figures.length && bound && !/by|from/.test(bound) && !find(claim, 'unknown');
  const isFormer = verbOf(claim)?.word === 'past' && (stockWord ?? words.includes('#price'));
  if (day || isLoosened || find(claim, 'will') || isFormer) return [undefined, []];

  // "The price is not available" is about the price, and "it is not available" about the stock.
  const isMissing = stockWord?.word === 'available' && claim.negated && words.length > 0 && !words.includes('#stock');
  const about = stockWord && !isMissing ? [...words, '#stock'] : words;
  const facts = about.length ? factsNamed(all, about) : [];
  if (isMissing || find(claim, 'unknown')) {
    if (!facts.length || figures.length || (claim.negated && !isMissing) || find(claim, 'unknown')?.word)
      return [undefined, facts];
    if (facts.every(({ known }) => !known)) return [true, facts];
    return [!isMissing && facts.length === 1 && isNamedInFull(facts[0]!, about) ? false : undefined, facts];
  }
  if (stockWord || facts[0]?.stock) return [facts.length === 1 ? judgeStock(claim, facts[0]!) : undefined, facts];

  const finding = judgeValue(claim, all);
  const lacksStock = all.some((fact) => fact.words.has('#stock') && fact.stock?.availability !== 'in_stock');
  return lacksStock && find(claim, 'offered') ? [undefined, []] : finding;
}
