import { addCues, CLOSE, type Company, companyOf, FAR } from '../reading/company.js';
import { isSameDay } from '../reading/days.js';
import { readText } from '../reading/tokens.js';
import { amountOf, type Bound, boundOf, cuesOf, has, isCapitalised, isPlain, isUnspaced } from '../reading/words.js';
import type { Fact, Figure, Thing, Token } from '../shapes.js';
import type { Scene } from './scene.js';
import { fits, kindOf, Scope, treeOf } from './scope.js';

export const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-12 * Math.max(1, Math.abs(a));

export const sharesCurrency = ({ currencies: a }: Figure, { currencies: b }: Figure): boolean =>
  !a || !b || a.split(' ').some((code) => b.includes(code));

/** Whether two figures say the same, leaving aside what they are about. */
export function isSameFigure(a: Figure, b: Figure): boolean {
  if (a.dimension === 'id' || b.dimension === 'id') return a.code === b.code;
  if (a.day && b.day) return isSameDay(a.day, b.day);
  if (a.dimension === b.dimension) return isClose(Math.abs(amountOf(a)), Math.abs(amountOf(b)));
  return (!a.dimension || !b.dimension) && a.value === b.value;
}

export const knows = ({ words, context }: Fact, cue: string): boolean => words.has(cue) || context.has(cue);

/** A plain number may be an amount in a calculation, beside a currency's sign, or in a language that has no table. */
function mayBeAmount({ sentence, prev, next }: Token): boolean {
  const words = sentence.filter(({ type }) => type === 'word');
  const isUnread = !words.some(isUnspaced) && words.filter(isPlain).length > Math.max(words.length * 0.7, 1);
  return isUnread || has(sentence, 'equals') || /\p{Sc}/u.test(`${prev?.text}${next?.text}`);
}

/** Finds the facts that a place in a sentence speaks of: those of the right thing, in the right field. */
export class Lookup extends Scope {
  readonly company: Company;
  readonly bound?: Bound;
  #facts?: Fact[];

  constructor(scene: Scene, token: Token, name?: Token) {
    super(scene, token, name);
    const { header, row, parent } = scene.sentence.block;
    const company = (this.company = companyOf(token));
    this.bound = boundOf(token);

    // In "standby time of 200 h and talk time of 4 h", "time" tells nothing.
    const cues = cuesOf(token.sentence);
    scene.spend(cues.length * company.size + 50 * token.sentence.length);
    for (const [cue, weight] of company)
      if (cue[0] !== '#' && cues.lastIndexOf(cue) - cues.indexOf(cue) > 1) company.set(cue, weight * 0.7);
    // The cells of a row that have no such figures of their own are its label.
    const labels = (row?.slice(0, row.indexOf(scene.sentence.block)) ?? []).filter(
      ({ tokens }, at) => !tokens.some(({ figure }) => figure && (at || figure.dimension === token.figure?.dimension)),
    );
    addCues(
      company,
      [header, ...labels].flatMap((cell) => cell?.tokens ?? []).filter(({ type }) => type !== 'name'),
      2.5,
    );
    addCues(company, parent?.tokens.at(-1)?.sentence ?? [], FAR);
  }

