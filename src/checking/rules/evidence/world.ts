import { dayAt } from '../../../delivery/rules/calendar.js';
import type { Lexicon } from '../reading/lexicon.js';
import { has, type Token } from '../reading/token.js';
import { atomsOf, tokensOf } from '../reading/tokens.js';
import type { ToolEvidence } from '../types.js';
import { readDelivery } from './deliveries.js';
import { addTo, Names } from './names.js';
import { DELIVERY_TOOL } from './sources.js';
import type { Fact, Source, Thing } from './things.js';

/** A stamp may be this far ahead of the clock. */
const CLOCK_SLACK = 30_000;
/** Every zone's midnight is on a quarter hour. */
const QUARTER_HOUR = 900_000;

export interface Moment {
  readonly now: number;
  /** For an earlier turn: when it was said. What was fresh then still backs its figures. */
  readonly saidAt?: number;
  readonly timeZone?: string;
}

export const isWrite = ({ tool, hasFailed }: Source): boolean => !!tool && !hasFailed && !has(tool, 'reads');

/** All that the evidence holds at one moment, arranged for looking up. */
export class World {
  readonly lexicon: Lexicon;
  readonly moment: Moment;
  readonly sources: readonly Source[];
  readonly names: Names;
  /** Those that have not expired. */
  readonly facts: Fact[] = [];
  readonly byDimension = new Map<string, Fact[]>();
  readonly byField = new Map<string, Fact[]>();
  readonly byCode = new Map<string, Fact[]>();
  /** Those that a newer result has replaced. They back only what a text calls former. */
  readonly replaced = new Set<Fact>();
  /** Every word that the evidence has. */
  readonly vocabulary = new Set<string>();
  /** The words that tell things from their like. */
  readonly traits = new Set<string>();
  /** When a fact next expires, or a day may end. */
  validUntil = Infinity;
  readonly #live = new Set<Fact>();

  constructor(given: readonly Source[], lexicon: Lexicon, moment: Moment) {
    this.lexicon = lexicon;
    this.moment = moment;
    const stocks = given.flatMap(({ call, facts }) =>
      call ? facts.filter(({ stock, thing }) => stock && thing.isProduct) : [],
    );
    this.sources = given.map((source) => {
      const isDelivery =
        (source.entry as ToolEvidence).name === DELIVERY_TOOL && source.things[0]?.isProduct && !source.hasFailed;
      return isDelivery && source.facts.every(({ isArgument }) => isArgument)
        ? readDelivery(source, stocks, moment.now, lexicon, moment.timeZone)
        : source;
    });
    this.names = new Names(
      this.sources.flatMap(({ things }) => things),
      lexicon,
    );
    for (const { facts, things } of this.sources) {
      for (const fact of facts) this.#add(fact);
      for (const { traits } of things) for (const trait of traits) this.traits.add(trait);
      for (const { names } of things)
        for (const name of names) for (const word of name.split(' ')) this.vocabulary.add(word);
    }
    this.#findReplaced();
  }

  /** The reader's day, for results that name no zone. */
  get today(): string {
    return dayAt(this.moment.saidAt! > 0 ? this.moment.saidAt! : this.moment.now, this.moment.timeZone);
  }

  read(text: string): Token[] {
    const tokens = tokensOf(this.names.read(atomsOf(text, this.lexicon)), this.lexicon);
    // Where the evidence has "ultrawide", "ultra-wide" does not speak of what is wide.
    tokens.forEach(({ cues }, at) => {
      if (
        tokens[at + 1]?.text === '-' &&
        tokens[at + 2]?.type === 'word' &&
        this.vocabulary.has(cues.at(-1)!) &&
        cues.at(-1)!.endsWith(tokens[at + 2]!.key)
      )
        tokens[at + 2]!.cues = cues;
    });
    return tokens;
  }

  isLive(fact: Fact): boolean {
    return this.#live.has(fact);
  }

  /** The facts of a thing that still hold. */
  factsOf({ facts }: Thing): Fact[] {
    return facts.filter((fact) => this.#live.has(fact) && !this.replaced.has(fact));
  }

  #add(fact: Fact): void {
    const { now, saidAt } = this.moment;
    const { until, figure, stock, delivery, words, tokens, thing } = fact;
    for (const word of words)
      for (const part of word[0] === '#' ? [] : word.split(' ')) this.vocabulary.add(part).add(word);
    for (const { key } of tokens ?? []) this.vocabulary.add(key);
    const from = (thing.source.checkedAt ?? -Infinity) - CLOCK_SLACK;
    const isRecord = saidAt !== undefined && until > saidAt && !stock && !delivery && !words.has('#eta');
    const changes = [until, from, delivery || figure?.day ? now - (now % QUARTER_HOUR) + QUARTER_HOUR : 0];
    this.validUntil = Math.min(this.validUntil, ...changes.filter((time) => time > now));
    if ((until <= now && !isRecord) || (from > now && figure?.dimension !== 'id')) return;
    this.#live.add(fact);
    this.facts.push(fact);
    addTo(this.byField, fact.field, fact);
    if (figure) addTo(this.byDimension, figure.dimension, fact);
    if (figure?.code) addTo(this.byCode, figure.code, fact);
  }

  /** A repeat of a call replaces all of the one before. A record's status is replaced by any newer word of it. */
  #findReplaced(): void {
    const seen = new Set<string>();
    const dated = this.sources
      .filter(({ call }) => call)
      .map((source) => ({ source, at: source.checkedAt ?? Number.MAX_VALUE }));
    const ordered = dated.every(({ at }) => at < Number.MAX_VALUE) ? dated.sort((a, b) => a.at - b.at) : dated;
    for (const { source } of ordered.reverse()) {
      const { call, facts, hasFailed, tool } = source;
      const keyOf = ({ thing, field }: Fact): string => `${thing.id} ${field}`;
      const isOwn = ({ thing, isArgument, isProse }: Fact): boolean => !!thing.id && !isArgument && !isProse;
      for (const fact of facts) {
        if (fact.figure?.dimension !== 'id' && (seen.has(call!) || (isOwn(fact) && seen.has(keyOf(fact)))))
          this.replaced.add(fact);
      }
      if (!isWrite(source) && (!hasFailed || has(tool!, 'reads'))) seen.add(call!);
      for (const fact of facts) {
        if (
          isOwn(fact) &&
          !fact.stock &&
          (fact.field === 'status' || (isWrite(source) && !fact.thing.parent && fact.figure))
        )
          seen.add(keyOf(fact));
      }
    }
  }
}
