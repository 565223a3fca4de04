import { tagsFor } from '../../base/wording/phrases.js';
import { formatDate, formatNumber, formatter, withUnit } from '../../core/values/intl.js';
import type { World } from './evidence/world.js';
import { dateOf } from './reading/days.js';
import { inWords } from './reading/tokens.js';
import type { Fact } from './shapes.js';
import type { Backing } from './types.js';

function valueOf({ value, figure, stock, format, isProse, tokens }: Fact, { lexicon }: World, locale: string): string {
  if (stock) {
    const { words } = lexicon.languages.findLast(({ tag }) => [...tagsFor(locale), 'en'].includes(tag.toLowerCase()))!;
    const word = (words[stock.availability] ?? stock.availability).split(' ')[0]!.replaceAll('_', ' ');
    return stock.quantity ? `${word} (${formatNumber(stock.quantity, locale)})` : word;
  }
  const date = !isProse && figure?.day && dateOf(figure.day);
  if (format || date) return format?.(locale) ?? formatDate(date as string, locale);
  // A code such as IN_TRANSIT is shown as words.
  if (!figure) return `${value}`.replace(/^([A-Z_]{5,}|[a-z]+_[a-z_]+)$/, (code) => inWords(code).toLowerCase());
  if (tokens || isProse || figure.dimension === 'id' || figure.day || figure.dimension === 'clock') return `${value}`;
  if (figure.dimension !== 'money') return withUnit(formatNumber(figure.value, locale), figure.unit);
  return figure.currencies?.length === 3
    ? formatter(Intl.NumberFormat, locale, { style: 'currency', currency: figure.currencies }).format(figure.value)
    : formatNumber(figure.value, locale, figure.value % 1 ? 2 : 0);
}

/** What a page needs to say of a fact. Its value is worded when it is first read, as few are. */
export function backingOf(fact: Fact, world: World, locale: string, ranking?: Backing['ranking']): Backing {
  const { thing, given, label, key, cell, delivery, revisedBy } = fact;
  const { entry, checkedAt } = revisedBy ?? thing.source;
  return {
    ...{ entry, checkedAt, key, cell, delivery, ranking },
    // A key such as `inStock` or `on_hand` would only repeat its value, or deny it.
    label: fact.stock && (!thing.isProduct || typeof fact.value === 'boolean') ? '' : label,
    given: 'facts' in entry ? given : undefined,
    subject: world.nameOf(thing),
    subjectId: world.idOf(thing),
    get value() {
      return valueOf(fact, world, locale);
    },
  };
}
