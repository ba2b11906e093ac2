import assert from 'node:assert/strict'
import {proxyFor} from '../../../src/sources/connection/proxy.ts'

const choose = (server, env, proxyUrl) => proxyFor(new URL(server), proxyUrl, env)?.href

describe('choosing a proxy', () => {
  const cases = [
    ['api.corp.test', '', true],
    ['api.corp.test', '*', false],
    ['api.corp.test', 'other.test, CORP.test', false],
    ['api.corp.test', '.corp.test', false],
    ['api.corp.test', '*.corp.test', false],
    ['corp.test', '.corp.test', true],
    ['evilcorp.test', 'corp.test', true],
    ['api.corp.test', 'corp.test:443', false],
    ['api.corp.test:6443', 'corp.test:443', true],
    ['10.1.2.3', '10.0.0.0/8', false],
    ['11.1.2.3', '10.0.0.0/8,2.3,10.0.0.0/99', true],
    ['10.1.2.3:6443', '10.1.2.3:6443', false],
    ['[fd00::1]', 'fd00::/8', false],
    ['[fd00::1]', 'fd00:0::1', false],
    ['[fd00::1]:6443', '[fd00::1]:6443', false],
    ['localhost', '', false],
    ['127.0.0.9', '', false],
    ['[::1]', '', false],
  ]
  for (const [host, NO_PROXY, proxied] of cases) {
    it(`${proxied ? 'proxies' : 'does not proxy'} ${host} with NO_PROXY="${NO_PROXY}"`, () => {
      const proxy = choose(`https://${host}`, {HTTPS_PROXY: 'proxy.test:3128', NO_PROXY})
      assert.equal(proxy, proxied ? 'http://proxy.test:3128/' : undefined)
    })
  }

  it("reads the scheme's own variable, upper case first", () => {
    assert.equal(choose('https://a.test', {HTTPS_PROXY: 'upper', https_proxy: 'lower'}), 'http://upper/')
    assert.equal(choose('https://a.test', {https_proxy: 'lower'}), 'http://lower/')
    assert.equal(choose('https://a.test', {HTTP_PROXY: 'plain', ALL_PROXY: 'all'}), undefined)
  })

  it('lets proxy-url overrule the environment', () => {
    assert.equal(choose('https://localhost', {NO_PROXY: '*'}, 'socks5://jump:1080'), 'socks5h://jump:1080')
  })

  it('refuses another scheme without showing the password', () => {
    assert.throws(() => choose('https://a.test', {}, 'ftp://me:pw@jump'), /^UsageError: proxy-url is not an http/)
  })
})
