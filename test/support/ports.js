import {randomInt} from 'node:crypto'
import {createServer} from 'node:net'

// Below the ephemeral range, so that no outgoing connection takes a port while its server is down.
const FIRST_PORT = 20_000
const PAIRS = 6000

function listen(port) {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref()
    server.once('error', (error) => (error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error)))
    server.listen(port, '127.0.0.1', () => resolve(server))
  })
}

/**
 * A loopback port where nothing listens, and which no other test process will pick. The claim is a listener on the
 * port above, so it ends with this process.
 */
export async function reservePort() {
  for (;;) {
    const port = FIRST_PORT + 2 * randomInt(PAIRS)
    const claim = await listen(port + 1)
    const trial = claim && (await listen(port))
    if (trial) return new Promise((resolve) => trial.close(() => resolve(port)))
    claim?.close()
  }
}
