import { ProviderElement } from '../../../base/tool-provider/provider-element.js';
import { onUse } from '../../../core/on-use.js';

const toolsCode = onUse(() => import('./provider-tools.js'));

/** Around a listing or a closed chat, a provider waits for its tools until the first element that asks brings them. */
export class LazyProvider extends ProviderElement {
  constructor() {
    super();
    // An element from another copy of the kit brings no tools. It asks again once they are there.
    this.addEventListener('tool-call', () => this.use(toolsCode));
  }

  protected override willUpdate(): void {
    if (this.evidence || !this.querySelector('compare-toggle, compare-tray, [launcher]')) this.use(toolsCode);
  }
}
