import js from '@eslint/js'
import {defineConfig} from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

import {factsNotWords} from './scripts/lint/facts-not-words.js'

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

// A kind's `judge`, and any function that is named so, takes one object and gives a verdict with no other read.
const JUDGE =
  ':matches(FunctionDeclaration[id.name=/^judge([A-Z]|$)/], VariableDeclarator[id.name=/^judge([A-Z]|$)/], Property[key.name=judge])'
const IMPURE = [
  [
    `${JUDGE} :matches(AwaitExpression, TSTypeReference[typeName.name=/^(Look|Reader|Promise)$/])`,
    'Judging is pure; other objects are for `inspect`.',
  ],
  [
    'NewExpression[callee.name=Date][arguments.length=0], MemberExpression[object.name=/^(Date|performance)$/][property.name=now]',
    'Use the given `now`.',
  ],
  [
    'MemberExpression[object.name=process], MemberExpression[object.name=Math][property.name=random]',
    'A verdict rests on the objects alone.',
  ],
].map(([selector, message]) => ({selector, message}))

export default defineConfig(
  {ignores: ['dist', 'release']},
  js.configs.recommended,
  {languageOptions: {globals: globals.node}, rules: {eqeqeq: 'error', 'prefer-const': 'error'}},
  {files: ['test/**'], languageOptions: {globals: globals.mocha}},
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: {parserOptions: {projectService: true}},
    plugins: {readiness: {rules: {'facts-not-words': factsNotWords}}},
    rules: {'@typescript-eslint/explicit-module-boundary-types': 'error', 'readiness/facts-not-words': 'error'},
  },
  Object.entries(MAY_IMPORT).map(importRules),
  {files: ['src/kinds/**'], ignores: ['src/kinds/look.ts'], rules: {'no-restricted-syntax': ['error', ...IMPURE]}},
  {
    files: ['src/probes/**'],
    rules: {'no-restricted-properties': ['error', {object: 'Date', property: 'now', message: 'Use the given `now`.'}]},
  },
)
