import js from '@eslint/js'
import {defineConfig} from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

// The table in docs/architecture.md: which folders each folder may import.
const MAY_IMPORT = {
  model: [],
  sources: ['model'],
  kinds: ['model'],
  retry: ['model'],
  output: ['model'],
  probes: ['model', 'kinds'],
  check: ['model', 'sources', 'kinds', 'probes', 'retry', 'output'],
  cli: ['model', 'sources', 'kinds', 'probes', 'retry', 'check', 'output'],
}
const FOLDERS = [...Object.keys(MAY_IMPORT), 'commands']
const WITHOUT_IO = ['model', 'kinds', 'probes', 'retry']

function importRules([folder, allowed]) {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other))
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `src/${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ]
  if (WITHOUT_IO.includes(folder)) {
    patterns.push({regex: '^node:(fs|http|net|tls|dns|child_process)', message: 'I/O belongs in src/sources.'})
  }
  return {files: [`src/${folder}/**`], rules: {'no-restricted-imports': ['error', {patterns}]}}
}

export default defineConfig(
  {ignores: ['dist', 'release']},
  js.configs.recommended,
  {languageOptions: {globals: globals.node}, rules: {eqeqeq: 'error', 'prefer-const': 'error'}},
  {files: ['test/**'], languageOptions: {globals: globals.mocha}},
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {parserOptions: {projectService: true}},
    rules: {'@typescript-eslint/explicit-module-boundary-types': 'error'},
  },
  Object.entries(MAY_IMPORT).map(importRules),
  {
    files: ['src/kinds/**', 'src/probes/**'],
    rules: {'no-restricted-properties': ['error', {object: 'Date', property: 'now', message: 'Use the given `now`.'}]},
  },
)
