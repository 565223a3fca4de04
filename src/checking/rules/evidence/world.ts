import { identity, once } from '../../../core/data.js';
import { formatter } from '../../../core/values/intl.js';

import { addTo, type Lexicon } from '../reading/lexicon.js';
import { link, split } from '../reading/tokens.js';
import { has, isPlain } from '../reading/words.js';
import type { Fact, Moment, Source, Thing, Token } from '../shapes.js';
import { Names } from './names.js';

/** A stamp may be this far ahead of the clock. */
const CLOCK_SLACK = 30_000;
/** Every zone's midnight is on a quarter hour. */
const QUARTER_HOUR = 900_000;

/** Whether a call has failed or has only tried something out, by its own status. */
export const isVoid = ({ hasFailed, facts }: Source): boolean =>
  !!hasFailed ||
  facts.some(
    ({ thing, words, tokens = [] }) => !thing.line[1] && words.has('#status') && has(tokens, 'trial', '#is failed'),
  );

/** Whether a tool's name says that it changes nothing, as `get_order`, `refund_quote` and `flight_status` do. */
const reads = (tool: readonly Token[]): boolean =>
  has(tool, 'reads') || (has(tool, 'trial', '#status') && !has(tool, '#is changed', '#is approved', '#is done'));

export const isWrite = once(({ tool, ...source }: Source): boolean => !!tool && !reads(tool) && !isVoid(source));

/** A fact as the newest of some later results has it. Where that is unclear, there is none. A status is a record. */
function revise(fact: Fact, later: readonly Source[]): Fact | undefined {
  const { thing, field, value } = fact;
  const isPrice = fact.figure?.dimension === 'money' && thing.id && thing.line.length === 1;
  const isSame = (other: Fact): boolean =>
    other.field === field && other.thing.id === thing.id && (!!thing.id || other.thing.name === thing.name);
  for (const source of fact.isProse || fact.isArgument || fact.words.has('#status') ? [] : later) {
    const isRepeat = source.call === thing.source.call && !has(source.tool ?? [], '#is done');
    const found = isRepeat || isPrice ? source.facts.filter((other) => isSame(other) && !other.isProse) : [];
    if (found.some((other) => identity(other.value) === identity(value))) return fact;
    if (found.length === 1) return { ...found[0]!, thing, until: fact.until, revisedBy: source };
    if (found.length || (isRepeat && fact.delivery)) return;
  }
  return fact;
}

/** All that the evidence holds at one moment, arranged for looking up. */
export class World {
  readonly sources: readonly Source[];
  /** The calls since the user last wrote. */
  readonly turn: readonly Source[];
  readonly names: Names;
  /** Those that hold, and those that a newer result has replaced. These back only what a text calls former. */
  readonly facts: Fact[] = [];
  readonly replaced = new Set<Fact>();
  readonly byField = new Map<string, Fact[]>();
  /** These also have the replaced ones. */
  readonly byDimension = new Map<string, Fact[]>();
  readonly byCode = new Map<string, Fact[]>();
  /** Every word that the evidence has, and those that tell things from their like. */
  readonly vocabulary = new Set<string>();
  readonly traits = new Set<string>();
  /** The words that the results have for a status, such as "overdue". */
  readonly statuses = new Set<string>();
  readonly hasProducts: boolean;
  /** The reader's day, for results that name no zone. */
  readonly today: string;
  /** When a fact next expires, or a day may end. */
  validUntil = Infinity;
  /** Whether one of the `later` results changed a fact. */
  isRevised = false;
  readonly #byThing = new Map<Thing, Fact[]>();

  constructor(
    given: readonly Source[],
    readonly lexicon: Lexicon,
    readonly moment: Moment,
    later: readonly Source[] = [],
  ) {
    const { now, saidAt = 0, timeZone } = moment;
    this.today = formatter(Intl.DateTimeFormat, 'sv', { timeZone }).format(saidAt > 0 ? saidAt : now);
    this.sources = given.map((source) => source.readAt?.(source, given, moment, lexicon) ?? source);
    const asked = this.sources.findLastIndex(({ entry }) => 'role' in entry && entry.role === 'user');
    this.turn = this.sources.slice(asked + 1).filter(({ call }) => call);
    this.hasProducts = this.sources.some(({ things }) => things[0]?.isProduct);
    this.#findReplaced();
    const labels = new Set<ReadonlySet<string>>();
    for (const { facts, things } of this.sources) {
      for (const fact of facts) {
        const current = later.length ? revise(fact, later) : fact;
        this.isRevised ||= current !== fact;
        if (current) this.#add(current, this.replaced.has(fact));
        if (fact.thing.isProduct) labels.add(fact.words);
        else for (const word of fact.words) this.vocabulary.add(word);
        for (const { key, cues } of fact.tokens ?? []) for (const word of [key, ...cues]) this.vocabulary.add(word);
      }
      for (const { names, traits } of things) {
        for (const trait of traits) this.traits.add(trait);
        for (const word of names.join('|').split('|')) this.vocabulary.add(word);
      }
    }
    const labelWords = new Set([...labels].flatMap((words) => [...words]));
    for (const word of labelWords) this.vocabulary.add(word);
    this.names = new Names(this.sources, labelWords, this.traits);
  }

