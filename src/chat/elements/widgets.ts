import { css, type ElementPart, html, noChange, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { define } from '../../base/define.js';
import { reportProblem } from '../../base/events.js';
import type { Target } from '../../base/target.js';
import type { Backing } from '../../checking/rules/types.js';
import { readLinkPattern } from '../../comparison/rules/list/link.js';
import { asList, type Data, dig, identity, isData, toId } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import { unwrap } from '../../core/tools/outcome.js';
import type { FieldInput } from '../../core/values/fields.js';
import { matchesIn } from '../rules/session/match.js';
import { toolKey } from '../rules/session/timeline.js';
import type { SessionTool } from '../rules/session/types.js';
import { asksOf, readExchange } from '../rules/turns/asks.js';
import type { SessionEvidence } from '../rules/turns/evidence.js';
import { type Turn, Turns } from '../rules/turns/turns.js';
import type { ChatHost } from './settings.js';
import { keepChatSheets } from './styles.js';

const styles = css`
  .widgets {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75em;
    font-size: 0.9375em;
  }
  .widgets:not(:has(*)) {
    display: none;
  }
  figure {
    margin: 0;
  }
  figcaption {
    margin-bottom: 0.35em;
  }
`;

/** Each element's code loads, and its tag is registered, when a turn first shows it. */
const TAGS = {
  'compare-table': onUse(
    async () => (await import('../../comparison/elements/compare-table/compare-table.js')).CompareTable,
  ),
  'delivery-check': onUse(async () => (await import('../../delivery/elements/delivery-check.js')).DeliveryCheck),
  'record-lookup': onUse(async () => (await import('../../records/elements/record-lookup.js')).RecordLookup),
};

/** The widgets of turns before the last few ask and repeat only while they are in view. */
const EAGER_TURNS = 5;
const GUESSED_COLUMNS = 4;

/** Sets properties whose names only the host knows, and restores the default of each that is no longer given. */
const assign = directive(
  class extends Directive {
    #names: string[] = [];

    render(_properties: Data): unknown {
      return noChange;
    }

    override update({ element }: ElementPart, [properties]: [Data]): unknown {
      Object.assign(element, Object.fromEntries(this.#names.map((name) => [name, null])), properties);
      this.#names = Object.keys(properties);
      return noChange;
    }
  },
);

/** Where the host names no columns: the first plain values of the first row, as they are written. */
function columnsOf({ result }: SessionTool): FieldInput[] {
  const row = asList(dig(unwrap(result), 'rows')).find(isData) ?? {};
  const keys = Object.keys(row).filter((key) => key !== 'id' && ['string', 'number'].includes(typeof row[key]));
  return keys.slice(0, GUESSED_COLUMNS).map((key) => ({ key, label: key, type: 'text' }));
}

/** Whether a table or delivery check has a fact on show. */
function shows({ snapshot }: Target, { entry, key, delivery }: Backing): boolean {
  const has = (list: string, member: string, value: unknown): boolean =>
    [dig(snapshot, list)].flat().some((item) => dig(item, member) === value);
  const [productId, region] = ['productId', 'region'].map((name) => `${dig(entry, 'args', name)}`);
  if (delivery) return dig(snapshot, 'productId') === productId && dig(snapshot, 'region') === region;
  return has('products', 'id', productId) && has('fields', 'key', key);
}

/** The element tells of a denial itself, once. */
const keepInside = (event: Event): void => event.stopPropagation();

/** Shows what each turn's calls found, in the kit's own elements and in the host's. */
export class Widgets {
  readonly turns: Turns;
  readonly #host: ChatHost;

  constructor(host: ChatHost, evidence: SessionEvidence) {
    this.#host = host;
    keepChatSheets(host, styles);
    const live = (): string[] => [host.widgetSettings.live ?? []].flat();
    this.turns = new Turns(evidence, () => ({ live: live(), pattern: this.#idPattern }));
  }

  view(turn: Turn): unknown {
    const { strings, widgetSettings } = this.#host;
    const isOld = ![...this.turns.all.values()].slice(-EAGER_TURNS).includes(turn);
    const loaded = Object.values(TAGS).map(({ module }) => module);
    return guard([turn, isOld, strings, widgetSettings, ...loaded], () => this.#turnView(turn, isOld));
  }

  /** The host's own widget for a call, if it has one to show. */
  hostView(tool: SessionTool): unknown {
    const render = dig(this.#host.widgetSettings.tools, tool.name);
    try {
      const view = typeof render === 'function' && render(tool, this.turns.of(tool).client);
      return [undefined, null, false, '', nothing].includes(view) ? undefined : html`<div part="widget">${view}</div>`;
    } catch (error) {
      reportProblem(this.#host, `widgets.tools.${tool.name}: ${error}`);
    }
  }

  /** Leads to the last widget before a message that shows a fact of it. */
  reveal(backing: Backing, messageId: string): boolean {
    const all = [...this.#host.renderRoot.querySelectorAll<HTMLElement & Target>('[data-turn], [data-message]')];
    const end = all.findIndex(({ dataset }) => dataset.message === messageId);
    const widget = all.slice(0, end).findLast((one) => shows(one, backing));
    widget?.reveal?.(backing.key, [`${dig(backing.entry, 'args', 'productId')}`]);
    return !!widget;
  }

  #turnView(turn: Turn, isOld: boolean): unknown {
    const { strings, widgetSettings: settings } = this.#host;
    const { key, tools, client } = turn;
    const asks = asksOf(tools);
    const shared = { strings, toolClient: client, loading: isOld ? 'lazy' : undefined };

    const comparison = this.#comparisonOf(turn, asks.products);
    const table = (): unknown =>
      html`<compare-table part="widget" data-turn=${key} ${assign({ ...shared, ...comparison })}></compare-table>`;
    const checks = repeat(asks.deliveries, identity, (ask) => {
      const request = { name: 'get_product_specs', args: { productId: ask.productId } };
      const specs = matchesIn(this.turns.evidence.written, request);
      const productName = toId(dig(unwrap(specs.at(-1)?.result), 'name'));
      const properties = { ...shared, collapsed: true, ...settings.delivery, productName, ...ask };
      // A check leaves it to the page around it to say which product it is about.
      return html`<figure>
        <figcaption><bdi>${productName ?? ask.productId}</bdi></figcaption>
        <delivery-check part="widget" data-turn=${key} ${assign(properties)}></delivery-check>
      </figure>`;
    });
    const lists = repeat(asks.lists, toolKey, (tool) => {
      const properties = { ...shared, fields: columnsOf(tool), ...settings.records, args: tool.args };
      return html`<record-lookup part="widget" ${assign(properties)}></record-lookup>`;
    });
    // While a call awaits approval, its widget is on its card.
    const decided = tools.filter(({ status }) => status !== 'awaiting-approval');
    const own = repeat(decided, toolKey, (tool) => guard([tool, settings], () => this.hostView(tool)));
    return html`<div class="widgets" @tool-denied=${keepInside}>
      ${comparison && this.#has('compare-table') ? table() : nothing}
      ${asks.deliveries.length && this.#has('delivery-check') ? checks : nothing}
      ${asks.lists.length && this.#has('record-lookup') ? lists : nothing} ${own}
    </div>`;
  }

  get #idPattern(): RegExp | undefined {
    try {
      return readLinkPattern(this.#host.widgetSettings.idPattern);
    } catch {
      reportProblem(this.#host, 'widgets.idPattern: expected a regular expression');
    }
  }

  #has(tag: keyof typeof TAGS): boolean {
    const element = this.#host.use<CustomElementConstructor>(TAGS[tag]);
    if (element) define(tag, element);
    return !!element;
  }

  /** The properties of a turn's table. A question about one product's price gets that row, unless the reply says it. */
  #comparisonOf({ tools, isOver }: Turn, products: readonly string[]): Data | undefined {
    const { launcher, shownSession, widgetSettings } = this.#host;
    if (!products.length) return undefined;
    const isSingle = products.length === 1;
    const table = { ...((launcher || isSingle) && { switches: 'none' }), ...widgetSettings.comparison, products };
    if (!isSingle) return table;
    const { asked, isAnswered } = readExchange(shownSession, tools[0]!);
    if (!asked.length) return table;
    // The host may have its own definition of a field.
    const defined = asList(table.fields);
    // The product's name comes only with its details.
    const keys = asked.join() === 'stock' ? ['price', 'stock'] : asked;
    const fields = keys.map((key) => defined.find((field) => dig(field, 'key') === key) ?? key);
    return isOver && !isAnswered ? { ...table, fields } : undefined;
  }
}
