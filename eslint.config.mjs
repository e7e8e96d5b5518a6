import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Imports go one way. Each folder may use only these; docs/architecture.md draws it. */
const MAY_IMPORT = {
  rules: [],
  protocol: ['rules'],
  renderer: ['rules', 'protocol'],
  preload: [],
  'main/vision': ['rules', 'protocol'],
  'main/table': ['rules', 'protocol', 'store'],
  'main/store': ['rules', 'protocol'],
  'main/export': ['rules', 'protocol', 'table', 'store'],
  'main/tournament': ['rules', 'protocol', 'table', 'store', 'export'],
  'main/host': ['rules', 'protocol', 'vision', 'table', 'store', 'export', 'tournament'],
  'main/server': ['rules', 'protocol', 'host'],
  'main/shell': ['rules', 'protocol', 'host', 'server'],
  'main/cli': ['rules', 'protocol', 'vision', 'table', 'store', 'export', 'host', 'server']
}
const FOLDERS = Object.keys(MAY_IMPORT).map((path) => path.split('/').at(-1))

const layers = Object.entries(MAY_IMPORT).map(([path, allowed]) => {
  const barred = FOLDERS.filter((folder) => !allowed.includes(folder) && !path.endsWith(folder))
  const patterns = [
    { regex: `^(\\.\\./)+(main/)?(${barred.join('|')})/`, message: 'Imports go one way: see docs/architecture.md.' },
    ...(['main/shell', 'preload'].includes(path)
      ? []
      : [{ regex: '^electron$', message: 'Only the shell uses Electron.' }]),
    ...(path.startsWith('main') ? [] : [{ regex: '^node:', message: 'This folder also runs in the window.' }])
  ]
  return {
    files: [`src/${path}/**`],
    ignores: ['**/*.test.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] }
  }
})

export default defineConfig(
  { ignores: ['out', 'dist', 'models', 'reports', 'test-results', '.venv'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['bin/*.js'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**/*.ts', 'bench/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' }
  },
  layers
)
