import assert from 'node:assert/strict'

import fc from 'fast-check'

import {normalise} from '../../../src/cli/argv.ts'
import {route} from '../../../src/cli/route.ts'
import {UsageError} from '../../../src/model/errors.ts'

const flags = {
  namespace: {type: 'option', char: 'n'},
  filename: {type: 'option', char: 'f', multiple: true},
  timeout: {type: 'option', aliases: ['wait']},
  'all-namespaces': {type: 'boolean', char: 'A'},
  'fail-fast': {type: 'boolean', allowNo: true},
}
const commands = {wait: {flags}, 'certmanager check': {flags: {namespace: flags.namespace}}}
const split = (line) => line.split(' ').filter(Boolean)

describe('a command line', () => {
  const read = {
    'wait -nshop a': '--namespace=shop -- a',
    '-n=shop wait a -n other': '--namespace=other -- a',
    'wait -An shop': '--all-namespaces --namespace=shop --',
    'wait -A --all-namespaces=false': '--',
    'wait --fail-fast=false': '--no-fail-fast --',
    'wait --no-fail-fast=false': '--fail-fast --',
    'wait -f - -f b a': '--filename=- --filename=b -- a',
    'wait --wait -1s': '--timeout=-1s --',
    'wait -- --help': '-- --help',
    'certmanager -n check check': '--namespace=check --',
  }
  for (const [line, expected] of Object.entries(read)) {
    it(`reads "${line}"`, () => assert.deepEqual(route(split(line), commands).argv, split(expected)))
  }

  const refused = {
    '': /no command/,
    wiat: /unknown command "wiat"; did you mean wait\?/,
    'wiat --help': /unknown command/,
    certmanager: /did you mean certmanager check\?/,
    'certmanager chek -h': /unknown command "certmanager chek"/,
    'certmanager check -A': /unknown flag -A/,
    'wait --timeot 5s': /did you mean --timeout\?/,
    'wait -n': /-n needs a value/,
    'wait -n --help': /-n needs a value/,
    'wait -A=maybe': /true or false/,
    'wait --version': /unknown flag --version/,
  }
  for (const [line, message] of Object.entries(refused)) {
    it(`refuses "${line}"`, () => assert.throws(() => route(split(line), commands), {name: 'UsageError', message}))
  }

  const helped = {
    '-h': undefined,
    help: undefined,
    'help wait': 'wait',
    'wait a --help': 'wait',
    'certmanager -h': 'certmanager check',
  }
  for (const [line, name] of Object.entries(helped)) {
    it(`takes "${line}" for help`, () => assert.deepEqual(route(split(line), commands), {to: 'help', name}))
  }

  it('means the same in every spelling of a flag', () => {
    const values = fc.string({minLength: 1}).filter((value) => !/^[-=]/.test(value))
    const check = (value) => {
      const spellings = [
        ['-n', value],
        [`-n${value}`],
        [`-n=${value}`],
        ['--namespace', value],
        [`--namespace=${value}`],
      ]
      for (const argv of spellings)
        assert.deepEqual(normalise(argv, flags), {flags: [`--namespace=${value}`], words: []})
    }
    fc.assert(fc.property(values, check), {seed: 1})
  })

  it('is refused, or read into a form that reads the same again', () => {
    const tokens = fc.constantFrom(...split('a b/c - -- -n -A -Af -f= --wait --fail-fast=0 --no-fail-fast --x -=  ---'))
    const check = (argv) => {
      let line
      try {
        line = normalise(argv, flags)
      } catch (error) {
        return error instanceof UsageError
      }
      assert.deepEqual(normalise([...line.flags, '--', ...line.words], flags), line)
    }
    fc.assert(fc.property(fc.array(tokens, {maxLength: 6}), check), {seed: 1, numRuns: 2000})
  })
})
