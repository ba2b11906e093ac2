import assert from 'node:assert/strict'
import {spawnSync} from 'node:child_process'
import {readdirSync} from 'node:fs'
import {join} from 'node:path'
import {findTool, orSkip} from '../support/index.js'
import {ROOT} from '../support/project.js'

describe('the GitHub workflows', () => {
  it('pass actionlint', async () => {
    const actionlint = await orSkip(findTool('actionlint', 'actionlint=1.7.12'))
    const files = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`)
    const {status, stdout, stderr} = spawnSync(actionlint, files, {cwd: ROOT, encoding: 'utf8'})
    assert.equal(status, 0, stdout + stderr)
  })
})
