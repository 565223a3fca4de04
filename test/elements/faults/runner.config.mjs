// Runs the element campaign alone, for as long as it takes, and hands it the environment's FAULT_ settings.
import base from '../../../web-test-runner.config.mjs';

const settings = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('FAULT_')));

export default {
  ...base,
  files: 'test/elements/faults/campaign.test.js',
  testFramework: { config: { ...base.testFramework.config, bail: true } },
  testsFinishTimeout: 86_400_000,
  testRunnerHtml: (framework) => `<!doctype html>
    <script>window.environment = ${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>
    <body><script type="module" src="${framework}"></script></body>`,
};
