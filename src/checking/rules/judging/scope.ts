/** Which things a place in a text is about: those that the nearest words name, or tell from their like. */
import type { Block } from '../reading/outline.js';
import {
  beside,
  has,
  is,
  isCapitalised,
  isName,
  isPlain,
  isUnspaced,
  leadOf,
  restOf,
  statesOf,
} from '../reading/words.js';
import type { Thing, Token } from '../shapes.js';
import type { Scene } from './scene.js';

/** Words that may tell which thing is meant: in the `own` sentence or row, in a line `above`, or just `before`. */
export interface Tier {
  readonly clues: readonly Token[];
  readonly reach: 'own' | 'above' | 'before';
  /** No other figure of the same kind stands between these words and the place. */
  readonly isFresh: boolean;
}

/** A name in "lighter than the Ridge" is not what the text goes on about. */
export function isAside(token: Token): boolean {
  const link = token.things && beside(token, 'prev', 'the');
  // "…compared with 860 g for the Ridge".
  if (is(link, 'for') && link!.prev?.figure) return is(link!.prev.prev, 'than');
  if (is(link, 'and') && !is(token.next, 'be') && link!.prev) return isAside(link!.prev);
  return is(link, 'unlike') && !is(link!.prev, 'you', 'may');
}

/** The names that are the subject of a place together, as in "the Metro and the Ridge are". */
export function subjectsOf(token: Token): Token[] {
  const names: Token[] = [];
  let name = leadOf(token, Infinity).findLast((other) => other.things && !isAside(other));
  while (name?.things && !isAside(name) && names.length < 10) {
    names.unshift(name);
    const link = beside(name, 'prev', 'the');
    const isJoined = is(link, 'and') || link?.word === 'nor' || (is(link, 'comma') && names.length > 1);
    name = isJoined ? beside(link!, 'prev', 'comma') : undefined;
  }
  return names;
}

export const kindOf = ({ line }: Thing): string | undefined => line.find(({ name }) => name)?.name;

/** Whether two things go by one name, as the variants of a product and the order's line for it do. */
export const areKin = (a: Thing, b: Thing): boolean => !!kindOf(a) && kindOf(a) === kindOf(b);

export const treeOf = (thing: Thing): Thing[] => [thing, ...thing.children.flatMap(treeOf)];

/** Whether a word names or describes a thing, or what it is in. */
export const fits = ({ things, key }: Token, { line }: Thing): boolean =>
  line.some((own) => (things ? things.has(own) : own.traits.has(key)));

/** The words that are joined on after a figure, as in "$59 for the Metro" and "($59, item 1573)". */
function attachedTo(token: Token, isRival: (other: Token) => boolean): Token[] {
  const { prev, next } = token;
  const isInBrackets = is(prev, 'open') && is(next, 'comma');
  const opens =
    is(next, 'open') &&
    (!leadOf(token, Infinity).some(isName) || (isName(next!.next) && is(next!.next!.next, 'close')));
  if (
    !isInBrackets &&
    !opens &&
    next?.type !== 'name' &&
    !is(next, 'for') &&
    !/^(in|at|from|的)$/.test(`${next?.word}`)
  )
    return [];
  const rest = restOf(token);
  const ends = (other: Token): boolean =>
    isInBrackets || opens
      ? is(other, 'close', 'stop')
      : other.clause !== next!.clause || is(other, 'unlike', 'with', 'to', 'versus', 'or');
  const end = rest.findIndex((other) => isRival(other) || ends(other));
  return end < 0 ? rest : rest.slice(0, end);
}

export class Scope {
  /** The nearest first. */
  readonly tiers: Tier[] = [];
  /** The nearest that names something, and the things that it names. */
  readonly naming?: Tier;
  readonly things: Thing[];
  /** It is about something that the evidence does not have. */
  readonly isForeign: boolean;

