import { registerSource, registry } from '../../core/registry.js';
import { factories, markupSources } from './sources.js';

/**
 * Registers the sources, and puts them and a script bundle's exports on the `GroundedElements` global.
 * What an earlier copy of the kit put there stays.
 */
export function expose(exports: object): void {
  const scope = globalThis as { GroundedElements?: object };
  const earlier = { ...scope.GroundedElements };
  scope.GroundedElements = Object.assign(scope.GroundedElements ?? {}, factories, exports, earlier);
  for (const [name, factory] of Object.entries(markupSources)) {
    if (!registry().sources.has(name)) registerSource(name, factory);
  }
}
