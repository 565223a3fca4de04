import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const LAYERS = [
  'authoring',
  'bundles',
  'core',
  'define',
  'elements',
  'locales',
  'model',
  'react',
  'sessions',
  'sources',
  'testing',
  'vue',
];

/** A layer that may import only itself and the core, and never Lit. */
const domFree = (layer) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [
              'lit',
              'lit/*',
              ...LAYERS.filter((name) => name !== layer && name !== 'core').map((name) => `../**/${name}/**`),
            ],
            message: `src/${layer} depends on nothing of ours but the core.`,
          },
          { regex: '^zod$', message: 'Use zod/mini: classic zod doubles the bundle and trips a strict CSP.' },
        ],
      },
    ],
  },
});

export default ts.config(
  { ignores: ['**/dist', '**/.next', '**/next-env.d.ts', '**/node_modules', '.cache'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: {
      globals: { ...globals.browser, ...globals.node },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  { files: ['**/*.{ts,tsx,jsx}'], extends: [ts.configs.recommended] },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['src/elements/**'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
  ...['core', 'model', 'sessions', 'sources', 'testing'].map(domFree),
  {
    files: ['src/core/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'location', 'customElements'] },
  },
);
