import { formatDate, formatNumber, formatter, withUnit } from '../../core/values/intl.js';
import { formatMoney, type Money } from '../../core/values/money.js';
import type { Fact } from './evidence/things.js';
import type { World } from './evidence/world.js';
import { nameOf } from './judging/peers.js';
import { dateOf } from './reading/days.js';
import type { Backing } from './types.js';

/** The first word that the page's language has for a sense. */
function wordFor(sense: string, { lexicon }: World, locale: string): string {
  const { languages } = lexicon;
  const own = languages.findLast(({ tag }) =>
    tag.split('-').every((part) => new Intl.Locale(locale).maximize().baseName.includes(part)),
  );
  const list = own?.words[sense] ?? languages[0]!.words[sense]!;
  return list.split(' ')[0]!.replaceAll('_', ' ');
}

function valueOf(fact: Fact, world: World, locale: string): string {
  const { value, figure, stock, delivery, cell } = fact;
  if (stock) {
    const word = wordFor(
      { in_stock: 'inStock', out_of_stock: 'outOfStock' }[stock.availability as string] ?? stock.availability,
      world,
      locale,
    );
    return stock.quantity ? `${word} (${formatNumber(stock.quantity, locale)})` : word;
  }
  if (delivery) {
    const dates = new Set(
      [delivery.earliestDate, delivery.latestDate].flatMap((date) => (date ? formatDate(date, locale) : [])),
    );
    return dates.size
      ? `${wordFor('estimate', world, locale)}: ${[...dates].join(' – ')}`.replace(/^should/, 'estimated')
      : wordFor('unknown', world, locale);
  }
  if (cell?.field.type === 'money') return formatMoney(value as Money, locale);
  const date = !fact.isProse && figure?.day && dateOf(figure.day, '');
  if (date) return formatDate(date, locale);
  if (typeof value !== 'number' || !figure || figure.dimension === 'id') return `${value}`;
  if (figure.dimension !== 'money') return withUnit(formatNumber(figure.value, locale), figure.unit);
  const currency = figure.currencies?.length === 3 ? figure.currencies : undefined;
  return currency
    ? formatter(Intl.NumberFormat, locale, { style: 'currency', currency }).format(figure.value)
    : formatNumber(figure.value, locale, figure.value % 1 ? 2 : 0);
}

/** What a page needs to say of a fact. Its value is worded when it is first read, as few are. */
export function backingOf(fact: Fact, world: World, locale: string, ranking?: Backing['ranking']): Backing {
  const { thing, given, label, key, cell, delivery } = fact;
  const { entry, checkedAt } = thing.source;
  const id =
    'facts' in entry
      ? entry.id
      : thing.facts.find(({ figure, tokens }) => (figure?.code ?? tokens?.[0]?.key) === thing.id)?.value;
  return {
    entry,
    given: 'facts' in entry ? given : undefined,
    subject: nameOf(thing, world) ?? (thing.id && id ? `${id}` : undefined),
    subjectId: thing.id && id ? `${id}` : undefined,
    label,
    key,
    cell,
    delivery,
    ranking,
    checkedAt,
    get value() {
      return valueOf(fact, world, locale);
    },
  };
}
