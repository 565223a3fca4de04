// Runs the element campaign alone, for as long as it takes, and hands it the environment's FAULT_ settings.
import base from '../../../web-test-runner.config.mjs';
import { serve } from '../../helpers/pages.js';

const settings = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('FAULT_')));

// The runner's own search for a port races with other runners on the machine.
const spare = await serve();
await spare.close();

export default {
  ...base,
  port: Number(new URL(spare.url).port),
  files: 'test/faults/elements/campaign.test.js',
  testFramework: { config: { ...base.testFramework.config, bail: true } },
  testsFinishTimeout: 86_400_000,
  testRunnerHtml: (framework) => `<!doctype html>
    <script>window.environment = ${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>
    <body><script type="module" src="${framework}"></script></body>`,
};
