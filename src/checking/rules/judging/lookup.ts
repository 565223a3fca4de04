import { type Fact, lineOf, type Thing } from '../evidence/things.js';
import { addCues, CLOSE, type Company, companyOf } from '../reading/company.js';
import { isSameDay } from '../reading/days.js';
import { tokensIn } from '../reading/outline.js';
import { cuesOf, type Figure, has, is, isCapitalised, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { type Scene, stepFrom } from './scene.js';
import { Scope } from './scope.js';

export type Bound = 'under' | 'over' | 'atMost' | 'atLeast' | 'about';

/** A figure that no fact supports and that is not worked out. */
export interface Miss {
  readonly lookup: Lookup;
  readonly figure: Figure;
  /** The facts that it may be meant to state. */
  readonly facts: readonly Fact[];
  /** One of them belongs to what its sentence or its heading names. */
  readonly isOfNamed: boolean;
}

const BOUNDS = ['under', 'over', 'atMost', 'atLeast', 'about'] as const;

/** What a unit alone says of its field. */
export const TOPICS: Record<string, string> = { l: '#capacity', g: '#weight', money: '#price' };

export const amountOf = ({ value, size }: Figure): number => value * size;

export const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-12 * Math.max(1, Math.abs(a));

const sharesCurrency = ({ currencies: a }: Figure, { currencies: b }: Figure): boolean =>
  !a || !b || a.split(' ').some((code) => b.includes(code));

/** Whether two figures are written alike, leaving aside what they are about. */
export const isSameFigure = (a: Figure, b: Figure): boolean =>
  a.dimension === 'id' || b.dimension === 'id'
    ? a.code === b.code
    : a.day && b.day
      ? JSON.stringify(a.day) === JSON.stringify(b.day) || isSameDay(a.day, b.day, '')
      : a.dimension === b.dimension
        ? isClose(Math.abs(amountOf(a)), Math.abs(amountOf(b)))
        : (!a.dimension || !b.dimension) && a.value === b.value;

/** Whether a fact keeps within a bound such as "under $60". */
export function isWithin(bound: Bound, figure: Figure, fact: Fact): boolean {
  const [said, value] = [amountOf(figure), amountOf(fact.figure!)];
  return isClose(said, value) ? bound.startsWith('at') : said > value === (bound === 'under' || bound === 'atMost');
}

export function boundAt(tokens: readonly Token[], at: number): Bound | undefined {
  const next = tokens[at + 1];
  const before = tokens[stepFrom(tokens, at, -1)];
  return BOUNDS.find(
    (bound) =>
      (isUnspaced(next) && is(next, bound) && !tokens[at + 2]?.figure) ||
      is(tokens[at - 1], bound) ||
      (is(before, bound) && !isUnspaced(before)),
  );
}

/** By how much the words have to fit a rival better than a fact. Those around a plain number say the least. */
function leadOver({ figure, thing, isProse }: Fact): number {
  if (thing.isProduct) return isProse ? 0.2 : 0.5;
  return figure?.dimension === '' ? 1.9 : 0.5;
}

/** Finds the facts that a place in a sentence speaks of: those of the right thing, in the right field. */
export class Lookup {
  readonly scene: Scene;
  readonly at: number;
  readonly scope: Scope;
  readonly company: Company;
  readonly bound?: Bound;

  constructor(scene: Scene, at: number, name?: Token) {
    const { tokens, sentence } = scene;
    const { header, row, parent } = sentence.block;
    this.scene = scene;
    this.at = at;
    this.scope = new Scope(scene, at, name);
    this.company = companyOf(tokens, at);
    this.bound = boundAt(tokens, at);
    // In "standby time of 200 h and talk time of 4 h", "time" tells nothing.
    const cues = cuesOf(tokens);
    scene.spend(cues.length * this.company.size);
    const isSaidTwice = (cue: string): boolean => cue[0] !== '#' && cues.lastIndexOf(cue) - cues.indexOf(cue) > 1;
    for (const [cue, weight] of this.company) if (isSaidTwice(cue)) this.company.set(cue, weight * 0.7);
    // A row's first cell is its label, unless it has such figures of its own.
    const first = tokensIn(row?.[0]);
    const isLabel = !first.some(
      ({ figure }) => figure?.dimension && figure.dimension === tokens[at]!.figure?.dimension,
    );
    addCues(this.company, [...tokensIn(header), ...first.filter(({ type }) => isLabel && type !== 'name')], 2.5);
    addCues(this.company, parent?.sentences.at(-1)?.tokens ?? [], 0.25);
    if (
      has(tokens.slice(Math.max(at - 2, 0), at), 'atLeast') &&
      tokens.some((token) => token !== tokens[at] && token.figure)
    )
      this.company.set('#former', 0.5);
  }

  /** All facts of the thing that the place is about: the one named, or the only one. */
  get subjectFacts(): Fact[] {
    const { scope, scene } = this;
    const owners = new Set(
      scene.world.sources.flatMap(({ things }) => things.slice(0, 1).map((thing) => thing.id ?? thing)),
    );
    return scope.isForeign ? [] : scope.naming ? scope.facts : owners.size === 1 ? scene.world.facts : [];
  }

  says(...cues: string[]): boolean {
    return cues.some((cue) => this.company.get(cue)! >= CLOSE);
  }

  /** How well the words fit a fact. With `other`, only those words count that tell the two apart, and with
   * `byTraits` those of its record too, as "Standard" of a shipping option. */
  fit(fact: Fact, other?: Fact, byTraits = false): number {
    const isTrait = (own: Fact, cue: string): boolean =>
      byTraits && other?.thing !== fact.thing && !!own.thing.parent && own.thing.traits.has(cue);
    const inContext = fact.isProse ? 0.4 : 0.6;
    const share = (own: Fact | undefined, cue: string): number =>
      own && (own.words.has(cue) || isTrait(own, cue)) ? 1 : own?.context.has(cue) ? inContext : 0;
    let sum = 0;
    this.scene.spend(this.company.size + 2);
    for (const [cue, weight] of this.company) sum += weight * Math.max(share(fact, cue) - share(other, cue), 0);
    return sum;
  }

  /** Whether the words speak of `rival` rather than of `fact`. */
  prefers(rival: Fact, fact: Fact): boolean {
    const [pro, con] = [this.fit(rival, fact), this.fit(fact, rival, true)];
    if (pro > con + leadOver(fact)) return true;
    if (con > 0.4 || rival.thing !== fact.thing) return false;
    if (fact.words.has('#former')) return !rival.words.has('#former') && rival.words.has('#price');
    // "Price" is not the "member price", unless a word that is not understood may say so.
    const { vocabulary, lexicon } = this.scene.world;
    const isPlainer = rival.words.size < fact.words.size && [...rival.words].every((word) => fact.words.has(word));
    const isUnknown = ([cue, weight]: [string, number]): boolean =>
      weight > (fact.isProse ? 3 : 2.7) &&
      cue[0] !== '#' &&
      ![vocabulary, lexicon.topics, lexicon.senses].some((known) => known.has(cue));
    return isPlainer && this.fit(rival) >= (fact.isProse ? 0.5 : CLOSE) && ![...this.company].some(isUnknown);
  }

  /** Of several facts of a thing, those that no other fits better. */
  best(facts: readonly Fact[]): Fact[] {
    return facts.filter((fact) => this.scene.spend(facts.length) && !facts.some((rival) => this.prefers(rival, fact)));
  }

  /** The facts of some kind that the place is about. Where nothing is named, any may be. */
  about(isKind: (fact: Fact) => boolean): Fact[] {
    const { world } = this.scene;
    if (this.scope.isForeign || !this.scene.spend(2 * world.facts.length)) return [];
    const all = world.facts.filter((fact) => isKind(fact) && !world.replaced.has(fact));
    const facts = this.scope.select(all).filter((fact) => !this.isAnothers(fact));
    return facts.length > 200 ? facts : this.best(facts);
  }

  /** Whether a fact can be what a figure states, whatever its value. */
  measures(figure: Figure, fact: Fact): boolean {
    const known = fact.figure;
    if (!known || (fact.isArgument && [figure, known].some(({ dimension }) => dimension === 'money'))) return false;
    if (known.dimension === figure.dimension) {
      const isOtherSuffix =
        figure.suffix !== known.suffix &&
        !(figure.suffix
          ? fact.words.has(figure.suffix) || /^(st|nd|rd|th|x)$/.test(figure.suffix)
          : this.company.has(known.suffix!) || known.suffix === 'x');
      return sharesCurrency(figure, known) && !isOtherSuffix;
    }
    if (figure.day || known.dimension === 'id' || [figure, known].some(({ dimension }) => dimension === 'clock'))
      return false;
    if (known.day) return !figure.dimension && figure.value > 1900;
    // Where one side has no unit, the words have to make up for it.
    if (!figure.dimension)
      return known.dimension === 'money'
        ? this.fit(fact) >= 1 || figure.step < 1
        : !fact.thing.isProduct || tokensIn(this.scene.sentence.block.header).length > 0;
    if (known.dimension || known.unit || known.suffix || fact.stock) return false;
    return figure.dimension === 'money'
      ? !fact.isProse &&
          !fact.isArgument &&
          !fact.words.has('#count') &&
          (!fact.words.size || this.fit(fact) >= 1 || figure.step === 0.01)
      : !fact.isProse && this.fit(fact) >= 1;
  }

  /** Whether a figure has a fact's value. */
  equals(figure: Figure, fact: Fact): boolean {
    const known = fact.figure!;
    if (known.day) return isSameDay(figure.day ?? { year: figure.value }, known.day, this.scene.world.today);
    if (
      figure.edge &&
      this.bound === undefined &&
      !known.edge &&
      fact.thing.isProduct &&
      !fact.isProse &&
      this.scope.naming?.reach === 'own'
    )
      return false;
    if (known.dimension === 'clock') return figure.value === known.value;
    // One end of a range is not the figure itself.
    if (known.edge && !figure.edge && this.bound !== (known.edge === 'low' ? 'atLeast' : 'atMost') && !known.code)
      return false;
    if (
      figure.value < 0 &&
      known.value > 0 &&
      !['#discount', '#difference', '#is refunded'].some(
        (cue) => fact.words.has(cue) || fact.context.has(cue) || this.company.has(cue),
      )
    )
      return false;
    const said = Math.abs(figure.value);
    const isAlike = figure.dimension === known.dimension;
    const value = Math.abs(isAlike ? amountOf(known) / figure.size : known.value);
    if (isClose(said, value) || (fact.minor !== undefined && isClose(said, Math.abs(fact.minor)))) return true;
    // A conversion may be rounded to three digits.
    if (isAlike && figure.size !== known.size && Math.abs(said - value) <= Math.min(figure.step / 2, value / 150))
      return true;
    return (
      this.bound === 'about' &&
      !fact.isProse &&
      Math.abs(said - value) <= Math.min(value / 10, 5 * 10 ** /0*$/.exec(`${said}`)![0].length * figure.step)
    );
  }

  /** The facts that have a figure's value, those that the words fit best first. */
  matches(figure: Figure): Fact[] {
    const { world } = this.scene;
    const pool = (figure.dimension ? [figure.dimension, ''] : [...world.byDimension.keys()]).flatMap((dimension) =>
      dimension === 'id' ? [] : (world.byDimension.get(dimension) ?? []),
    );
    if (!this.scene.spend(5 * pool.length)) return [];
    return pool
      .filter((fact) => this.equals(figure, fact) && this.measures(figure, fact))
      .reverse()
      .slice(0, 50)
      .sort((a, b) => this.fit(b) - this.fit(a));
  }

  /** Whether the text gives a size or a place other than the one that a fact's call asked about. */
  isElsewhere({ thing, stock }: Fact): boolean {
    const { tokens, world } = this.scene;
    const line = [...lineOf(thing)];
    const asked = line.flatMap(({ facts }) => facts.filter(({ isArgument }) => isArgument));
    return tokens.some((token, index) => {
      const before = tokens[index - 1];
      if (index === this.at || token.names || line.some(({ traits }) => traits.has(token.key))) return false;
      const isPlace =
        stock &&
        before?.written === 'in' &&
        isPlainWord(token) &&
        isCapitalised(token) &&
        !world.vocabulary.has(token.key);
      return (
        isPlace ||
        (/^[A-Z\d]{1,4}$/.test(token.text) &&
          token.text !== 'I' &&
          asked.some(({ words, figure }) => figure?.dimension !== 'id' && words.has(before?.key ?? '')))
      );
    });
  }

  /** Whether a fact is that of a named thing, while the text names another of its kind, or none of several. */
  isAnothers({ thing, field, words }: Fact): boolean {
    const { scope, scene } = this;
    const owner = [...lineOf(thing)].find(({ name, isProduct }) => name || isProduct);
    if (!owner || scope.mentions(thing, false, true)) return false;
    const isPriced = (other: Thing): boolean =>
      words.has('#price') && other.facts.some((fact) => fact.words.has('#price')) && !this.says('#total');
    const isPeer = (other: Thing): boolean =>
      (other.id ?? other) !== (owner.id ?? owner) &&
      (owner.isProduct
        ? !!other.isProduct
        : !!other.name &&
          other.name !== owner.name &&
          (isPriced(other) || (other.source.tool === owner.source.tool && `${other.list}` === `${owner.list}`)));
    if (scope.naming)
      return (
        (owner.isProduct || scope.naming.reach === 'own' || (!scope.mentions(thing) && this.says('#price'))) &&
        scope.things.some(isPeer)
      );
    return (
      !!owner.isProduct &&
      !has(scene.tokens, 'all') &&
      scene.world.byField.get(field)!.some((other) => isPeer(other.thing))
    );
  }
}
