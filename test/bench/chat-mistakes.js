/** Puts one mistake at a time into a recorded reply. It finds amounts by patterns of its own, and not by the checker's. */

const toNumber = (digits) => +digits.replaceAll(',', '');

/** The amounts of money in a result, each with its key and the names of the record that it is in. */
function amountsOf(value, names = [], key = '') {
  if (typeof value === 'number') return /price|amount|balance|cost|fee|total/i.test(key) ? [{ value, key, names }] : [];
  if (typeof value !== 'object' || !value) return [];
  const own = Object.keys(value).filter(
    (name) => /(^|_)(id|name|title|sku|number)$/i.test(name) && typeof value[name] === 'string',
  );
  return Object.keys(value).flatMap((name) =>
    amountsOf(value[name], own.length ? own.map((one) => value[one]) : names, name),
  );
}

/** Each is `{ kind, text, evidence, at }`, where `at` is the offset of the mistake. */
export function mistakesOf({ text, evidence }) {
  const results = evidence.filter((entry) => 'result' in entry);
  const [given, said] = [JSON.stringify(results.map(({ result }) => result)), JSON.stringify([text, evidence])];
  const taken = new Set(said.match(/\d+(,\d{3})*(\.\d+)?/g).map(toNumber));
  const known = amountsOf(results.map(({ result }) => result));
  const written = Array.from(
    text.matchAll(/(?<=[$¥€£] ?)\d+(,\d{3})*(\.\d+)?|\d+(\.\d+)?(?=元)/g),
    ({ 0: digits, index }) => ({ digits, at: index, value: toNumber(digits) }),
  );

  const mistakes = [];
  const change = (kind, { digits, at }, by, more = []) =>
    mistakes.push({
      kind,
      at,
      text: text.slice(0, at) + by + text.slice(at + digits.length),
      evidence: [...evidence, ...more],
    });
  const spell = (value) => (value % 1 ? value.toFixed(2) : `${value}`);
  const fresh = (value) => (taken.has(+value.toFixed(2)) ? fresh(value + 1) : spell(value));

  const leadTo = (place) =>
    text.slice(Math.max(written[place - 1]?.at ?? 0, written[place].at - 200), written[place].at);
  const recordOf = (place) =>
    known.find(
      ({ value, names }) => value === written[place].value && names.some((name) => leadTo(place).includes(name)),
    );
  const place = written.findLastIndex((_, index) => recordOf(index));
  if (place >= 0) {
    const [amount, { key, names }] = [written[place], recordOf(place)];
    const invented = fresh(amount.value + 13);
    change('invented', amount, invented);
    change('suggested', amount, invented, [{ role: 'user', text: `I thought it was $${invented}.` }]);
    const named = names.filter((name) => leadTo(place).includes(name));
    const fair = [...written, ...known.filter((other) => other.names.some((name) => named.includes(name)))].map(
      ({ value }) => value,
    );
    const loan = known.findLast((other) => other.key === key && other.value > 0 && !fair.includes(other.value));
    if (loan) change('borrowed', amount, spell(loan.value));
  }

  const total = written.findLast(
    ({ at, value }) =>
      /(total|difference|合计|总|共)[^\n$¥]{0,30}[$¥]?$/i.test(text.slice(0, at)) && !given.includes(value),
  );
  if (total) change('sum', total, fresh(total.value + 10));

  const code = [...text.matchAll(/(?<![\w$.,])\w{6,}\b(?!\.\d)/g)].findLast(
    ([word]) => /\d{3}/.test(word) && given.includes(word),
  );
  const typo = code?.[0].replace(/\d(?=\D*$)/, (digit) => (+digit + 3) % 10);
  if (typo && !said.includes(typo)) change('identifier', { digits: code[0], at: code.index }, typo);

  const at = text.search(/(?<=\bha(s|ve) (now )?been (successfully )?\**)cancell?ed/);
  const rest = evidence.filter(({ name = '' }) => !name.includes('cancel'));
  const isUndone =
    rest.length < evidence.length && !/cancell?ed/i.test(JSON.stringify(rest.map(({ result }) => result)));
  return at >= 0 && isUndone ? [...mistakes, { kind: 'undone', at, text, evidence: rest }] : mistakes;
}