  /** With `name`, it is about that, whatever else the sentence names. */
  constructor(
    readonly scene: Scene,
    readonly token: Token,
    name?: Token,
  ) {
    const { world, sentence, before, talk } = scene;
    const { block } = sentence;
    const dimension = token.figure?.dimension;
    const isRival = ({ figure, things }: Token): boolean => !!dimension && figure?.dimension === dimension && !things;
    let isFresh = true;
    const isExplained = (word: Token): boolean =>
      is(beside(word, 'next', 'comma'), 'which', 'open') && !has(leadOf(token, token.at - word.at), 'close');
    const add = (words: readonly Token[], reach: Tier['reach']): void => {
      // "Will be processed" does not point to the orders whose status is "processed".
      const clues = words.filter((word) =>
        word.things
          ? word === name || (!name && (!isAside(word) || isExplained(word)))
          : reach !== 'before' &&
            word !== token &&
            !word.figure?.isSpelled &&
            world.traits.has(word.key) &&
            !statesOf([word]).length,
      );
      scene.spend(words.length);
      if (clues.length)
        this.tiers.push({ clues, reach, isFresh: isFresh && (reach === 'own' || !words.some(isRival)) });
    };

    add(name ? [name] : [], 'own');
    add(attachedTo(token, isRival), 'own');
    let stretch: Token[] = [];
    for (const other of leadOf(token, Infinity).reverse()) {
      const isNext =
        other.things && other.next!.text !== '+' && stretch.some(({ things, type }) => things && type === other.type);
      if (isRival(other) || isNext) {
        // In "$55 for one shirt and $40", the shirt is the first figure's.
        isFresh &&= !(isRival(other) && is(other.next, 'for'));
        add(stretch, 'own');
        [stretch, isFresh] = [[], isFresh && !isRival(other)];
      }
      stretch.push(other);
    }
    add(stretch, 'own');
    // Where an amount goes to, or is paid with, is not what it is the amount of.
    const rest = restOf(token);
    const subject = rest.find((other) => other.type === 'name' && !isAside(other));
    const end = rest.findIndex(
      (other) =>
        (dimension === 'money' && /^(to|via)$/.test(other.word)) ||
        (!subject && isRival(other)) ||
        (is(other, 'and', 'but') &&
          (is(other.next, 'we', 'it', 'you') || (has(other.clause, 'be') && other.clause.some(isRival)))) ||
        (other.type === 'name' && other.at > (subject?.at ?? Infinity)),
    );
    // An amount alone in brackets, as in "laptop ($999) + dock", belongs to what is before it.
    const isNote = dimension === 'money' && is(token.prev, 'open') && is(token.next, 'close');
    if (!isNote && !leadOf(token, Infinity).some((other) => other.type === 'name' && !isAside(other)))
      add(end < 0 ? rest : rest.slice(0, end), 'own');

    const place = block.row?.indexOf(block) ?? 0;
    const cells = block.row
      ? [...block.row.slice(0, place).reverse(), block.header, ...block.row.slice(place + 1)]
      : [];
    for (const cell of cells) add(cell?.tokens ?? [], 'own');
    const above = new Set<Block>([block]);
    for (let { parent } = block; parent; parent = parent.parent) above.add(parent);
    // A heading or an item that names something holds for all under it, but for lines such as "Item: 1573".
    const isHeaded = [...above].some(
      (own) => own !== block && own.kind !== 'text' && own.tokens.some(({ type }) => type === 'name'),
    );
    const earlier = before.filter((other) => !other.block.row);
    for (const { block: other, tokens } of earlier) {
      const isField =
        other.parent === block.parent &&
        other.kind === 'item' &&
        tokens.some(({ things, prev, figure }) => things && (figure || is(prev, 'colon')));
      if (above.has(other) || isField) add(tokens, 'above');
      else if (!isHeaded) add(tokens, 'before');
      isFresh &&= !tokens.some(isRival);
    }
    for (const parent of above)
      if (parent !== block && !earlier.some((other) => other.block === parent)) add(parent.tokens, 'above');
    const question = talk.asked()[0] ?? [];
    if (!this.tiers.some(({ clues }) => clues.some(isName))) add(question, 'before');
    this.naming = this.tiers.find(({ clues }) => clues.some(isName));
    scene.spend(this.naming?.clues.reduce((sum, { things }) => sum + 5 * (things?.size ?? 0), 0) ?? 0);
    this.things = [...new Set(this.naming?.clues.flatMap(({ things }) => [...(things ?? [])]))];

    // The nearest sentence with a subject decides, be that known or not.
    const lines: (readonly Token[])[] = [leadOf(token, Infinity), ...cells.map((cell) => cell?.tokens ?? [])];
    if (this.naming?.reach !== 'own')
      lines.push(...earlier.filter((other) => !isHeaded || above.has(other.block)).map(({ tokens }) => tokens));
    const deciding = lines.find(
      (words) => words.some((word) => word.things && !isAside(word)) || this.#namesStranger(words),
    );
    const isAskedOf = (word: Token): boolean =>
      word.at > 0 && this.isUnknown(word) && (isCapitalised(word) || (is(word.prev, 'the') && is(word.next, 'ask')));
    this.isForeign = deciding
      ? this.#namesStranger(deciding)
      : !this.naming && !talk.hasResults && question.some(isAskedOf);
  }

  /** Whether its own sentence, or a line above it, names something. */
  get isNamed(): boolean {
    return !!this.naming && this.naming.reach !== 'before';
  }

  /** Whether any words in reach name a thing, or what it is in. */
  mentions(thing: Thing, tiers: readonly Tier[] = this.tiers): boolean {
    return tiers.some(({ clues }) => clues.some((clue) => clue.things && fits(clue, thing)));
  }

