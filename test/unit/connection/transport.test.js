import assert from 'node:assert/strict'
import {once} from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import {text} from 'node:stream/consumers'
import {gzipSync} from 'node:zlib'
import FakeTimers from '@sinonjs/fake-timers'
import {connect} from '../../../src/sources/connection/connect.ts'
import {createAuthority, reservePort, until} from '../../support/index.js'
import {startProxy} from '../../support/proxy.js'
import {base64, NO_SURROUNDINGS, writeKubeconfig} from './kubeconfigs.js'

describe('the HTTP transport', () => {
  let authority, serving, client
  const cleanups = []

  before(async () => {
    authority = await createAuthority()
    serving = await authority.issue({hosts: ['127.0.0.1', 'api.test', '127.0.0.9']})
    client = await authority.issue({name: 'alice'})
  })
  afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()))

  async function listen(server) {
    const sockets = []
    server.on('connection', (socket) => sockets.push(socket.on('error', () => {})))
    await once(server.listen(0, '127.0.0.1'), 'listening')
    cleanups.push(
      () => server.close(),
      () => sockets.forEach((socket) => socket.destroy()),
    )
    const {port} = server.address()
    return {port, sockets, url: `https://127.0.0.1:${port}`}
  }

  function serve(handler = (request, response) => response.end('ok'), identity = serving) {
    const options = {...identity, ca: authority.cert, requestCert: true, rejectUnauthorized: false}
    return listen(https.createServer(options, handler))
  }

  async function proxyTo(port, options) {
    const proxy = await startProxy(port, options)
    cleanups.push(proxy.stop)
    return proxy
  }

  async function open(server, {cluster, user, lookup, stderr, ...options} = {}) {
    const kubeconfig = writeKubeconfig({
      cluster: {server, 'certificate-authority-data': base64(authority.cert), ...cluster},
      user,
    })
    const {transport} = await connect({kubeconfig, ...options, surroundings: {...NO_SURROUNDINGS, lookup, stderr}})
    cleanups.push(() => transport.close())
    const request = (more) => ({path: '/x', signal: new AbortController().signal, patienceMs: 30_000, ...more})
    return {
      send: (more) => transport.send(request(more)),
      stream: (more) => transport.stream(request(more)),
      close: () => transport.close(),
    }
  }

  const resolvingTo =
    (...addresses) =>
    (host, {all}, done) => {
      const found = addresses.map((address) => ({address, family: net.isIP(address)}))
      setImmediate(() => (all ? done(null, found) : done(null, found[0].address, found[0].family)))
    }

  describe('answers', () => {
    it('reuses one connection, unzips, and keeps the path prefix', async () => {
      const server = await serve(({url, headers}, response) => {
        response.writeHead(200, {'content-encoding': headers['accept-encoding']}).end(gzipSync(`é ${url}`))
      })
      const api = await open(`${server.url}/k8s/c-1/`)
      for (let round = 0; round < 3; round++) assert.equal((await api.send({path: '/x?a=b'})).body, 'é /k8s/c-1/x?a=b')
      assert.equal(server.sockets.length, 1)
    })

    it('sends a body, a client certificate and each impersonated group', async () => {
      const server = await serve(async (request, response) => {
        const groups = request.headersDistinct['impersonate-group'].map((group) => Buffer.from(group, 'latin1'))
        response.end([request.socket.getPeerCertificate().subject.CN, await text(request), ...groups].join('|'))
      })
      const user = {'client-certificate': client.certFile, 'client-key-data': base64(client.key)}
      const api = await open(server.url, {user, as: 'bob', asGroups: ['a,b', 'équipe']})
      assert.equal((await api.send({method: 'POST', body: '"ü"'})).body, 'alice|"ü"|a,b|équipe')
    })

    it('does not follow a redirect', async () => {
      const elsewhere = await serve()
      const server = await serve((request, response) => response.writeHead(307, {location: elsewhere.url}).end())
      assert.equal((await (await open(server.url)).send()).status, 307)
      assert.equal(elsewhere.sockets.length, 0)
    })

    it('sends no credentials over plain HTTP', async () => {
      const {port} = await listen(http.createServer(({headers}, response) => response.end(`${headers.authorization}`)))
      const api = await open(`http://name:secret@127.0.0.1:${port}`, {user: {token: 'secret'}})
      assert.equal((await api.send()).body, 'undefined')
    })

    it('asks again when the server closes a kept connection as it is reused', async () => {
      const used = new Set()
      const server = await serve(({socket}, response) => {
        if (used.has(socket)) return socket.destroy()
        used.add(socket)
        response.end('ok')
      })
      const api = await open(server.url)
      for (let round = 0; round < 3; round++) assert.equal((await api.send()).body, 'ok')
    })

    it('leaves a connection that died silently while it was idle', async () => {
      let asked = 0
      const server = await serve((request, response) => ++asked === 2 || response.end('ok'))
      const api = await open(server.url)
      const clock = FakeTimers.install({toFake: ['performance']})
      cleanups.push(() => clock.uninstall())
      await api.send()
      clock.tick(1100)
      assert.equal((await api.send()).body, 'ok')
      assert.equal(server.sockets.length, 2)
    })

    it('serves 200 parallel reads beside 120 open watches, and ends them all on close', async () => {
      const server = await serve(({url}, response) => (url === '/watch' ? response.write('event') : response.end('ok')))
      const api = await open(server.url)
      const watches = await Promise.all(Array.from({length: 120}, () => api.stream({path: '/watch'})))
      const reads = await Promise.all(Array.from({length: 200}, () => api.send()))
      assert.ok(reads.every(({body}) => body === 'ok'))
      assert.ok(server.sockets.length <= 120 + 32)
      api.close()
      await assert.rejects(text(watches[0].chunks), {name: 'ReadFault'})
      await until(() => server.sockets.every((socket) => socket.destroyed))
    })

    it('logs requests with credentials hidden', async () => {
      const server = await serve()
      let log = ''
      const stderr = {write: (line) => (log += line)}
      await (await open(server.url, {user: {token: 'secret'}, verbosity: 9, stderr})).send()
      assert.match(log, /GET https:\/\/127.0.0.1:\d+\/x 200 OK in \d+ms\n[^]*authorization: Bearer <masked>/)
      assert.doesNotMatch(log, /secret/)
    })
  })

  describe('TLS', () => {
    for (const name of ['api.test', '127.0.0.9']) {
      it(`checks the certificate against the server name ${name}`, async () => {
        const server = await serve(undefined, await authority.issue({hosts: [name]}))
        assert.equal((await (await open(server.url, {tlsServerName: name})).send()).body, 'ok')
        await assert.rejects((await open(server.url)).send(), {reason: 'TLSError', message: /altnames/})
      })
    }

    it('refuses a certificate for the address when another name is expected', async () => {
      const api = await open((await serve()).url, {tlsServerName: 'other.test'})
      await assert.rejects(api.send(), {reason: 'TLSError'})
    })

    it('refuses an unknown authority, unless told not to check', async () => {
      const {url} = await serve(undefined, await (await createAuthority()).issue())
      await assert.rejects((await open(url)).send(), {reason: 'TLSError', message: /^TLS with https:.* failed: ./})
      assert.equal((await (await open(url, {insecureSkipTlsVerify: true})).send()).body, 'ok')
    })

    it('names a server that speaks plain HTTP', async () => {
      const {url} = await listen(http.createServer())
      await assert.rejects((await open(url)).send(), {reason: 'TLSError', message: /wrong.version.number/i})
    })

    it('names a key that does not fit the certificate', async () => {
      const user = {'client-certificate': client.certFile, 'client-key': serving.keyFile}
      await assert.rejects((await open((await serve()).url, {user})).send(), {reason: 'CredentialsError'})
    })
  })

  describe('faults', () => {
    it('names a refused connection, for each address of a host', async () => {
      const port = await reservePort()
      const api = await open(`https://api.test:${port}`, {lookup: resolvingTo('127.0.0.1', '127.0.0.2')})
      const message = /^https:\/\/api.test:\d+ refused the connection: .*ECONNREFUSED/
      await assert.rejects(api.send(), {reason: 'ConnectionRefused', message})
    })

    it('names a failed lookup', async () => {
      const error = Object.assign(new Error('getaddrinfo ENOTFOUND localhost'), {code: 'ENOTFOUND'})
      const lookup = (host, options, done) => setImmediate(done, error)
      const api = await open(`https://localhost:${await reservePort()}`, {lookup})
      await assert.rejects(api.send(), {reason: 'DNSFailure', message: /getaddrinfo ENOTFOUND localhost/})
    })

    // In these two, loopback is what would be dialled if the guard failed.
    for (const [address, host] of [
      ['203.0.113.123', '203.0.113.123'],
      ['fd00:dead:add::', '[fd00:dead:add:0::]'],
    ]) {
      it(`dials nothing when the name resolves to ${address}`, async () => {
        const server = await serve()
        const api = await open(`https://localhost:${server.port}`, {lookup: resolvingTo('127.0.0.1', address)})
        await assert.rejects(api.send(), {reason: 'PlaceholderAddress', message: /localhost resolves to .*kOps/})
        assert.equal(server.sockets.length, 0)
      })

      it(`dials nothing when the server is ${host}`, async () => {
        const proxy = await proxyTo((await serve()).port)
        const api = await open(`https://${host}`, {cluster: {'proxy-url': `http://${proxy.address}`}})
        await assert.rejects(api.send(), {reason: 'PlaceholderAddress'})
        assert.deepEqual(proxy.targets, [])
      })
    }

    it('names a load balancer that hangs up', async () => {
      const {url} = await listen(net.createServer((socket) => socket.once('data', () => socket.end())))
      await assert.rejects((await open(url)).send(), {reason: 'ConnectionClosed'})
    })

    it('never takes a cut body or stream for a whole one', async () => {
      const server = await serve(({socket}, response) => response.write('{"items":[', () => socket.destroy()))
      const api = await open(server.url)
      await assert.rejects(api.send(), {reason: 'ConnectionClosed'})
      await assert.rejects(async () => text((await api.stream()).chunks), {reason: 'ConnectionClosed'})
    })

    it('names a body that does not unzip', async () => {
      const server = await serve((request, response) =>
        response.writeHead(200, {'content-encoding': 'gzip'}).end('no!'),
      )
      await assert.rejects((await open(server.url)).send(), {reason: 'BadResponse'})
    })

    it('loses patience with a silent handshake and a stalled body', async () => {
      const silent = await listen(net.createServer())
      const stalled = await serve((request, response) => response.write('{'))
      const fault = {reason: 'NoAnswer', message: /within 150ms/}
      await assert.rejects((await open(silent.url)).send({patienceMs: 150}), fault)
      await assert.rejects((await open(stalled.url, {requestTimeoutMs: 150})).send(), fault)
    })

    it('ends a stream, and its connection, when the signal aborts', async () => {
      const server = await serve((request, response) => response.write('event'))
      const stop = new AbortController()
      const {chunks} = await (await open(server.url)).stream({signal: stop.signal})
      await assert.rejects(
        async () => {
          for await (const chunk of chunks) if (String(chunk) === 'event') stop.abort()
        },
        {reason: 'NoAnswer'},
      )
      await until(() => server.sockets[0].destroyed)
    })
  })

  describe('proxies', () => {
    for (const scheme of ['http', 'socks5']) {
      it(`keeps one tunnel through a ${scheme} proxy, which looks the name up`, async () => {
        const server = await serve(({socket}, response) => response.end(socket.getPeerCertificate().subject.CN))
        const proxy = await proxyTo(server.port)
        const api = await open(`https://localhost:${server.port}`, {
          cluster: {'proxy-url': `${scheme}://${proxy.address}`, 'tls-server-name': 'api.test'},
          user: {'client-certificate': client.certFile, 'client-key': client.keyFile},
        })
        for (let round = 0; round < 2; round++) assert.equal((await api.send()).body, 'alice')
        assert.deepEqual(proxy.targets, [`localhost:${server.port}`])
      })

      it(`checks the certificate through a ${scheme} proxy`, async () => {
        const server = await serve(undefined, await authority.issue({hosts: ['localhost']}))
        const cluster = {'proxy-url': `${scheme}://${(await proxyTo(server.port)).address}`}
        await assert.rejects((await open(server.url, {cluster})).send(), {reason: 'TLSError'})
      })

      it(`accepts a certificate for an address through a ${scheme} proxy`, async () => {
        const server = await serve()
        const cluster = {'proxy-url': `${scheme}://${(await proxyTo(server.port)).address}`}
        assert.equal((await (await open(server.url, {cluster})).send()).body, 'ok')
      })

      it(`blames a ${scheme} proxy that is down, and gives up on a silent one`, async () => {
        const {url, port} = await serve()
        const through = (address) => open(url, {cluster: {'proxy-url': `${scheme}://${address}`}})
        await assert.rejects((await through(`127.0.0.1:${await reservePort()}`)).send(), {reason: 'ProxyError'})
        const silent = await through((await proxyTo(port, {silent: true})).address)
        await assert.rejects(silent.send({patienceMs: 100}), {reason: 'NoAnswer', message: /through the proxy/})
      })
    }

    it('brackets an IPv6 address for the proxy', async () => {
      const server = await serve(undefined, await authority.issue({hosts: ['::1']}))
      const proxy = await proxyTo(server.port)
      const api = await open(`https://[::1]:${server.port}`, {cluster: {'proxy-url': `http://${proxy.address}`}})
      assert.equal((await api.send()).body, 'ok')
      assert.deepEqual(proxy.targets, [`[::1]:${server.port}`])
    })

    it('names a refused proxy login without its password', async () => {
      const server = await serve()
      const {address} = await proxyTo(server.port, {password: 'right'})
      const api = await open(server.url, {cluster: {'proxy-url': `http://user:wrong@${address}`}})
      await assert.rejects(api.send(), {reason: 'ProxyError', message: /^(?!.*wrong).*407/})
    })
  })
})
