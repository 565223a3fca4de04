import { type ElementPart, html, noChange, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { type Data, dig, identity, isData } from '../../core/data.js';
import { asList } from '../rules/session/read.js';
import { toolKey } from '../rules/session/timeline.js';
import type { SessionTool } from '../rules/session/types.js';
import { unwrap } from '../../core/tools/outcome.js';
import type { ToolClient } from '../../core/tools/types.js';
import type { SessionEvidence } from '../rules/turns/evidence.js';
import type { Turn } from '../rules/turns/turns.js';
import type { FieldInput } from '../../core/values/fields.js';
import '../../entries/define/compare-table.js';
import '../../entries/define/delivery-check.js';
import '../../entries/define/record-lookup.js';
import { reportProblem } from '../../base/events.js';
import { evidenceOf } from './evidence-controller.js';
import type { SessionHost } from './settings.js';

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

/** The element tells of a denial itself, once. */
const keepInside = (event: Event): void => event.stopPropagation();

/** Shows what each turn's calls found, in the kit's own elements and in the host's. */
export class Widgets {
  readonly #host: SessionHost;
  readonly #evidence: SessionEvidence;

  constructor(host: SessionHost) {
    this.#host = host;
    this.#evidence = evidenceOf(host);
  }

  turnOf(tool: SessionTool): Turn {
    return this.#evidence.turns.of(tool);
  }

  view(turn: Turn): unknown {
    const { strings, widgetSettings } = this.#host;
    const isOld = !this.#evidence.turns.all.slice(-EAGER_TURNS).includes(turn);
    return guard([turn, isOld, strings, widgetSettings], () => this.#turnView(turn, isOld));
  }

  #turnView(turn: Turn, isOld: boolean): unknown {
    const { strings, widgetSettings: settings } = this.#host;
    const { key, asks, tools } = turn;
    const toolClient = this.#evidence.clientFor(turn);
    const shared = { strings, toolClient, loading: isOld ? 'lazy' : undefined };

    const table = (): unknown => {
      const properties = { ...shared, ...settings.comparison, products: asks.compared };
      return html`<compare-table part="widget" data-turn=${key} ${assign(properties)}></compare-table>`;
    };
    const checks = repeat(asks.deliveries, identity, (ask) => {
      const productName = this.#evidence.nameOf(ask.productId);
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
    const own = repeat(tools, toolKey, (tool) => guard([tool, settings], () => this.#hostView(tool, toolClient)));
    return html`<div class="widgets" @tool-denied=${keepInside}>
      ${asks.compared.length ? table() : nothing}${checks}${lists}${own}
    </div>`;
  }

  #hostView(tool: SessionTool, client: ToolClient): unknown {
    const render = dig(this.#host.widgetSettings.tools, tool.name);
    try {
      const view: unknown = typeof render === 'function' ? render(tool, client) : undefined;
      return view == null ? nothing : html`<div part="widget">${view}</div>`;
    } catch (error) {
      reportProblem(this.#host, `widgets.tools.${tool.name}: ${error}`);
      return nothing;
    }
  }
}
