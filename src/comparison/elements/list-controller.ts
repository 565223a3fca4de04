import type { ReactiveController, ReactiveElement } from 'lit';
import { namedList, type NamedList, readMax } from '../rules/list/named-list.js';
import { readOrReport } from '../../base/events.js';

export type ListHost = ReactiveElement & { list?: unknown; max?: unknown };

/** Keeps an element in step with the compare list that it names, and bounds that list by the element's `max`. */
export class ListController implements ReactiveController {
  readonly #host: ListHost;
  readonly #onChange: () => void;
  #joined?: { list: NamedList; max: unknown; leave(): void };

  constructor(host: ListHost, onChange?: () => void) {
    this.#host = host;
    this.#onChange = () => {
      onChange?.();
      host.requestUpdate();
    };
    host.addController(this);
  }

  get list(): NamedList {
    return namedList(this.#host.list);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    const { list } = this;
    const { max, isConnected } = this.#host;
    if (!isConnected || (this.#joined?.list === list && Object.is(this.#joined.max, max))) return;
    this.#joined?.leave();
    const limit = readOrReport(this.#host, () => readMax(max));
    this.#joined = { list, max, leave: list.join(limit, this.#onChange) };
  }

  hostDisconnected(): void {
    this.#joined?.leave();
    this.#joined = undefined;
  }
}
