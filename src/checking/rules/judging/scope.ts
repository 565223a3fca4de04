import { type Fact, lineOf, type Thing, treeOf } from '../evidence/things.js';
import { type Block, tokensIn } from '../reading/outline.js';
import { has, is, isCapitalised, isPlainWord, isState, isUnspaced, type Token } from '../reading/token.js';
import { type Scene, stepFrom } from './scene.js';

/** Words that may tell which thing is meant. Those that are `own` are in the same sentence or row. */
interface Tier {
  readonly tokens: readonly Token[];
  readonly reach: 'own' | 'above' | 'before';
}

const isName = (token?: Token): boolean => !!token?.names;

const asides = new WeakMap<readonly Token[], Set<number>>();

/** A name in "lighter than the Ridge" is not what the text goes on about. */
function isAside(tokens: readonly Token[], at: number): boolean {
  if (!asides.has(tokens)) {
    const places = new Set<number>();
    tokens.forEach((token, index) => {
      const before = isName(token) ? stepFrom(tokens, index, -1, 'the') : -1;
      const isOpened = is(tokens[before], 'unlike') && !is(tokens[before - 1], 'you', 'may');
      if (isOpened || (is(tokens[before], 'and') && places.has(before - 1) && !is(tokens[index + 1], 'be')))
        places.add(index);
    });
    asides.set(tokens, places);
  }
  return asides.get(tokens)!.has(at);
}

const withoutAsides = (tokens: readonly Token[]): Token[] => tokens.filter((_, at) => !isAside(tokens, at));

/** The id that follows a figure which opens its brackets, as in "($253.98, item 1573)". */
function idsBeside(tokens: readonly Token[], at: number): Token[] {
  const end = tokens.findIndex(
    ({ text, figure, names }, index) => index > at && (/[()（）;]/.test(text) || (figure && !names)),
  );
  const isEnclosed = /[(（]/.test(tokens[at - 1]?.text ?? '') && /[)）]/.test(tokens[end]?.text ?? '');
  return isEnclosed ? tokens.slice(at + 1, end).filter(({ figure }) => figure) : [];
}

/** Which things a place in a sentence is about. */
export class Scope {
  readonly #scene: Scene;
  readonly #tiers: Tier[];
  /** The nearest words that name something. */
  readonly naming?: Tier;
  /** It is about something that the evidence does not have. */
  readonly isForeign: boolean;

  /** With `name`, it is about that, whatever else the sentence names. */
  constructor(scene: Scene, at: number, name?: Token) {
    this.#scene = scene;
    const { sentence, tokens, before, talk } = scene;
    const { block } = sentence;
    const own = this.#ownTiers(at).map((tier) => (name ? tier.filter((token) => !isName(token)) : tier));
    if (name) own.unshift([name]);
    if (block.row) {
      const place = block.row.indexOf(block);
      const left = block.row.slice(0, place).reverse().map(tokensIn);
      own.push(...left, tokensIn(block.header), block.row.slice(place + 1).flatMap(tokensIn));
    }
    const above = new Set<Block>();
    for (let { parent } = block; parent; parent = parent.parent) above.add(parent);
    const earlier = before.filter(
      (other) =>
        !other.block.row &&
        (other.block === block || above.has(other.block) || other.tokens.some(isName) || !other.block.parent),
    );
    // A heading or an item that names something holds for all under it, whatever else is named there.
    const headed = [...above].some(
      (parent) => parent.kind !== 'text' && tokensIn(parent).some(({ type }) => type === 'name'),
    );
    const outer = earlier.map(({ block: other, tokens }): Tier => ({
      tokens: withoutAsides(tokens),
      reach: other === block || above.has(other) ? 'above' : 'before',
    }));
    for (const parent of above)
      if (!earlier.some((other) => other.block === parent)) outer.push({ tokens: tokensIn(parent), reach: 'above' });
    this.#tiers = [
      ...own.map((tokens): Tier => ({ tokens, reach: 'own' })),
      ...outer.filter(({ reach }) => !headed || reach === 'above'),
    ];
    const isUnnamed = !this.#tiers.some((tier) => tier.tokens.some(isName));
    if (isUnnamed) this.#tiers.push({ tokens: talk.asked()[0] ?? [], reach: 'before' });
    this.naming = this.#tiers.find((tier) => tier.tokens.some(isName));
    scene.spend(this.#tiers.reduce((steps, tier) => steps + 4 * tier.tokens.length, 40 * tokens.length));

    // The nearest sentence with a subject decides, be that known or not.
    const sentences = [
      tokens,
      ...(block.row ? [tokensIn(block.row[0]), tokensIn(block.header)] : []),
      ...(own.flat().some(isName) ? [] : outer.map((tier) => tier.tokens)),
    ];
    const deciding = sentences.find(
      (words) => words.some(isName) || this.#namesStranger(words, words === tokens ? at : words.length),
    );
    const asksOfStranger =
      isUnnamed &&
      !this.naming &&
      !talk.hasResults &&
      (talk.asked()[0] ?? []).some(
        (_, index, words) =>
          index > 0 &&
          this.#isUnknown(words[index]) &&
          (isCapitalised(words[index]) || (is(words[index - 1], 'the') && words[index + 1]?.text === '?')),
      );
    this.isForeign = deciding
      ? this.#namesStranger(deciding, deciding === tokens ? at : deciding.length)
      : asksOfStranger;
  }

