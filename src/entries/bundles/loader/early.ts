/**
 * An element asks for the parts that it loads on use only once it runs, which would be a third round trip. So the loader
 * tells them from its inputs. A part that is missed here still comes, only later.
 *
 * In this file alone, the build has `import()` fetch a part without running it.
 */
import { fold } from '../../../core/data.js';
import { inputOf } from './owners.js';

const PHONE_WIDTH = 600;

export function fetchEarly(element: Element, language?: string): void {
  const input = (name: string): unknown => inputOf(element, name);
  const has = (...names: string[]): boolean => names.some((name) => input(name) || input(name) === '');
  const is = (name: string, value: string): boolean => fold(input(name)) === value;
  const tag = element.localName;

  if (tag === 'compare-table') {
    // The first formatter takes long to make, so it is made during the wait. A table that was preloaded goes first.
    setTimeout(() => (0).toLocaleString(language), 50);
    const fields = JSON.stringify(input('fields'));
    const isRare = has('plan') || /\*|reviews|"(boolean|choice|date|datetime|list|rating)\\?"/i.test(fields);
    if (isRare) void import('../../../comparison/rules/extras.js');
    if (
      isRare ||
      has('show-sources', 'highlight-differences', 'render-cell') ||
      is('layout', 'rows') ||
      /"group\\?"/.test(fields)
    )
      void import('../../../comparison/elements/compare-table/extras.js');
    // A shop's source nearly always sends more than plain values.
    if (/currency/.test(fields) || element.closest('[source]')) void import('../../../core/values/full-readers.js');
    if (has('list')) void import('../../../comparison/elements/compare-table/table-list.js');
    if (has('list', 'buyable', 'pickable', 'removable'))
      void import('../../../comparison/elements/compare-table/controls.js');
    // On a phone nearly every table is wider than its box.
    if (is('sticky', 'page') || innerWidth < PHONE_WIDTH)
      void import('../../../comparison/elements/compare-table/scrolling.js');
  }

  // A share link opens the tray's dialog.
  if (tag === 'compare-tray' && /[?&]compare=/.test(location.search)) {
    void import('../../../comparison/elements/compare-tray/tray-body.js');
    void import('../../../comparison/elements/compare-table/compare-table.js');
    void import('../../../comparison/elements/compare-table/table-list.js');
    void import('../../../comparison/elements/compare-table/controls.js');
  }

  if (tag === 'delivery-check') {
    const isCart = has('cart', 'items');
    const rules = element.closest('[source=shipping-rules i]');
    if (isCart) void import('../../../delivery/elements/cart.js');
    if (isCart || rules) void import('../../../delivery/elements/options.js');
    if (has('regions', 'countries') || rules?.matches("[options^='[']"))
      void import('../../../delivery/elements/pickers.js');
    if (has('remember')) void import('../../../delivery/elements/memory.js');
    if (has('region', 'remember') && !isCart && !has('collapsed', 'compact'))
      void import('../../../delivery/elements/evidence.js');
  }

  if (element.closest('[source=woocommerce i]')) {
    if (tag === 'compare-table') void import('../../../sources/woocommerce/specs.js');
    if (has('cart')) void import('../../../sources/woocommerce/cart-reply.js');
  }

  let checksText = tag === 'checked-text';
  if (checksText && has('for', 'targets')) void import('../../../checking/elements/checked-text/sources.js');

  if (tag === 'agent-session' && (has('open') || !has('launcher'))) {
    checksText = !is('checked', 'false');
    void import('../../../chat/elements/chat.js');
    if (has('launcher')) void import('../../../chat/elements/panel.js');
    if (has('markdown')) void import('../../../chat/elements/markdown.js');
    if (has('remember')) void import('../../../chat/elements/stored-chat.js');
    if (checksText) void import('../../../chat/elements/checked-messages.js');
    if (has('widgets') || !has('endpoint') || /tool/.test(JSON.stringify(input('history'))))
      void import('../../../chat/elements/cards.js');
    if (has('widgets') || element.closest('tool-provider'))
      void import('../../../chat/elements/evidence-controller.js');
    if (!has('endpoint')) void import('../../../chat/rules/memory/dropped-session.js');
    if (is('protocol', 'ag-ui')) void import('../../../chat/rules/connection/ag-ui/transcript.js');
  }

  if (checksText) {
    if (has('for', 'targets', 'subjects', 'widgets')) {
      void import('../../../checking/rules/evidence/kit.js');
      void import('../../../checking/wording/cells.js');
    }
    if (has('strict')) void import('../../../checking/rules/judging/strict.js');
    if (language === 'de') void import('../../../checking/rules/languages/de.js');
    if (language === 'es') void import('../../../checking/rules/languages/es.js');
    if (language === 'fr') void import('../../../checking/rules/languages/fr.js');
    if (language === 'ja') void import('../../../checking/rules/languages/ja.js');
    if (language?.startsWith('zh')) {
      void import('../../../checking/rules/languages/zh.js');
      void import('../../../checking/rules/languages/zh-hant.js');
    }
  }
}
