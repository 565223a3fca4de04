import { html, nothing, type TemplateResult } from 'lit';
import type { Words } from './views.js';

export interface Composer {
  readonly isRunning: boolean;
  readonly isAnswering: boolean;
  readonly isDisabled: boolean;
  /** Returns whether the text was taken. */
  send(text: string): boolean;
  stop(): void;
}

/** A keyboard on the screen has no Shift+Enter, so there Enter breaks the line. */
const hasScreenKeyboard = (): boolean => matchMedia('(hover: none) and (pointer: coarse)').matches;

const inputOf = ({ currentTarget }: Event): HTMLTextAreaElement =>
  (currentTarget as Element).closest('form')!.querySelector('textarea')!;

export function composerView(
  { isRunning, isAnswering, isDisabled, send, stop }: Composer,
  { t }: Words,
): TemplateResult {
  function submit(event: Event): void {
    event.preventDefault();
    const input = inputOf(event);
    const typed = input.value;
    input.focus();
    if (typed.trim() && send(typed.trim())) input.value = '';
  }

  function onKey(event: KeyboardEvent): void {
    // Safari ends a composition before the Enter that confirms it, which then only has the key code to show for it.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    if (event.ctrlKey || event.metaKey || !hasScreenKeyboard()) submit(event);
  }

  function onStop(event: Event): void {
    inputOf(event).focus();
    stop();
  }

  return html`<form part="composer" @submit=${submit}>
    <textarea
      part="input"
      rows="1"
      dir="auto"
      aria-label=${t('session.message')}
      placeholder=${t(isAnswering ? 'session.answer' : 'session.placeholder')}
      ?disabled=${isDisabled}
      @keydown=${onKey}
    ></textarea>
    ${isRunning ? html`<button class="button" part="stop" type="button" @click=${onStop}>${t('session.stop')}</button>` : nothing}
    <button class="button primary" part="send" ?disabled=${isDisabled}><span>${t('session.send')}</span></button>
  </form>`;
}
