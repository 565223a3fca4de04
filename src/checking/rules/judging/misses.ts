/** A figure that no fact supports may yet be the user's own, a count, or a true bound. Or else it may be corrected. */
import { isWrite } from '../evidence/world.js';
import { CLOSE } from '../reading/company.js';
import { unitOf } from '../reading/figures.js';
import {
  amountOf,
  beside,
  has,
  is,
  isName,
  isPlain,
  isSought,
  isSupposed,
  leadOf,
  meanings,
  perOf,
  restOf,
  statesOf,
} from '../reading/words.js';
import type { Fact, Figure, Token } from '../shapes.js';
import { derive } from './arithmetic.js';
import { isClose, isSameFigure, isUsers, Lookup } from './lookup.js';
import { type Finding, type Operand, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';
import { fits } from './scope.js';
import { supportOf } from './support.js';

/** Beside one of these, an amount is offered as the shop's. */
const SHOPS_AMOUNTS = [...meanings('#price #total #balance #difference #shipping #discount #fee'), '#is refunded'];
/** The senses of words that leave open what a figure is meant to state. */
const HEDGES = meanings('was versus with or per each you may comparative more less yours #total #outcome');

class Miss {
  /** The facts that it may be meant to state, and whether one is of what its sentence or its heading names. */
  readonly #facts: Fact[];
  readonly #isOfNamed: boolean;

  constructor(
    readonly lookup: Lookup,
    readonly figure: Figure,
  ) {
    const { things, naming } = lookup;
    this.#facts = lookup
      .about((fact) => fact.figure?.dimension === figure.dimension && !fact.isArgument && lookup.measures(figure, fact))
      .filter(
        (fact) => (things.length ? lookup.mentions(fact.thing) : fact.thing.isProduct) || lookup.fit(fact) >= CLOSE,
      );
    this.#isOfNamed =
      naming?.reach !== 'before' && this.#facts.some(({ thing }) => thing.line.some((own) => things.includes(own)));
  }

  judge(isCounted: () => boolean): Verdict {
    const { lookup, figure } = this;
    const { scene, token, bound } = lookup;
    const earlier = [...scene.shown.filter(({ isDerived }) => isDerived), ...scene.talk.said(figure)].find((said) =>
      this.#repeats(said),
    );
    if (earlier) return { verdict: 'supported', terms: earlier.facts };
    const hasField = this.#facts.some((fact) => !fact.isProse && !fact.stock && lookup.fit(fact) >= CLOSE);
    // What the user asked to have moved or paid is their own figure, once a call has done that.
    const isOrdered = ({ isArgument, thing, figure: own }: Fact): boolean =>
      !!isArgument && own?.value === figure.value && isWrite(thing.source) && statesOf(thing.source.tool!).length > 0;
    if (
      isUsers(scene, figure) &&
      (this.#isCalledTheirs() || !this.#isOffered() || (!hasField && scene.world.facts.some(isOrdered)))
    )
      return { verdict: 'quoted' };
    if (!hasField && figure.dimension !== 'money' && isCounted()) return { verdict: 'supported', terms: [] };

    const [fact] = this.#facts;
    if (!fact) return UNSUPPORTED;
    // "$0.79 per kg" is false of $0.79 per lb.
    const [own, said] = [fact.per, perOf(token.next ?? token)].map(
      (per) => unitOf(`${per}`, scene.world.lexicon)?.size,
    );
    if (own && said && own !== said && !this.#facts[1] && lookup.equals(figure, fact)) return verdictOf(false, fact);
    const isDenied = is(beside(token, 'prev', '#price', '#weight'), 'not') && !bound;
    const truth = this.#holds(fact);
    if (truth === undefined || (leadOf(token).some((word) => is(word, 'not')) && !isDenied)) return UNSUPPORTED;
    if (truth === isDenied)
      return this.#surelyMeans(fact) &&
        (!isDenied || lookup.fit(fact) >= CLOSE) &&
        (!figure.day || fact.thing.isProduct || lookup.fit(fact) >= CLOSE)
        ? verdictOf(false, fact)
        : UNSUPPORTED;
    const isOnly =
      fact.thing.isProduct && !fact.isProse && !fact.stock && this.#facts.length === 1 && lookup.fit(fact) >= CLOSE;
    return (
      isDenied ? isOnly : (bound || figure.edge) && (fact.thing.isProduct || (this.#isOfNamed && !isSupposed(token)))
    )
      ? verdictOf(true, fact)
      : UNSUPPORTED;
  }

  /** Whether the figure is true of the facts, as a bound, a range or a value. */
  #holds(fact: Fact): boolean | undefined {
    const { lookup, figure } = this;
    const { token, bound } = lookup;
    const [said, value] = [amountOf(figure), amountOf(fact.figure!)];
    const [low, high] = figure.edge === 'low' ? [token, token.next?.next] : [token.prev?.prev, token];
    if (figure.edge)
      return (
        ((is(low!.prev, 'among') || is(high!.next, 'among')) &&
          amountOf(low!.figure!) < value &&
          value < amountOf(high!.figure!)) ||
        undefined
      );
    // A figure with the fact's very value has met an objection, unless it is denied.
    if (!bound || bound === 'about' || figure.day)
      return lookup.equals(figure, fact) ? has(leadOf(token), 'not') || undefined : false;
    // "From $50" and "up to 20 hours" promise that very figure, and "just over $20" is close to $20.
    const isFar =
      leadOf(token, 3).some(({ word }) => /^(just|little|slightly|略|稍)$/.test(word)) &&
      Math.abs(said / value - 1) > 0.1;
    if (
      isFar ||
      !figure.dimension ||
      /^(from|up to|start\w+ at)$/.test(token.prev?.word ?? '') ||
      this.#facts.some((own) => own.figure!.edge)
    )
      return;
    const isWithin = ({ figure: own }: Fact): boolean =>
      isClose(said, amountOf(own!))
        ? bound.startsWith('at')
        : said > amountOf(own!) === (bound === 'under' || bound === 'atMost');
    return this.#facts.every(isWithin);
  }

  /** Whether it says again what was supported in this reply or an earlier one. */
  #repeats({ figure, words, isDerived, token, things }: Operand): boolean {
    const { lookup } = this;
    if (token === lookup.token || !isSameFigure(this.figure, figure)) return false;
    const isCalledAlike = [...words].some((cue) => /^#(?!price)/.test(cue) && lookup.hints(cue));
    return isDerived
      ? !this.#isOfNamed ||
          isCalledAlike ||
          ((lookup.naming!.reach !== 'own' || things!.some((thing) => lookup.things.includes(thing))) &&
            !lookup.says('pric'))
      : !lookup.isForeign && !lookup.naming;
  }

  /** Whether the words give it as the user's: "your budget of $300", "under $300", "not $300". */
  #isCalledTheirs(): boolean {
    const { lookup } = this;
    const { token, bound } = lookup;
    const { prev, sentence } = token;
    // "Best on a budget: Metro — $59" gives the Metro's price.
    if (this.#isOfNamed && prev?.prev?.things && is(prev, 'colon', 'dash')) return false;
    const isBroken =
      this.#isOfNamed &&
      (bound === 'about' ||
        bound === 'atLeast' ||
        (!has(sentence, 'not') && !this.#facts[1] && this.#holds(this.#facts[0]!) === false));
    return (
      (is(beside(token, 'prev', 'the'), 'not', 'unlike') && prev!.word !== 'no') ||
      has(lookup.says('#is refunded') ? token.clause : [...leadOf(token, 3), ...token.clause], 'yours') ||
      (!!bound && !isBroken) ||
      (has(token.clause, 'not') && !token.clause.some(isName) && !has(token.clause, 'it', '#price')) ||
      (!this.figure.currencies && (isSought(token) || prev?.word === 'after')) ||
      (prev?.word === 'with' && !prev.at) ||
      (is(token.clause[0], 'if') && !this.#isOfNamed) ||
      (prev?.word === 'your' && !lookup.says('#is refunded', '#balance'))
    );
  }

  /** Whether the words offer it as the shop's fact. */
  #isOffered(): boolean {
    const { lookup } = this;
    if (this.figure.dimension === 'money')
      return (
        lookup.isNamed ||
        (this.#facts.some(({ thing, words }) => thing.name && words.has('#price')) &&
          !has(lookup.token.clause, 'not', 'ask')) ||
        !lookup.token.sentence[1] ||
        is(lookup.token.prev, 'colon', 'dash', 'times', 'be') ||
        (lookup.token.prev?.word === 'for' && has(lookup.token.sentence, '#is booked', 'order')) ||
        has(lookup.token.clause, '#is refunded', '#is paid') ||
        SHOPS_AMOUNTS.some((cue) => lookup.company.get(cue)! > 0.5)
      );
    const isStated = this.#isOfNamed && !has(lookup.token.sentence, 'you', 'versus', '#is changed', 'may', 'will');
    const isItsField = (fact: Fact): boolean =>
      !fact.isProse && lookup.fit(fact) >= CLOSE && (!!fact.stock || isStated);
    const isOfTerms = lookup.says('#stock', '#warranty', '#is refunded', '#is returned');
    return (
      this.#facts.some(isItsField) ||
      (this.figure.day ? has(lookup.token.clause, 'inStock', '#warranty', '#is refunded') : isOfTerms)
    );
  }

  /** Whether the thing and the field are both certain, and no other word may change what is meant. */
  #surelyMeans(fact: Fact): boolean {
    const { lookup, figure } = this;
    const { scene, token, naming, things } = lookup;
    const { sentence, clause, prev, next } = token;
    const { thing, figure: known } = fact;
    const { row, header } = scene.sentence.block;
    if (
      (fact.isProse && !(thing.isProduct && !fact.field.startsWith('in ') && lookup.fit(fact) >= CLOSE)) ||
      fact.words.has('#difference') ||
      fact.per ||
      known!.edge ||
      lookup.bound?.startsWith('at') ||
      this.#facts.some((other) => !isSameFigure(other.figure!, known!))
    )
      return false;

    const isAlone =
      !things.some(({ children, name }) => name && children.length > 1) &&
      (row?.flatMap(({ tokens }) => tokens) ?? sentence).every(
        (word) => !word.things || (fits(word, thing) && !word.isPart),
      );
    const isItsThing = naming
      ? things.includes(thing) &&
        (naming.reach === 'before' ? thing.isProduct && has(sentence, 'it') : thing.isProduct || isAlone)
      : thing.isProduct;
    // A second figure for a field that the paragraph has given is more likely something else.
    const isGiven = scene.shown.some(
      (own) => own.facts[0] === fact && own.sentence!.block === scene.sentence.block && own.token!.start < token.start,
    );
    const isItsField =
      lookup.fit(fact) >= 1
        ? !isGiven || has(sentence, 'it') || clause.some((word) => word.things)
        : !isGiven && !/^(|date|clock)$/.test(known!.dimension) && naming?.reach === 'own' && fact.field !== 'amount';
    const topic = { l: '#capacity', g: '#weight', money: '#price' }[known!.dimension];
    const isAccountedFor = (word: Token): boolean => {
      if (word === token || is(word, 'under', 'over', 'not') || (figure.day && is(word, 'was'))) return true;
      if (word.things || word.figure) return word.type === 'name' ? fits(word, thing) : !!word.things;
      if (is(word, ...HEDGES) || word.word === 'your') return false;
      return (
        !word.cues.length ||
        is(word, 'link') ||
        fits(word, thing) ||
        word.cues.some((cue) => fact.words.has(cue) || cue === topic)
      );
    };
    const isLabelled = is(clause[0], 'colon', 'open', 'dash') && !clause.some((word) => word.things);
    const label = isLabelled ? (thing.name ? (clause[0]!.prev?.clause ?? []) : sentence) : [];
    // "Packed, it weighs" and "4.5 out of 10" say something else. So may a conversion that is only rounded too far.
    const isHedged =
      has(sentence, 'if') ||
      sentence.some((word) => is(word, 'than') && !is(word, 'under', 'over')) ||
      has(restOf(token), 'or') ||
      isSupposed(token) ||
      (is(sentence[1], 'comma') && isPlain(sentence[0]));
    const isRounded =
      known!.size !== figure.size &&
      !lookup.bound &&
      Math.abs(amountOf(known!) / figure.size - figure.value) <= figure.step / 2;
    const isAmbiguous = scene.world.lexicon.hasDecimalComma && /[.,]\d{3}/.test(token.text);
    const isInDoubt =
      isRounded ||
      (known!.other && figure.value < known!.value / 10) ||
      isAmbiguous ||
      next?.text === '半' ||
      !(figure.day || figure.value >= 0) ||
      /^(out of|\/)$/.test(`${prev?.word}`);
    return (
      !!isItsThing &&
      isItsField &&
      [...(thing.isProduct ? [] : (header?.tokens ?? [])), ...label, ...clause].every(isAccountedFor) &&
      !isHedged &&
      !isInDoubt
    );
  }
}

export function judgeMiss(lookup: Lookup, figure: Figure, isCounted: () => boolean): Verdict {
  const terms = figure.day || figure.dimension === 'clock' ? undefined : derive(lookup, figure);
  return terms
    ? { verdict: 'supported', terms: terms.flatMap(({ facts }) => facts) }
    : new Miss(lookup, figure).judge(isCounted);
}

/** A range or a size stands or falls as one. So do two figures that would both be true in each other's place. */
export function fallsWith(scene: Scene, { from, fact }: Finding, { from: other }: Finding): boolean {
  const { figure } = from;
  const link = Math.abs(other.at - from.at) === 2 ? from.sentence[(from.at + other.at) / 2] : undefined;
  if (
    figure?.edge
      ? link === (figure.edge === 'low' ? from.next : from.prev)
      : is(link, 'times') && figure?.unit && figure.unit === other.figure?.unit
  )
    return true;
  const holdsAt = (token: Token, moved: Figure): unknown =>
    supportOf(new Lookup(scene, token), { ...moved, edge: token.figure!.edge });
  return !!(
    fact?.thing.isProduct &&
    figure?.dimension &&
    figure.dimension === other.figure?.dimension &&
    holdsAt(from, other.figure) &&
    holdsAt(other, figure)
  );
}
