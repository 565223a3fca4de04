import { type Data, fold, type Reader, readMoney, readText, toId } from '../../core/adapting.js';
import type { Money } from '../../core/index.js';
import { need, optional, reject } from '../shared/options.js';
import { withoutBlanks } from '../shared/values.js';

const PRICE = '{ amount, currency } in minor units';

const readPrice: Reader<Money> = (value) => [readMoney(value)].find((price) => price && price.amount >= 0);

const readKind: Reader<string> = (value) => /^(shipping|pickup)$/.exec(fold(value))?.[0];

/** What a result's option says of a method, beside its dates. */
export function readMethod(name: string, given: Data): Data {
  const price = optional(`${name}.price`, given.price, readPrice, PRICE);
  const freeOver = optional(`${name}.freeOver`, given.freeOver, readPrice, PRICE);
  const place = optional(`${name}.place`, given.place, readText, 'a text');
  if (price && freeOver && price.currency !== freeOver.currency) {
    reject(`${name}.freeOver`, `an amount in ${price.currency}`, given.freeOver);
  }
  const id = need(`${name}.id`, given.id, toId, 'an id');
  const label = readText(given.label) || reject(`${name}.label`, 'a text', given.label);
  const kind = optional(`${name}.kind`, given.kind, readKind, 'shipping or pickup') ?? 'shipping';
  return withoutBlanks({ id, label, kind, price, freeOver, place });
}
