import { html, nothing, type TemplateResult } from 'lit';
import type { ChatHost } from './settings.js';
import type { Words } from './views.js';

/** A keyboard on the screen has no Shift+Enter, so there Enter breaks the line. */
const hasScreenKeyboard = (): boolean => matchMedia('(hover: none) and (pointer: coarse)').matches;

interface Actions {
  /** Drops the draft if it is another account's. */
  look(): void;
  stop(): void;
}

/** The form in which the user writes. The draft outlives its field, which is made anew when `launcher` changes. */
export class Composer {
  readonly #host: ChatHost;
  readonly #actions: Actions;
  #field: Pick<HTMLTextAreaElement, 'value'> & Partial<HTMLTextAreaElement> = { value: '' };

  constructor(host: ChatHost, actions: Actions) {
    this.#host = host;
    this.#actions = actions;
  }

  get draft(): string {
    return this.#field.value;
  }

  set draft(text: string) {
    this.#field.value = text;
  }

  /** Returns whether the field took the focus. */
  focus(options?: FocusOptions): boolean {
    this.#field.focus?.(options);
    return (this.#host.renderRoot as ShadowRoot).activeElement === this.#field;
  }

  /** Gives back a message that did not go through, unless there is a draft. It is selected, so that typing replaces it. */
  offer(text: string): void {
    if (this.draft) return;
    this.draft = text;
    this.#field.setSelectionRange?.(0, text.length);
  }

  view(isRunning: boolean, prompt: 'placeholder' | 'answer' | 'decide', { t }: Words): TemplateResult {
    const { disabled } = this.#host;
    return html`<form part="composer" @submit=${this.#submit}>
      <textarea
        part="input"
        rows="1"
        dir="auto"
        aria-label=${t('session.message')}
        placeholder=${t(`session.${prompt}`)}
        ?disabled=${disabled}
        @keydown=${this.#onKey}
      ></textarea>
      ${isRunning ? html`<button class="button" part="stop" type="button" @click=${this.#onStop}>${t('session.stop')}</button>` : nothing}
      <button class="button primary" part="send" ?disabled=${disabled}><span>${t('session.send')}</span></button>
    </form>`;
  }

  /** After each update: hands the draft to a field that is new. */
  adopt(): void {
    // To look for it would mean a walk through the whole conversation, for each token.
    if (this.#field.isConnected) return;
    const field = this.#host.renderRoot.querySelector<HTMLTextAreaElement>('[part=input]');
    if (field) this.#field = Object.assign(field, { value: this.draft });
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    this.focus();
    this.#actions.look();
    const typed = this.draft;
    // Emptied first, as sending stores the draft.
    this.draft = '';
    if (!this.#host.send(typed.trim())) this.draft = typed;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that confirms it, which then only has the key code to show for it.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    if (event.ctrlKey || event.metaKey || !hasScreenKeyboard()) this.#submit(event);
  };

  readonly #onStop = (): void => {
    this.focus();
    this.#actions.stop();
  };
}
