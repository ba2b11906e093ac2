import assert from 'node:assert/strict'
import {writeFileSync} from 'node:fs'
import {join} from 'node:path'
import {load} from 'js-yaml'
import {assertExit, runPlugin, sideBySide, temporaryFolder} from '../support/index.js'

describe('the rules command', () => {
  const it = sideBySide()
  const stdin = JSON.stringify({
    apiVersion: 'flagger.app/v1beta1',
    kind: 'Canary',
    metadata: {name: 'web'},
    status: {phase: 'Initialized'},
  })

  async function printed(args) {
    const result = await runPlugin(args)
    assertExit(result, 0)
    return result.stdout
  }

  function saved(text) {
    const path = join(temporaryFolder(), 'rules.yaml')
    writeFileSync(path, text)
    return path
  }

  it('lists what judges each known kind, with no cluster', async () => {
    const table = await printed('rules')
    assert.match(table, /^Deployment\.apps +built in$/m)
    assert.match(table, /^Rollout\.argoproj\.io +catalogue +catalogue\/argoproj\.io\.yaml$/m)
    assert.match(table, /^SecretStore\.external-secrets\.io +general reading$/m)
  })

  it('prints an entry that works as it is, and outranks the catalogue once changed', async () => {
    const entry = await printed('rules canaries.flagger.app')
    const changed = saved(entry.replace("'Initialized', ", ''))
    assertExit(await runPlugin(['validate', '--local', '-f', '-', '--rules', saved(entry)], {stdin}), 0)
    assertExit(await runPlugin(['validate', '--local', '-f', '-', '--rules', changed], {stdin}), 1)
    assert.match(
      await printed(['rules', 'canary', '-o', 'table', '--rules', changed]),
      /your rule +\S+rules\.yaml, line/,
    )
  })

  it("narrows a group's entry to the kind that was asked for", async () => {
    const [{apiVersion, kind, requires}] = load(await printed('rules helmrelease'))
    assert.deepEqual([apiVersion, kind, requires], ['helm.toolkit.fluxcd.io/v1', 'HelmRelease', 'Ready'])
  })

  it('finds the entry for a plural in a group that no entry names', async () => {
    const [{kind, fallback}] = load(await printed('rules providerconfigs.gcp.upbound.io'))
    assert.deepEqual([kind, fallback], ['ProviderConfig', 'exists'])
  })

  it('says so when code or the general reading judges the kind', async () => {
    assert.match(await printed('rules deploy'), /^# Deployment\.apps is judged by built-in code/)
    const general = {apiVersion: 'example.test/v1', kind: 'Widget', fallback: 'general'}
    assert.deepEqual(load(await printed('rules Widget.example.test')), [general])
  })

  it('refuses a kind that it does not know', async () => {
    const result = await runPlugin('rules rolout')
    assertExit(result, 2)
    assert.match(result.stderr, /did you mean rollout\?/)
  })
})