  /** The things with the nearest name. */
  get things(): Thing[] {
    const names = this.naming?.tokens.filter(isName) ?? [];
    return [...new Set(names.flatMap((name) => [...this.#scene.world.names.thingsOf(name)]))];
  }

  /** The live facts of those things, and of all that is inside them. */
  get facts(): Fact[] {
    const facts = [...new Set(this.things.flatMap(treeOf))].flatMap((thing) => this.#scene.world.factsOf(thing));
    return this.#scene.spend(facts.length) ? facts : [];
  }

  /** Whether any words in reach name a thing or what it is in: by its own name with `itself`, and just the nearest with `nearest`. */
  mentions(thing: Thing, itself = false, nearest = false): boolean {
    const tiers = nearest ? this.#tiers.filter((tier) => tier === this.naming) : this.#tiers;
    return tiers.some(({ tokens }) =>
      tokens.some(
        (token) =>
          isName(token) && (itself ? this.#scene.world.names.thingsOf(token).has(thing) : this.#fits(token, thing)),
      ),
    );
  }

  /** Of the same field of several things, those that the words fit best. */
  select(given: readonly Fact[]): readonly Fact[] {
    let [facts, isNamed] = [given, false];
    const ownNames = this.naming?.reach === 'own' ? this.naming.tokens.filter(isName) : [];
    const isOfOwnName = ({ thing }: Fact): boolean => ownNames.some((name) => this.#fits(name, thing));
    for (const { tokens: all, reach } of this.#tiers) {
      // "Will be processed" does not point to the orders whose status is "processed".
      const tokens = all.filter(
        (token) => isName(token) || (this.#scene.world.traits.has(token.key) && !isState(token)),
      );
      if (!tokens.length) continue;
      if (facts.length < 2 && isNamed) break;
      if (isNamed && reach === 'before') continue;
      if (!this.#scene.spend(3 * facts.length * tokens.length)) return [];
      const names = tokens.filter(isName);
      const named = facts.filter(({ thing }) => names.some((name) => this.#fits(name, thing)));
      if (isNamed && this.#turnsAway) break;
      // An order's id names all its lines, and leaves open which of them is meant.
      const isClose = (thing: Thing): boolean =>
        [...lineOf(thing)].some(
          (own) => (own === thing || own.name) && names.some((name) => this.#scene.world.names.thingsOf(name).has(own)),
        );
      if (named.length) [facts, isNamed] = [named, isNamed || named.some(({ thing }) => isClose(thing))];
      else if (reach === 'before' || (isNamed && reach !== 'own')) continue;
      // A trait tells which of the things that the sentence names is meant, and does not overrule the name.
      const fitting = this.#bestFitting(facts, tokens);
      if (names.length || fitting.some(isOfOwnName) || !facts.some(isOfOwnName)) facts = fitting;
    }
    return facts;
  }

  /** Leaves out each fact for which another fits all the same words, and more. */
  #bestFitting(facts: readonly Fact[], tokens: readonly Token[]): Fact[] {
    const clues = tokens.filter((token) => facts.some(({ thing }) => this.#fits(token, thing))).slice(-30);
    const masks = facts.map(({ thing }) =>
      clues.reduce((mask, clue, bit) => mask | (+this.#fits(clue, thing) << bit), 0),
    );
    const distinct = [...new Set(masks)];
    return facts.filter((_, at) => !distinct.some((other) => other !== masks[at] && (other | masks[at]!) === other));
  }

  /** The best kind of word by which the stretch since the last figure points to one of these facts. */
  clueTo(facts: readonly Fact[]): 'id' | 'trait' | 'name' | undefined {
    const clues = this.#tiers
      .slice(0, 2)
      .flatMap(({ tokens }) => tokens)
      .filter((token) => facts.some(({ thing }) => this.#fits(token, thing)));
    const isOwn = (token: Token): boolean =>
      facts.some(({ thing }) => this.#scene.world.names.thingsOf(token).has(thing));
    return clues.some((token) => token.figure && isOwn(token))
      ? 'id'
      : clues.filter((token) => !isName(token)).length > 1
        ? 'trait'
        : clues.length
          ? 'name'
          : undefined;
  }

  /** Words such as "new" and "instead" turn from what was named before to something like it. */
  get #turnsAway(): boolean {
    return has(this.#scene.tokens, 'versus', 'comparative', 'superlative', 'available');
  }

  #fits(token: Token, thing: Thing): boolean {
    const named = token.names && this.#scene.world.names.thingsOf(token);
    for (let own: Thing | undefined = thing; own; own = own.parent)
      if (named ? named.has(own) : own.traits.has(token.key)) return true;
    return false;
  }

  /** What is joined on after the place, then what stands before it name by name, then the rest of the sentence. */
  #ownTiers(at: number): Token[][] {
    const { tokens } = this.#scene;
    const dimension = tokens[at]!.figure?.dimension;
    const isRival = (token: Token): boolean =>
      !!token.figure && !token.names && token.figure.dimension === dimension && dimension !== '';
    const attached: Token[] = [];
    const next = tokens[at + 1];
    const isAttached =
      next &&
      (next.type === 'name' ||
        is(next, 'for') ||
        /^(in|at)$/.test(next.written) ||
        (/[(（]/.test(next.text) && !tokens.slice(0, at).some(isName)));
    for (let index = at + 1; isAttached && index < tokens.length; index++) {
      const token = tokens[index]!;
      if (isRival(token) || token.clause > next.clause || is(token, 'unlike', 'with', 'to', 'versus', 'or')) break;
      attached.push(token);
    }
    attached.push(...idsBeside(tokens, at));
    const tiers: Token[][] = [attached, []];
    let name: Token | undefined;
    for (let index = at - 1; index >= 0; index--) {
      const token = tokens[index]!;
      if (
        isName(token) &&
        isAside(tokens, index) &&
        !is(tokens[index + 1], 'which') &&
        !is(tokens[index + 2], 'which') &&
        tokens[index + 1]?.text !== '('
      )
        continue;
      const isOther = isName(token) && tiers.at(-1)!.some((other) => isName(other) && other.type === token.type);
      if (isOther || isRival(token)) tiers.push([]);
      if (token.type === 'name') name = token;
      tiers.at(-1)!.push(token);
    }
    const rest = withoutAsides(tokens).filter(({ start }) => start > tokens[at]!.start);
    // Where an amount goes to, or is paid with, is not what it is the amount of.
    const isPast = (token: Token, index: number): boolean =>
      (dimension === 'money' && (token.written === 'to' || token.written === 'via')) ||
      (token.type === 'name' && rest.slice(0, index).some(({ type }) => type === 'name'));
    const second = rest.findIndex(isPast);
    return [...tiers, name ? [] : rest.slice(0, second < 0 ? undefined : second)];
  }

  #isUnknown(token?: Token): boolean {
    return isPlainWord(token) && !this.#scene.world.vocabulary.has(token!.key);
  }

  /** Whether the subject before a place is one that the evidence lacks: "the Summit", "the leather Metro", "the Metro strap". */
  #namesStranger(tokens: readonly Token[], at: number): boolean {
    const unknown = (index: number): boolean => this.#isUnknown(tokens[index]);
    const isVerb = (index: number): boolean =>
      is(tokens[index], 'be', 'link', '#price', '#weight', '#capacity', 'estimate') &&
      (isUnspaced(tokens[index]) ||
        !/^(price|weight|capacity|cost|fee|rate|amount|fare)$/.test(tokens[index]!.written));
    const last = tokens.findLastIndex((token, index) => index < at && isName(token) && !isAside(tokens, index));
    for (let index = last + 1; index < at; index++) {
      if (!unknown(index) || !isCapitalised(tokens[index]) || tokens[index]!.text.length < 3) continue;
      const isSubject =
        (is(tokens[index - 1], 'the') ||
          (!index && !this.#scene.world.lexicon.hasDecimalComma && last < 0 && is(tokens[1], '#price', '#weight'))) &&
        (isVerb(index + 1) || isCapitalised(tokens[index + 1]));
      const isLabel =
        !index &&
        this.#scene.world.sources.some(({ things }) => things[0]?.isProduct) &&
        tokens
          .slice(0, 3)
          .every(
            (token, place, words) =>
              isCapitalised(token) || words.slice(0, place + 1).some(({ type }) => type === 'sign'),
          ) &&
        (tokens.length < 3 || tokens.slice(1, 4).some(({ text }) => /^[:：—–-]$/.test(text)));
      if ((isSubject && !this.#scene.world.lexicon.hasDecimalComma) || isLabel) return true;
    }
    const name = tokens[last];
    if (name?.type !== 'name') return false;
    const isProduct = [...this.#scene.world.names.thingsOf(name)].some((thing) => thing.isProduct);
    let end = last + 1;
    if (/^(in|with|的)$/.test(tokens[end]?.written ?? '')) end = stepFrom(tokens, end, 1, 'the', '#size');
    const from = end;
    const isModel = (token?: Token): boolean =>
      !!token &&
      !token.names &&
      (isCapitalised(token) || /^(\d|\+)$/.test(token.text)) &&
      !is(token, 'the', 'we', '#price', '#weight');
    // "The Metro Plus" and "the Mini Metro" are other products.
    if (
      isProduct &&
      ((isModel(tokens[last + 1]) && last + 1 < at && isVerb(last + 2)) ||
        (isModel(tokens[last - 1]) && is(tokens[last - 2], 'the') && unknown(last - 1)))
    )
      return true;
    while (end < from + 3 && unknown(end) && !/(ly|s|..ed)$/.test(tokens[end]!.written)) end++;
    const hasSuffix =
      end > from &&
      (isProduct || isCapitalised(tokens[from]) || from > last + 1) &&
      isVerb(stepFrom(tokens, end - 1, 1));
    if (isProduct && is(tokens[last - 2], 'of') && tokens[last - 3]?.written === 'version' && unknown(last - 4))
      return true;
    const hasPrefix =
      unknown(last - 1) &&
      (isUnspaced(name)
        ? !!name.isPart && unknown(last - 2)
        : name.isPart
          ? isCapitalised(tokens[last - 1]) && last > 1
          : is(tokens[last - 2], 'the') &&
            isVerb(last + 1) &&
            isCapitalised(name) &&
            tokens[last - 2]!.written !== 'your');
    return hasSuffix || hasPrefix;
  }
}

/** The names that are the subject of a place together, as in "the Metro and the Ridge are". */
export function subjectsAt({ tokens }: Scene, at: number): Token[] {
  const last = tokens.findLastIndex((token, index) => index < at && isName(token) && !isAside(tokens, index));
  const names: Token[] = [];
  for (let index = last; isName(tokens[index]) && names.length < 10;) {
    names.unshift(tokens[index]!);
    const link = stepFrom(tokens, index, -1, 'the');
    const isJoined =
      is(tokens[link], 'and') || tokens[link]?.written === 'nor' || (tokens[link]?.text === ',' && names.length > 1);
    index = isJoined ? link - (tokens[link - 1]?.text === ',' ? 2 : 1) : -1;
    if (isName(tokens[index]) && isAside(tokens, index)) break;
  }
  return names;
}
