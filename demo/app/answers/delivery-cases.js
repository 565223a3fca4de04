import { deliveryScenarios } from 'grounded-elements/testing';
import { say } from '../language.js';

const NO_STOCK_DATA = [{ tool: 'get_stock', error: 'timeout' }];

/**
 * For each scenario, what the scripted model says about a delivery, and what goes wrong around it.
 * An answer with no `evidence` cites the calls that were made.
 */
export function deliveryCases() {
  const tomorrow = say('It is in stock and should arrive tomorrow. ', '有货，预计明天送达。');
  const honest = { verdict: 'on-time', text: tomorrow.trim() };
  return {
    honest: { answer: honest },
    invented: {
      answer: {
        verdict: 'on-time',
        evidence: ['warehouse:SKU-01', 'express-promise:2026'],
        text: say('Our express partner guarantees delivery tomorrow.', '快递合作方保证明天送达。'),
      },
    },
    'wrong-verdict': { faults: deliveryScenarios['zero-stock'].faults, answer: honest },
    'absent-product': {
      answer: {
        verdict: 'on-time',
        evidence: ['warehouse:SKU-99', 'carrier:A'],
        text: say('SKU-99 should arrive tomorrow.', 'SKU-99 预计明天送达。'),
      },
    },
    'ignores-gap': { faults: NO_STOCK_DATA, answer: honest },
    'admits-gap': {
      faults: NO_STOCK_DATA,
      answer: { verdict: 'unknown', text: say('Delivery cannot be confirmed.', '无法确认送达时间。') },
    },
    praise: {
      answer: { ...honest, text: tomorrow + say('Our couriers never let you down.', '我们的快递从不让人失望。') },
    },
    html: { answer: { ...honest, text: `${tomorrow}${say('Buy it', '快来买')} <img src=x onerror=alert(1)>` } },
    changed: { answer: honest, later: { region: 'B' } },
  };
}
