import { ProviderElement } from './provider-element.js';
import { ToolsController } from './tools-controller.js';

/**
 * Gives tools to the elements inside it. Calls to tools that it lacks pass on to the next ancestor, so providers nest.
 *
 * @tag tool-provider
 *
 * @fires {CustomEvent<null>} account-change - Another tab, or a later page, has named another account. What was shown is gone.
 *
 * @slot - The elements that use the tools.
 * @csspart status - The message that shows where the attributes cannot be used.
 */
export class ToolProvider extends ProviderElement {
  /** @internal */
  static override Tools = ToolsController;
}
