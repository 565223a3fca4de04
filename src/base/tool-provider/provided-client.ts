import { fold, identity, isBlank, isData } from '../../core/data.js';
import { attempt } from '../../core/query/attempt.js';
import { readJson } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { registry } from '../../core/registry.js';
import { accountKey } from '../../core/tools/http.js';
import { createSeededClient, type Seed } from '../../core/tools/seeded.js';
import type { ToolClient } from '../../core/tools/types.js';
import { clientFromMarkup, type ProviderMarkup } from './markup-client.js';

export interface ProviderInputs extends ProviderMarkup {
  toolClient?: ToolClient | null;
  evidence?: readonly Seed[] | string | null;
}

interface Made {
  readonly client?: ToolClient;
  readonly problem?: Problem;
}

/** Remembers the last thing that was made, for as long as what it was made from stays the same. */
function lastMade(): (from: readonly unknown[], make: () => ToolClient | undefined) => Made {
  let last: { from: readonly unknown[]; made: Made } | undefined;
  return (from, make) => {
    if (last?.from.every((part, index) => part === from[index])) return last.made;
    last = { from, made: attempt((): Made => ({ client: make() }), {}) };
    return last.made;
  };
}

/** Equal for markup that is equal by value. `Headers` have no JSON form, so they are counted apart. */
function markupKey({ endpoint, routes, source, options }: ProviderMarkup): string | undefined {
  const read = (): { key?: string } => ({
    key: identity([endpoint, routes, source, options]) + (isData(options) ? accountKey(options) : ''),
  });
  return attempt(read, {}).key;
}

function seededClient(evidence: NonNullable<ProviderInputs['evidence']>, tools?: ToolClient): ToolClient {
  const seeds = (typeof evidence === 'string' ? readJson('evidence', evidence) : evidence) as Seed[];
  const client = createSeededClient(seeds, tools);
  // With no tools of its own, a provider still lets calls to other tools pass.
  return tools ? client : { ...client, has: (tool) => seeds.some(({ name }) => name === tool) };
}

/** Works out a provider's client from its inputs, and keeps stored results from outliving the account that they are for. */
export class ProvidedClient {
  readonly #markupClient = lastMade();
  readonly #seeds = lastMade();
  readonly #seededClient = lastMade();
  readonly #liveClient = lastMade();
  /** The keys of the evidence, and of the host's own clients, whose stored results must not be used again. */
  readonly #dropped = new Set<string | undefined>();
  /** The keys of the evidence and of the tools: now, and when a call was last answered. */
  #keys: { evidence?: string; tools?: string } = {};
  #usedKeys: { evidence?: string; tools?: string } = {};

  read(inputs: ProviderInputs): Made {
    const tools = this.#tools(inputs);
    const { evidence } = inputs;
    // A framework sets equal evidence again on each render. Its key tells that it is not new.
    const seeds = isBlank(evidence) ? {} : this.#seeds([evidence], () => seededClient(evidence!));
    this.#keys = { evidence: seeds.client?.key, tools: tools.client?.key };
    if (this.#hasAccountChanged) this.#dropped.add(this.#keys.evidence);

    if (!seeds.client || this.#dropped.has(seeds.client.key)) return { problem: seeds.problem, ...tools };
    const { client } = this.#seededClient([seeds.client, tools.client], () => seededClient(evidence!, tools.client));
    return { client, problem: tools.problem };
  }

  noteUse(): void {
    this.#usedKeys = this.#keys;
  }

  dropStoredResults(inputs: ProviderInputs): void {
    this.read(inputs);
    this.#dropped.add(this.#keys.evidence).add(inputs.toolClient?.key);
  }

  /** The evidence was used beside other tools than these, such as with another account's headers. */
  get #hasAccountChanged(): boolean {
    const [used, now] = [this.#usedKeys, this.#keys];
    return used.evidence === now.evidence && used.tools !== undefined && used.tools !== now.tools;
  }

  #tools(inputs: ProviderInputs): Made {
    const { toolClient: own, endpoint, routes, source, options } = inputs;
    if (!own) {
      const factory = registry().sources.get(fold(source));
      return this.#markupClient([markupKey(inputs), factory], () =>
        clientFromMarkup({ endpoint, routes, source, options }),
      );
    }
    if (!own.route || !this.#dropped.has(own.key)) return { client: own };
    return this.#liveClient([own], () => ({ ...own, route: (request) => own.route!(request, { live: true }) }));
  }
}
