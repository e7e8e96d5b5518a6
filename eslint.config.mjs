import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Imports go one way. Each folder may use only these; docs/architecture.md draws it. */
const RULES = ['util', 'core', 'games', 'protocol']
const MAY_IMPORT = {
  util: [],
  core: RULES,
  games: RULES,
  protocol: RULES,
  renderer: RULES,
  preload: [],
  'main/vision': RULES,
  'main/play': [...RULES, 'store'],
  'main/store': RULES,
  'main/export': [...RULES, 'play', 'store'],
  'main/web': RULES,
  'main/phones': [...RULES, 'play', 'store', 'web'],
  'main/tournament': [...RULES, 'play', 'store', 'export', 'web'],
  'main/support': [...RULES, 'vision', 'play', 'store', 'export', 'tournament'],
  'main/host': [...RULES, 'vision', 'play', 'store', 'export', 'tournament', 'phones', 'web', 'support'],
  'main/server': [...RULES, 'host', 'web'],
  'main/shell': [...RULES, 'host', 'server', 'web', 'support'],
  'main/cli': [...RULES, 'vision', 'play', 'store', 'export', 'host', 'server', 'support']
}

const layers = Object.entries(MAY_IMPORT).map(([path, allowed]) => {
  // From outside `main`, its folders are reached only through it, so a screen's folder may share a name with one.
  const barred = Object.keys(MAY_IMPORT)
    .filter((other) => other !== path && !allowed.includes(other.replace('main/', '')))
    .map((other) => (path.startsWith('main') ? other.replace('main/', '') : other))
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
  {
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'error' }
  },
  layers
)
