import { registry, registerSource, type SourceFactory } from '../core/registry.js';

/** Puts a script bundle's exports on the `GroundedElements` global. What an earlier copy of the kit put there stays. */
export function expose(exports: object, sources: Record<string, SourceFactory>): void {
  const scope = globalThis as { GroundedElements?: object };
  const earlier = { ...scope.GroundedElements };
  scope.GroundedElements = Object.assign(scope.GroundedElements ?? {}, exports, earlier);
  for (const [name, factory] of Object.entries(sources)) {
    if (!registry().sources.has(name)) registerSource(name, factory);
  }
}