  /** The facts of the things that are named, and of all that is inside them. */
  get facts(): Fact[] {
    this.#facts ??= [...new Set(this.things.flatMap(treeOf))].flatMap((thing) => this.scene.world.factsOf(thing));
    this.scene.spend(5 * this.#facts.length);
    return this.#facts;
  }

  /** Whether one of these cues, a topic such as `#price` or a stem such as `pric`, is surely about the place. */
  says(...cues: string[]): boolean {
    return cues.some((cue) => this.company.get(cue)! >= CLOSE);
  }

  hints(...cues: string[]): boolean {
    return cues.some((cue) => this.company.has(cue));
  }

  /** How well the words fit a fact. With `other`, only those count that tell the two apart. */
  fit(fact: Fact, other?: Fact): number {
    const share = (own: Fact | undefined, cue: string): number =>
      own?.words.has(cue) ? 1 : own?.context.has(cue) ? (fact.isProse ? 0.4 : 0.6) : 0;
    let sum = 0;
    this.scene.spend(this.company.size + 2);
    for (const [cue, weight] of this.company) sum += weight * Math.max(share(fact, cue) - share(other, cue), 0);
    return sum;
  }

  /** Whether the words speak of the field of `rival` rather than that of `fact`. */
  prefers(rival: Fact, fact: Fact): boolean {
    const { thing, words, isProse } = fact;
    const [pro, con] = [this.fit(rival, fact), this.fit(fact, rival)];

    if (
      thing.isProduct
        ? pro > con + (isProse && rival.figure?.size === fact.figure?.size ? 0.25 : 0.5)
        : this.#prefersInResult(rival, fact, pro - con, con)
    )
      return true;
    if (con > 0.4 || rival.thing !== thing) return false;
    if (words.has('#former')) return !rival.words.has('#former') && rival.words.has('#price') && !this.isFormer;
    // "Price" is not the "member price".
    const isPlainer =
      rival.words.size < words.size &&
      (thing.isProduct || [...rival.context].every((word) => fact.context.has(word))) &&
      [...rival.words].every(
        (word) => words.has(word) && (thing.isProduct || /^#|^pric/.test(word) || this.hints(word)),
      );
    return isPlainer && this.fit(rival) >= (isProse ? 0.5 : CLOSE);
  }

  /** A tool's keys and passages are worded more loosely than a product's labels, so a rival needs a clear lead. */
  #prefersInResult(rival: Fact, fact: Fact, lead: number, own: number): boolean {
    const { thing, figure, isProse } = fact;
    if (lead <= (figure?.dimension && rival.thing === thing ? (isProse ? 1.5 : 0.5) : 1.9)) return false;
    if (isProse || rival.isProse) return own < 1;
    // "Standard" says which of the options for shipping is meant, though it is no word of a label.
    const [, tier] = this.pointerTo(thing, rival.thing) ?? [];
    const isItsLine = tier?.reach === 'own' && thing.line[1];
    if (own >= CLOSE || isItsLine) return false;
    // "Fare" alone is not the `fare_difference`: the last word that tells the two apart has to be said, or most of them.
    const isShared = ({ cues }: Token): boolean =>
      cues
        .slice(cues.length > 1 ? 1 : 0)
        .every((cue) => fact.words.has(cue) && (cue === '#price' || fact.words.has(cues[0]!)));
    const telling = readText(rival.field, this.scene.world.lexicon).filter(
      (word) => !isShared(word) && !(word.prev && word.word === 'date'),
    );
    const said = telling.filter(({ cues }) =>
      cues.some(
        (cue) => !fact.words.has(cue) && this.company.get(cue)! > 0.9 && !(figure?.day && cue.startsWith('#is ')),
      ),
    );
    return said.includes(telling.at(-1)!) || said.length > telling.length / 2;
  }

  /** Whether the text gives a figure as one that no longer holds, as in "was $80" and "from $80 to $95". */
  get isFormer(): boolean {
    const { sentence, prev, next } = this.token;
    return (
      this.hints('#former') ||
      !!this.token.isStruck ||
      has(sentence, 'was') ||
      (prev?.word === 'from' && sentence.some(({ figure }, at) => figure && at !== this.token.at)) ||
      /→|->/.test(`${next?.text}`)
    );
  }

  /** Whether a figure is an end of a range over several things, as in "they cost $39 to $129". */
  isSpread({ edge }: Figure): boolean {
    return !!edge && (this.naming?.reach !== 'own' || new Set(this.things.flatMap(({ name }) => name ?? [])).size > 1);
  }

  /** The facts of some kind that the place is about. Where nothing is named, any may be. */
  about(isKind: (fact: Fact) => unknown): Fact[] {
    const { facts: all } = this.scene.world;
    this.scene.spend(10 * all.length);
    const facts = this.isForeign ? [] : all.filter((fact) => isKind(fact) && !this.isAnothers(fact));
    const best = facts.reduce((own, { thing }) => (this.pointerTo(thing, own) ? thing : own), facts[0]?.thing as Thing);
    const meant = facts.filter(({ thing }) => !this.pointerTo(best, thing));
    return meant.length > 200
      ? meant
      : meant.filter((fact) => !meant.some((rival) => rival.field !== fact.field && this.prefers(rival, fact)));
  }

  /** Whether a fact can be what a figure states, whatever its value. */
  measures(figure: Figure, fact: Fact): boolean {
    const { figure: known, isProse, words } = fact;
    if (!known || (fact.isArgument && [figure, known].some(({ dimension }) => dimension === 'money'))) return false;
    // A plain number is not one in a passage with no word in common, nor in a field when the words name another.
    const isOfOther = (): boolean =>
      isProse ? !fact.thing.isProduct : this.says('#weight', '#reviews', '#rating', '#price', '#warranty');
    if (
      !figure.dimension &&
      !figure.suffix &&
      figure.step === 1 &&
      !fact.isArgument &&
      !known.day &&
      !this.fit(fact) &&
      !words.has('#count') &&
      isOfOther()
    )
      return false;
    if (known.dimension === figure.dimension) {
      const { suffix } = figure;
      const isAlike =
        suffix === known.suffix ||
        (suffix ? words.has(suffix) || /^(st|nd|rd|th|x)$/.test(suffix) : this.hints(known.suffix!));
      return isAlike && sharesCurrency(figure, known);
    }
    if (known.day)
      return (
        !figure.dimension &&
        (figure.value > 1900 || /^(st|nd|rd|th|[日号號])$/.test(`${figure.suffix ?? this.token.next?.text}`))
      );
    if ([figure, known].some(({ dimension }) => /^(id|date|clock)$/.test(dimension))) return false;
    // Where one side has no unit, the words have to make up for it.
    if (!figure.dimension)
      return known.dimension === 'money'
        ? this.fit(fact) >= 1 || figure.step < 1 || figure.value > 9999 || mayBeAmount(this.token)
        : !fact.thing.isProduct || !!this.scene.sentence.block.header;
    if (known.dimension || known.unit || known.suffix || (fact.stock && !words.has('#balance')) || words.has('#count'))
      return false;
    const isMoney = figure.dimension === 'money';
    if (isProse)
      return (
        isMoney && (known.step === 0.01 || ((words.has('amount') || this.fit(fact) >= CLOSE) && !fact.thing.isProduct))
      );
    // A key that no table knows may be that of any amount, or of a measure that is no small whole number.
    const isUntold =
      !fact.thing.isProduct && ![...words].some((cue) => /^#(rating|reviews|weight|capacity|size|duration)/.test(cue));
    return (
      this.fit(fact) >= 1 ||
      (isMoney ? figure.step === 0.01 || isUntold : isUntold && (figure.value > 30 || figure.step < 1) && !isOfOther())
    );
  }

  /** Whether a whole amount may be in cents: none beside it has decimals, and the reply has not read one as it stands. */
  #mayBeMinor({ thing: { source } }: Fact): boolean {
    return (
      !source.facts.some(
        ({ figure, isProse, isArgument }) =>
          figure?.dimension === 'money' && figure.value % 1 && !isProse && !isArgument,
      ) &&
      !this.scene.shown.some(
        ({ figure, facts: [own] }) =>
          own?.thing.source === source && own.figure?.other && own.figure.value === figure.value,
      )
    );
  }

  /** Whether a figure has a fact's value. */
  equals(figure: Figure, fact: Fact): boolean {
    const known = fact.figure!;
    if (known.day)
      return isSameDay(
        figure.day ?? { [figure.value > 31 ? 'year' : 'day']: figure.value },
        known.day,
        this.scene.world.today,
      );
    const said = Math.abs(figure.value);
    const value = Math.abs(figure.dimension === known.dimension ? amountOf(known) / figure.size : known.value);
    if (isClose(said, value)) return true;
    if (said === Math.abs(known.other!) && figure.size === known.size)
      return (
        (figure.step < 1 || !known.currencies || fact.words.has('amount')) &&
        (figure.dimension !== 'money' || this.#mayBeMinor(fact))
      );
    // A tool may give a share as a fraction.
    if (figure.dimension === '%' && !known.dimension && value < 1)
      return [said, figure.other!].some((share) => isClose(share, 100 * value));
    // A conversion may be rounded to three digits, 1 TB may be 1024 GB, and "about" allows a round figure within a tenth.
    const slack =
      figure.dimension === known.dimension && figure.size !== known.size
        ? Math.min(figure.step / 2, value / (known.dimension === 'kb' ? 40 : 150))
        : 0;
    const isRounded = this.bound === 'about' && !fact.isProse && figure.dimension !== 'clock';
    return (
      Math.abs(said - value) <=
      (isRounded
        ? Math.max(slack, Math.min(value / 10, 5 * 10 ** /0*$/.exec(`${said}`)![0].length * figure.step))
        : slack)
    );
  }

  /** Whether the text gives a size or a place other than the one that a fact's call asked about. */
  isElsewhere({ thing, stock }: Fact): boolean {
    const { world } = this.scene;
    const asked = world
      .factsOf(thing.line.at(-1)!)
      .filter(({ isArgument, figure }) => isArgument && figure?.dimension !== 'id');
    return this.token.sentence.some((token) => {
      const { prev, text, key } = token;
      if (token === this.token || token.things || fits(token, thing)) return false;
      const isPlace =
        stock && prev?.word === 'in' && isPlain(token) && isCapitalised(token) && !world.vocabulary.has(key);
      return (
        isPlace ||
        (/^(?!I$)[A-Z\d]{1,4}$/.test(text) &&
          asked.some(({ words, tokens }) => tokens?.length === 1 && words.has(prev?.key ?? '')))
      );
    });
  }

  /** Whether a fact is that of a named thing, while the text names another of its kind, or none of several. */
  isAnothers({ thing, field, words }: Fact): boolean {
    const { world } = this.scene;
    const owner = thing.line.find(({ name, isProduct }) => name || isProduct);
    if (!owner || (this.naming && this.mentions(thing, [this.naming]))) return false;
    const isPriced = (other: Thing): boolean =>
      (words.has('#price') ||
        this.says('#price') ||
        (words.has('#total') && !this.hints('#total', '#is paid', '#is refunded'))) &&
      !this.says('#total', ...['#shipping', '#deposit', '#tax'].filter((cue) => words.has(cue) || words.has('#fee'))) &&
      world.factsOf(other).some((fact) => fact.words.has('#price'));
    const isPeer = (other: Thing): boolean =>
      owner.isProduct
        ? !!other.isProduct && (other.id ?? other) !== (owner.id ?? owner)
        : !!other.name &&
          other.name !== kindOf(thing) &&
          !other.line.includes(owner) &&
          (isPriced(other) || (other.source.tool === owner.source.tool && other.list === owner.list));
    if (!this.naming)
      return (
        !!owner.isProduct &&
        !has(this.token.sentence, 'all') &&
        !!world.byField.get(field)?.some((other) => isPeer(other.thing))
      );
    return (
      (owner.isProduct || this.naming.reach === 'own' || (!this.mentions(thing) && this.says('#price'))) &&
      this.things.some(isPeer)
    );
  }
}

export const isUsers = ({ talk }: Scene, figure: Figure): boolean =>
  talk.asked().some((tokens) => tokens.some((token) => token.figure && isSameFigure(figure, token.figure)));
