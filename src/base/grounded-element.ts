import { keepKeyboard } from './keyboard.js';
import { ShellElement } from './shell-element.js';

/** An element of the kit whose updates keep the focus, and whose fields keep what is typed. */
export class GroundedElement extends ShellElement {
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepKeyboard(this, root as ShadowRoot);
    return root;
  }
}
