import type { ToolChange, ToolClient } from '../tools/types.js';

/** Listens to the clients that a query's evidence came from, and to no others. */
export class Subscriptions {
  readonly #stops = new Map<ToolClient, unknown>();
  readonly #onChange: (client: ToolClient, change?: ToolChange) => void;

  constructor(onChange: (client: ToolClient, change?: ToolChange) => void) {
    this.#onChange = onChange;
  }

  /** Throws what the client's `subscribe` throws. */
  add(client: ToolClient): void {
    if (!client.subscribe || this.#stops.has(client)) return;
    // Some stores call a new listener at once, which is no news, and some go on after it has left.
    const stop = client.subscribe((change) => this.#stops.has(client) && this.#onChange(client, change));
    this.#stops.set(client, stop);
  }

  keepOnly(clients: readonly ToolClient[]): void {
    for (const [client, stop] of this.#stops) {
      if (clients.includes(client)) continue;
      this.#stops.delete(client);
      try {
        if (typeof stop === 'function') stop();
      } catch (error) {
        console.error('A client failed to unsubscribe:', error);
      }
    }
  }
}
