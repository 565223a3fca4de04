import { Cache, type Holder } from '../../core/cache/cache.js';
import { readSeeds, type Seed, seedId, type Stored, writeSeeds } from '../../core/cache/stored.js';
import { fold, identity, isBlank, isData, memo } from '../../core/data.js';
import { attempt, readJson } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { registry } from '../../core/registry.js';
import { takesCall } from '../../core/tools/client.js';
import { accountKey } from '../../core/tools/http.js';
import { traitsOf } from '../../core/tools/traits.js';
import type { ToolClient } from '../../core/tools/types.js';
import { ShellElement } from '../shell-element.js';
import { clientFromMarkup, type ProviderMarkup, standInFor } from './markup-client.js';

export interface ProviderHost extends ProviderMarkup, ShellElement {
  readonly refreshCount: number;
  forget(sparesNewSeeds: boolean): Promise<unknown>[];
  toolClient?: ToolClient | null;
  evidence?: readonly Seed[] | string | null;
}

/** Equal for markup that is equal by value. `Headers` have no JSON form, so they are counted apart. */
function markupKey({ endpoint, routes, source, options }: ProviderMarkup): string | undefined {
  const read = (): { key?: string } => ({
    key: identity([endpoint, routes, source, options]) + (isData(options) ? accountKey(options) : ''),
  });
  return attempt(read, {}).key;
}

interface Tools {
  readonly client?: ToolClient;
  readonly problem?: Problem;
  /** The client only keeps the calls of a source that is broken or loading from going to another provider. */
  readonly isStandIn?: boolean;
}

/** Keeps a provider's cache in step with its inputs, and keeps seeds from outliving the account that they are for. */
export class ProvidedTools {
  /** Counts assignments to the provider's properties. An object that was changed in place counts once it is set again. */
  assignments = 0;
  readonly #markupTools = memo<Tools>();
  readonly #markupKey = memo<string | undefined>();
  readonly #evidence = memo<{ seeds: readonly Stored[]; problem?: Problem }>();
  /** The sources that the loader was asked for, and whether that attempt is still under way. */
  readonly #loading = new Map<string, boolean>();
  #cache = new Cache();
  #tools: Tools & { key?: string } = {};
  /** The seeds in the cache, once anyone has asked it. */
  #seeded?: readonly Stored[];
  /** The seeds at the provider's last update. */
  #settledSeeds: readonly Stored[] = [];

  constructor(protected readonly host: ProviderHost) {}

  get problem(): Problem | undefined {
    return this.#readTools().problem ?? this.#readEvidence().problem;
  }

  /** It is another cache whenever the answers may be other than they were. */
  get cache(): Cache {
    const [before, old, tools] = [this.#tools, this.#cache, this.#readTools()];
    const { client } = tools;
    this.#tools = { ...tools, key: client?.key };
    if (!client !== !before.client || client?.key !== before.key) {
      this.#cache = new Cache(client, old.spentSeeds);
      this.#seeded &&= [];
      // Seeds that were used beside other tools, such as with another account's headers, go with them.
      if (before.client && !before.isStandIn) old.clear();
    } else if (client !== before.client) old.swap(client!);
    return this.#cache;
  }

  /** The cache, with the seeds in it. One that is no longer listed is withdrawn. */
  use(): Cache {
    const { cache } = this;
    const [before, { seeds }] = [this.#seeded, this.#readEvidence()];
    if (seeds === before) return cache;
    this.#seeded = seeds;
    traitsOf<Holder>(cache.client?.call).fill?.(cache);
    writeSeeds(cache, seeds);
    const listed = new Set<unknown>(seeds.map(seedId));
    for (const seed of before ?? []) {
      const [id, entry] = [seedId(seed), cache.peek(seed)];
      if (entry?.result?.storedBy === id && !listed.has(id)) entry.withdraw('Its seed was taken away');
    }
    return cache;
  }

  /** Seeds that have changed reach the elements that are already there. */
  passOnSeeds(): void {
    this.#settledSeeds = this.#readEvidence().seeds;
    if (this.#seeded) this.use();
  }

  takes(tool: string): boolean {
    const cache = this.use();
    return takesCall(cache.client, tool) || cache.hasSeedFor(tool);
  }

  /**
   * With `sparesNewSeeds`, evidence that was set since the last update stays: it came with the next account. Returns
   * whether no seed is left.
   */
  clear(sparesNewSeeds: boolean): boolean {
    const { cache } = this;
    const { seeds } = this.#readEvidence();
    for (const seed of sparesNewSeeds ? this.#settledSeeds : seeds) cache.spentSeeds.add(seedId(seed));
    cache.clear();
    return seeds.every((seed) => cache.spentSeeds.has(seedId(seed)));
  }

  #readEvidence(): { seeds: readonly Stored[]; problem?: Problem } {
    const { evidence } = this.host;
    const given = (): unknown => (typeof evidence === 'string' ? readJson('evidence', evidence) : evidence);
    return this.#evidence(this, [evidence, typeof evidence === 'object' && this.assignments], () =>
      attempt(() => ({ seeds: isBlank(evidence) ? [] : readSeeds(given()) }), { seeds: [] }),
    );
  }

  #readTools(): Tools {
    const { host } = this;
    if (host.toolClient) return { client: host.toolClient };
    const name = fold(host.source ?? '');
    const factory = registry().sources.get(name);
    const isLoading = !!name && !factory && this.#load(name);
    const key = this.#markupKey(this, [this.assignments], () => markupKey(host));
    return this.#markupTools(this, [key, factory, isLoading], () => {
      const made: Tools = isLoading ? {} : attempt((): Tools => ({ client: clientFromMarkup(host) }), {});
      return isLoading || made.problem ? { ...made, client: standInFor(name, made.problem), isStandIn: true } : made;
    });
  }

  #load(name: string): boolean {
    if (!this.#loading.has(name)) {
      const attempt = registry().loadSource?.(name, this.host);
      if (attempt) this.#loading.set(name, true);
      void attempt?.then(() => (this.#loading.set(name, false), this.host.requestUpdate()));
    }
    return !!this.#loading.get(name);
  }
}
