// A proxy on loopback that speaks HTTP CONNECT and SOCKS5. Whatever it is asked for, it dials one loopback port.

import {once} from 'node:events'
import {connect, createServer} from 'node:net'
import tls from 'node:tls'

const SOCKS_VERSION = 5

async function acceptHttp(socket, text, password) {
  const expected = Buffer.from(`user:${password}`).toString('base64')
  if (password && !text.includes(`Basic ${expected}`)) {
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n')
    return undefined
  }
  return {target: text.split(' ')[1], granted: 'HTTP/1.1 200 OK\r\n\r\n'}
}

async function acceptSocks(socket) {
  socket.write(Buffer.from([SOCKS_VERSION, 0]))
  const [wish] = await once(socket, 'data')
  const byName = wish[3] === 3
  const host = byName ? wish.subarray(5, -2).toString() : wish.subarray(4, -2).join('.')
  const granted = Buffer.from([SOCKS_VERSION, 0, 0, 1, 127, 0, 0, 1, 0, 0])
  return {target: `${host}:${wish.readUInt16BE(wish.length - 2)}`, granted}
}

/**
 * Gives `{address, targets, stop}`. With a `password`, CONNECT needs `user:PASSWORD`. With an `identity` (a certificate
 * and key) it speaks TLS. A `silent` one never answers.
 */
export async function startProxy(port, {password, identity, silent = false} = {}) {
  const targets = []
  const sockets = new Set()
  const serve = (socket) => {
    sockets.add(socket.on('error', () => {}))
    if (silent) return
    socket.once('data', async (first) => {
      const accepting = first[0] === SOCKS_VERSION ? acceptSocks(socket) : acceptHttp(socket, String(first), password)
      const tunnel = await accepting.catch(() => undefined)
      if (!tunnel) return
      targets.push(tunnel.target)
      const upstream = connect(port, '127.0.0.1').on('error', () => socket.destroy())
      sockets.add(upstream)
      socket.write(tunnel.granted)
      socket.pipe(upstream).pipe(socket)
    })
  }
  const server = identity ? tls.createServer(identity, serve) : createServer(serve)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    address: `127.0.0.1:${server.address().port}`,
    targets,
    stop() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}
