import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { importRule } from './scripts/import-rule.mjs';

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
    plugins: { layout: { rules: { imports: importRule } } },
    rules: {
      'layout/imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['src/base/**', 'src/*/elements/**'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
  {
    files: ['src/core/**', 'src/*/rules/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document', 'location', 'customElements'] },
  },
);