  read(text: string): Token[] {
    const tokens = link(this.names.join(text, split(text, this.lexicon)));
    // Where the evidence has "ultrawide", "ultra-wide" does not speak of what is wide.
    for (const { prev, next, text } of tokens)
      if (text === '-' && prev && next && this.vocabulary.has(prev.word + next.key)) next.cues = prev.cues;
    return tokens;
  }

  measuring(dimension: string): readonly Fact[] {
    return this.byDimension.get(dimension) ?? [];
  }

  factsOf(thing: Thing): readonly Fact[] {
    return this.#byThing.get(thing) ?? [];
  }

  /** A thing that is known only by its id has the name that another result gives it. */
  nameOf(thing: Thing): string | undefined {
    const named = [...thing.line, ...this.names.thingsOf(thing.id)].find(({ name }) => name)?.name;
    return named ?? this.idOf(thing);
  }

  idOf({ id, source }: Thing): string | undefined {
    const fact = source.facts.find(
      ({ thing, figure }) => thing.id === id && figure?.dimension === 'id' && figure.code === id?.replaceAll('|', ''),
    );
    return 'facts' in source.entry ? source.entry.id : fact && `${fact.value}`;
  }

  #add(fact: Fact, isReplaced: boolean): void {
    const { now, saidAt = Infinity } = this.moment;
    const { until, figure, stock, delivery, words, thing } = fact;
    const from = (thing.source.checkedAt ?? -Infinity) - CLOCK_SLACK;
    const nextDay = delivery || figure?.day ? now - (now % QUARTER_HOUR) + QUARTER_HOUR : 0;
    const ahead = (time: number): number => (time > now ? time : Infinity);
    this.validUntil = Math.min(this.validUntil, ahead(until), ahead(from), ahead(nextDay));
    const isRecord = until > saidAt && !stock && !delivery && !words.has('#eta');
    if ((until <= now && !isRecord) || (from > now && figure?.dimension !== 'id')) return;
    if (figure) addTo(this.byDimension, figure.dimension, fact);
    if (figure?.code) addTo(this.byCode, figure.code, fact);
    if (isReplaced) return void this.replaced.add(fact);
    this.facts.push(fact);
    if (words.has('#status') && !stock && fact.tokens && fact.tokens.length < 4)
      for (const word of fact.tokens.filter(isPlain)) this.statuses.add(word.key);
    addTo(this.byField, fact.field, fact);
    addTo(this.#byThing, thing, fact);
  }

  /** A repeat of a call replaces all of the one before. So does a newer word of a record's status, or a change to it. */
  #findReplaced(): void {
    const calls = this.sources.filter(({ call }) => call);
    if (calls.every(({ checkedAt }) => checkedAt !== undefined)) calls.sort((a, b) => a.checkedAt! - b.checkedAt!);
    const seen = new Set<string>();
    const keyOf = ({ thing: { id, name }, field, words, isArgument, isProse }: Fact): string =>
      isArgument || isProse ? '' : name && words.has('balanc') ? `${name} balance` : id ? `${id} ${field}` : '';
    for (const source of calls.reverse()) {
      const { call, facts, tool } = source;
      for (const fact of facts)
        if (fact.figure?.dimension !== 'id' && (seen.has(call!) || seen.has(keyOf(fact)))) this.replaced.add(fact);
      if (reads(tool!)) seen.add(call!);
      for (const fact of facts) {
        const isNews =
          fact.field === 'status' ||
          (isWrite(source) && (!fact.thing.line[1] || (fact.thing.name && fact.words.has('balanc'))) && fact.figure);
        if (isNews && keyOf(fact) && !fact.stock) seen.add(keyOf(fact));
      }
    }
  }
}