  /** The nearest word that points to `rival` rather than to `thing`, unless a nearer one points the other way. */
  pointerTo(rival: Thing, thing: Thing): [Token, Tier] | undefined {
    const isAlike = kindOf(rival) === kindOf(thing) || !kindOf(rival) || !kindOf(thing);
    // The id of one line does not name the next, though the call that gave both may have it too.
    const isOf = (clue: Token, one: Thing): boolean =>
      clue.figure && clue.things?.has(rival) && rival.line[1] === thing.line[1]
        ? clue.things.has(one)
        : fits(clue, one);
    for (const tier of rival === thing ? [] : this.tiers) {
      this.scene.spend(10 + tier.clues.length * 10);
      const telling = tier.clues.filter((clue) => (isAlike || clue.things) && isOf(clue, rival) !== isOf(clue, thing));
      const [theirs, own] = [rival, thing].map((one) => telling.filter((clue) => isOf(clue, one)));
      const name = theirs!.find(isName);
      // A trait overrules a name only between variants, as in "item 7001 for the black one".
      const isOverruled = name
        ? own!.some((clue) => clue.things || (areKin(rival, thing) && telling.indexOf(clue) < telling.indexOf(name)))
        : own!.length >= theirs!.length;
      const isNamed = (): boolean =>
        !areKin(rival, thing) &&
        this.tiers.some(
          ({ clues, reach }) =>
            reach !== 'before' && clues.some((clue) => clue.things && fits(clue, thing) && !fits(clue, rival)),
        );
      if (telling.length) return isOverruled || (!name && isNamed()) ? undefined : [name ?? theirs![0]!, tier];
    }
  }

  /** A word that neither the tables nor the evidence have. */
  isUnknown(token?: Token): boolean {
    return (
      isPlain(token) &&
      !token!.cues.some((cue) => this.scene.world.vocabulary.has(cue)) &&
      !this.scene.world.vocabulary.has(token!.key)
    );
  }

  /** Whether the last subject is one that the evidence lacks: "the Summit", "the leather Metro", "the Metro strap". */
  #namesStranger(words: readonly Token[]): boolean {
    const { hasProducts, lexicon } = this.scene.world;
    const isVerb = (token?: Token): boolean =>
      is(token, 'be', 'link', 'estimate', '#price', '#weight', '#capacity') &&
      !/^(price|weight|capacity|cost|fee|rate|amount|fare)$/.test(token!.word);
    const name = words.findLast((word) => word.things && !isAside(word));
    const isStranger = (word: Token): boolean => {
      const { prev, next, sentence } = word;
      if (!this.isUnknown(word) || !isCapitalised(word) || word.text.length < 3) return false;
      const isSubject = prev
        ? is(prev, 'the') && (isVerb(next) || isCapitalised(next))
        : is(next, '#price', '#weight') && isVerb(next);
      const label = sentence.slice(0, word.clause.length);
      // In German, each noun has a capital.
      return (
        (isSubject && !lexicon.hasDecimalComma) ||
        (!prev &&
          hasProducts &&
          label.every(isCapitalised) &&
          label.length < 4 &&
          !is(label.at(-1)!.next, 'comma', 'and'))
      );
    };
    if (words.some((word) => word.at > (name?.at ?? -1) && isStranger(word))) return true;
    if (name?.type !== 'name') return false;

    const { prev, next, isPart } = name;
    const isProduct = [...name.things!].some((thing) => thing.isProduct);
    const start = /^(in|with|的)$/.test(`${next?.word}`) ? beside(next!, 'next', 'the', '#size') : next;
    const isModel = (token?: Token): boolean =>
      isProduct &&
      token === next &&
      !token?.things &&
      (isCapitalised(token) || /^(\d|\+)$/.test(`${token?.text}`)) &&
      !isVerb(token);
    let end = start;
    while (end && end.at < start!.at + 3 && ((this.isUnknown(end) && !/(ly|s|..ed)$/.test(end.word)) || isModel(end)))
      end = end.next;
    const hasSuffix =
      end !== start &&
      // 学费 and 儿童价 are labels, and no things.
      (isProduct || isCapitalised(start) || (start !== next && end?.text.length !== 1)) &&
      !!end &&
      isVerb(beside(end.prev!, 'next'));
    const kind = prev && /^(version|model)$/.test(`${leadOf(name, 3)[0]?.word}`) ? leadOf(name, 4)[0] : prev;
    const isAfterArticle = is(kind?.prev, 'the') && kind!.prev!.word !== 'your' && isVerb(next) && isCapitalised(name);
    const hasPrefix = isUnspaced(name)
      ? isProduct && isPart && !/\w/.test(name.text) && this.isUnknown(prev?.prev)
      : isPart
        ? isCapitalised(prev) && prev!.at > 0
        : isAfterArticle;
    return hasSuffix || (!!hasPrefix && this.isUnknown(kind) && !has([kind!], 'filler'));
  }
}
