const COUNT = /^(variant )?inventory (qty|quantity)$|(^|\.)stock$/i;
const TRACKER = /^(variant )?inventory tracker$/i;
const POLICY = /^(variant inventory policy|continue selling when out of stock|backorders allowed\??)$/i;
const NOTED = /\((not tracked|no count|backorder|sold out)\)$/;

const isCount = (text) => /^(0|[1-9]\d{0,8})$/.test(text);
const noteOf = (text) => NOTED.exec(text)?.[1];

export const isStock = (path, texts) => COUNT.test(path) && texts.every((text) => isCount(text) || noteOf(text));

/** In Shopify's and WooCommerce's exports, other cells say what a count means. This notes it beside the count. */
export function withStockNotes(rows, headings) {
  const [count, tracker, policy] = [COUNT, TRACKER, POLICY].map((name) =>
    headings.findIndex((each) => name.test(each)),
  );
  const noteFor = (cells) => {
    if (!cells[count] && !cells[policy]) return;
    if (tracker >= 0 && !cells[tracker]) return 'not tracked';
    if (!cells[count]) return tracker >= 0 && 'no count';
    if (!/^(0|-\d+)$/.test(cells[count])) return;
    if (/^(continue|true|1|notify)$/i.test(cells[policy])) return 'backorder';
    return cells[policy] && cells[count] !== '0' && 'sold out';
  };
  return rows.map((row) => {
    const note = count >= 0 && noteFor(row.cells);
    const cells = note && Object.assign([...row.cells], { [count]: `${row.cells[count] ?? ''} (${note})`.trim() });
    return cells ? { ...row, cells } : row;
  });
}

/** A product's stock from that of its variants. It has a count, or is sold out, only where all of them are counted. */
export function toStock(variants) {
  const texts = variants.map((text) => (noteOf(text) === 'sold out' ? '0' : text));
  if (texts.length === 1 && !noteOf(texts[0])) return texts[0];
  if (texts.length && texts.every(isCount)) return texts.reduce((sum, text) => sum + Number(text), 0);
  if (texts.some((text) => (isCount(text) && text !== '0') || /^in[ _]?stock$/i.test(text))) return 'in_stock';
  if (texts.every((text) => text === '0' || noteOf(text) === 'backorder'))
    return texts.length ? 'backorder' : undefined;
  return new Set(texts).size === 1 && !noteOf(texts[0]) ? texts[0] : undefined;
}
