import { type Fact, lineOf, perOf, type Thing } from '../evidence/things.js';
import { addCues, CLOSE, type Company, companyOf } from '../reading/company.js';
import { isSameDay } from '../reading/days.js';
import { tokensIn } from '../reading/outline.js';
import { cuesOf, type Figure, has, is, isCapitalised, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { clauseAt, follows, type Scene, stepFrom } from './scene.js';
import { Scope } from './scope.js';

export type Bound = 'under' | 'over' | 'atMost' | 'atLeast' | 'about';

const BOUNDS = ['under', 'over', 'atMost', 'atLeast', 'about'] as const;

/** An amount that is said to be one of these is not a thing's price. */
const OTHER_AMOUNTS = ['#shipping', '#discount', '#tax', '#deposit', '#difference'];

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
    for (const [cue, weight] of this.company)
      if (
        cue[0] !== '#' &&
        cues.indexOf(cue) !== cues.lastIndexOf(cue) &&
        cues.lastIndexOf(cue) - cues.indexOf(cue) > 1
      )
        this.company.set(cue, weight * 0.75);
    addCues(this.company, [...tokensIn(header), ...tokensIn(row?.[0]).filter(({ type }) => type !== 'name')], 2.5);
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
    const share = (own: Fact | undefined, cue: string): number =>
      !own
        ? 0
        : own.words.has(cue) ||
            (byTraits && other?.thing !== fact.thing && own.thing.parent && own.thing.traits.has(cue))
          ? 1
          : own.context.has(cue)
            ? own.isProse
              ? 0.4
              : 0.6
            : 0;
    let sum = 0;
    this.scene.spend(this.company.size + 2);
    for (const [cue, weight] of this.company) sum += weight * Math.max(share(fact, cue) - share(other, cue), 0);
    return sum;
  }

  /** Whether the words speak of `rival` rather than of `fact`. */
  prefers(rival: Fact, fact: Fact): boolean {
    const [pro, con] = [this.fit(rival, fact), this.fit(fact, rival, true)];
    if (
      pro >
      con +
        (fact.figure?.dimension === '' && !fact.thing.isProduct
          ? 1.9
          : fact.thing.isProduct && fact.isProse
            ? 0.2
            : 0.5)
    )
      return true;
    if (con > 0.4 || rival.thing !== fact.thing) return false;
    if (fact.words.has('#former')) return !rival.words.has('#former') && rival.words.has('#price');
    // "Price" is not the "member price", unless a word that is not understood may say so.
    const isPlainer = rival.words.size < fact.words.size && [...rival.words].every((word) => fact.words.has(word));
    return (
      isPlainer &&
      this.fit(rival) >= (fact.isProse ? 0.5 : CLOSE) &&
      ![...this.company].some(
        ([cue, weight]) =>
          weight > 2.7 &&
          cue[0] !== '#' &&
          !this.scene.world.vocabulary.has(cue) &&
          !this.scene.world.lexicon.topics.has(cue) &&
          !this.scene.world.lexicon.senses.has(cue),
      )
    );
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
    const facts = this.scope.select(all).filter((fact) => !this.#isAnothers(fact));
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

  /** The fact that supports a figure. */
  find(figure: Figure): Fact | undefined {
    const { world } = this.scene;
    const pool = (figure.dimension ? [figure.dimension, ''] : [...world.byDimension.keys()]).flatMap((dimension) =>
      dimension === 'id' ? [] : (world.byDimension.get(dimension) ?? []),
    );
    if (!this.scene.spend(5 * pool.length)) return;
    const found = pool
      .filter((fact) => this.equals(figure, fact) && this.measures(figure, fact))
      .reverse()
      .slice(0, 50);
    return found
      .sort((a, b) => this.fit(b) - this.fit(a))
      .find((fact) => this.scene.spend(50 + this.scene.tokens.length * 20) && this.#isMeant(figure, fact));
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

  #isMeant(figure: Figure, fact: Fact): boolean {
    const { world, tokens } = this.scene;
    const { scope } = this;
    const { thing } = fact;
    if (world.replaced.has(fact) && !this.company.has('#former') && !has(tokens, 'was')) return false;
    const isNamed = [...lineOf(thing)].some(({ name, isProduct }) => name || isProduct);
    if ((scope.isForeign && isNamed) || this.#isQualified(figure, fact)) return false;

    const isRival = (other: Fact): boolean =>
      !(other.isProse && other.thing.name?.includes(`${other.value}`)) &&
      !!other.figure &&
      (other.figure.dimension === fact.figure!.dimension || other.figure.dimension === figure.dimension) &&
      !world.replaced.has(other) &&
      this.measures(figure, other) &&
      !this.equals(figure, other) &&
      !(other.figure.edge && fact.figure!.edge && other.field === fact.field && figure.edge !== other.figure.edge);
    const alike = world.byField
      .get(fact.field)!
      .filter((other) => other === fact || (other.figure && !other.isArgument && !world.replaced.has(other)));
    const isSpread =
      figure.edge &&
      (scope.naming?.reach !== 'own' || new Set(scope.things.map(({ name }) => name).filter(Boolean)).size > 1);
    if (
      !isSpread &&
      (this.#isAnothers(fact) || !scope.select(alike).includes(fact)) &&
      !this.#isContrasted(fact, alike)
    )
      return false;

    // Two subjects with one name are not told apart.
    if (
      'facts' in thing.source.entry &&
      !fact.isProse &&
      !isSpread &&
      !has(tokens, 'and') &&
      scope
        .select(alike)
        .some(
          (other) =>
            other.thing !== thing &&
            other.thing.name === thing.name &&
            (!thing.id || other.thing.id !== thing.id) &&
            isRival(other),
        )
    )
      return false;
    const named = scope.facts;
    const isOwn = named.includes(fact) || scope.things.some((own) => [...lineOf(own)].includes(thing));
    const rivals = [
      ...new Set([
        ...(isOwn || scope.naming?.reach === 'own' ? named : []),
        ...[...lineOf(thing)].flatMap(({ facts }) => facts),
      ]),
    ].filter(isRival);
    const isTerm =
      [tokens[this.at - 1], tokens[this.at + 1]].some((token) => token?.text === '+') &&
      tokens.some(({ text }) => text === '=');
    if (
      !this.scene.spend(rivals.length * this.company.size) ||
      (!isTerm && rivals.some((rival) => this.prefers(rival, fact)))
    )
      return false;
    // What belongs to nothing that is named needs words of its own, where what is named has such a figure itself.
    const isElsewhere =
      !isOwn &&
      !isSpread &&
      scope.naming?.reach === 'own' &&
      named.some((other) => isRival(other) && other.figure!.size === fact.figure!.size) &&
      !scope.mentions(thing);
    return !isElsewhere || !fact.field || named.filter(isRival).every((rival) => this.fit(fact, rival) >= 0.5);
  }

  /** Whether a fact is that of a named thing, while the text names another of its kind, or none of several. */
  #isAnothers({ thing, field, words }: Fact): boolean {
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

  /** In "$269 (yours was $272)", the second figure is of something that was named before, or is its like. */
  #isContrasted(fact: Fact, alike: readonly Fact[]): boolean {
    const { tokens, shown } = this.scene;
    const meant = this.scope.select(alike);
    if (meant.includes(fact)) return false;
    const isShown = meant.some((other) => shown.slice(-3).some(({ facts }) => facts[0]?.thing === other.thing));
    const nameOf = (thing: Thing): string | undefined => [...lineOf(thing)].find(({ name }) => name)?.name;
    const isKin = !!nameOf(fact.thing) && meant.some(({ thing }) => nameOf(thing) === nameOf(fact.thing));
    const turns =
      has(clauseAt(tokens, this.at), 'versus', '#former', 'than') || /^(→|to)$/.test(tokens[this.at - 1]?.text ?? '');
    const clue = this.scope.clueTo(meant);
    // A value such as "750 ml" itself says which of its kind is meant.
    if (fact.tokens && fact.figure!.dimension !== 'money' && !fact.thing.isProduct && isKin)
      return clue !== 'id' || turns || has(tokens, '#is exchanged', '#is changed', 'not');
    if (clue === 'id' || clue === 'trait' || !(isShown || turns)) return false;
    const isNamed =
      this.scope.mentions(fact.thing, true) ||
      this.scene.talk.said().some(({ facts }) => facts[0]?.thing === fact.thing);
    return isKin ? isNamed && (turns || !has(tokens, 'it')) : !clue && turns && isShown && isNamed;
  }

  /** Whether the words make something else of the figure: a denial, a discount, a former price, a rate. */
  #isQualified(figure: Figure, fact: Fact): boolean {
    const { tokens } = this.scene;
    const { at } = this;
    const before = stepFrom(tokens, at, -1, '#price', '#weight', 'be');
    const knows = (cue: string): boolean => fact.words.has(cue) || fact.context.has(cue);
    if (
      is(tokens[before], 'not') ||
      tokens.some((token, index) => index < at && is(token, 'not') && tokens[index + 1]?.written === 'true') ||
      (is(tokens[at - 1], 'not') && tokens[at - 1]!.written !== 'no')
    )
      return true;
    const isPrice = figure.dimension === 'money' && fact.words.has('#price') && !fact.isProse && !!fact.thing.name;
    const word = (token?: Token): boolean => token?.type === 'word';
    const own = [tokens[at + 1], ...clauseAt(tokens, at).filter(({ start }) => start < tokens[at]!.start)].filter(
      word,
    ) as Token[];
    if (
      isPrice &&
      OTHER_AMOUNTS.some((cue) => this.says(cue) && has(own, cue as '#tax') && !knows(cue)) &&
      !has(own, 'with', 'if')
    )
      return true;
    if (this.isElsewhere(fact)) return true;
    if (!fact.thing.isProduct) return false;
    // "It has no 3.5 mm jack" is true only where the label's own value says no.
    const isLacking = fact.thing.facts.some(({ flag, label }) => flag === false && label === fact.label);
    if (
      follows(tokens, at, 'not') !== isLacking &&
      !has(tokens, 'superlative') &&
      !(isLacking && has(tokens, 'not', 'lacks')) &&
      tokens.slice(0, at).findLast((token) => is(token, 'not'))?.written !== 'non'
    )
      return true;
    if (fact.isProse) return false;

    const per = tokens
      .map((_, index) =>
        index > at && tokens[index]!.clause === tokens[at]!.clause ? perOf(tokens, index) : undefined,
      )
      .find((key) => key && (fact.per || (!/^\d/.test(key) && !knows(key))));
    if (
      per !== fact.per &&
      !(
        fact.per &&
        tokensIn(this.scene.sentence.block.header)
          .concat(tokens.slice(0, at))
          .some(({ key }) => key === fact.per)
      )
    )
      return true;
    if (has(tokens.slice(Math.max(at - 3, 0), at), 'was') && !knows('#former') && !figure.day) return true;
    // A part is not the whole, as in "its strap weighs", and 会员价 is not the price.
    const verb = stepFrom(tokens, at, -1, 'be', 'about', 'under', 'over');
    const part = is(tokens[verb], '#weight', '#price') ? tokens[verb - 1] : undefined;
    if (
      isPlainWord(part) &&
      !knows(part!.key) &&
      ![...fact.words].some((cue) => cue.includes(part!.key)) &&
      (isUnspaced(part)
        ? tokens.slice(0, verb).some(({ names }, index) => names && index >= verb - 4)
        : (this.scene.world.vocabulary.has(part!.key) &&
            !fact.thing.names.some((name) => name.includes(part!.key)) &&
            !is(tokens[verb - 2], 'filler')) ||
          tokens[verb - 2]?.written === 'its')
    )
      return true;
    // What a bag "carries" is not its weight.
    const lead = tokens[stepFrom(tokens, at, -1, 'for', 'to')];
    const isLed =
      (lead?.type === 'word' &&
        lead.cues.length > 0 &&
        !isUnspaced(lead) &&
        !lead.cues.includes(TOPICS[figure.dimension]!)) ||
      tokens[at - 1]?.written === 'for';
    if (isLed && figure.dimension === 'g' && this.fit(fact) < 1) return true;
    const noun = tokens[at + 2];
    const isOfOther = /^(of|in)$/.test(tokens[at + 1]?.written ?? '') && isPlainWord(noun) && !knows(noun!.key);
    return (
      (isOfOther &&
        !this.says(...[...fact.words].filter((cue) => cue[0] === '#' && cue !== '#price' && cue !== '#capacity'))) ||
      ((this.bound === 'under' || this.bound === 'over') && !fact.words.has('#shipping'))
    );
  }
}
