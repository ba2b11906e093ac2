import {once} from 'node:events'
import {createServer, request} from 'node:https'
import {gzipSync} from 'node:zlib'

const MULTIPLIED = /^\/api\/v1\/(nodes|pods)$/

async function copiesOf(api, path, copies) {
  const {items, ...list} = await api.request('GET', path)
  const renamed = (item, copy) =>
    JSON.stringify(item).replace(/"((?:node|pod)-\d+|[0-9a-f]{8}-[0-9a-f-]{27})"/g, `"$1-${copy}"`)
  return {list, items: Array.from({length: copies}, (_, copy) => items.map((item) => renamed(item, copy))).flat()}
}

/**
 * A server on loopback that lists the real Nodes and Pods several times over, under new names, in gzipped pages as the
 * API server does. Everything else is passed on to the real server.
 */
export async function startReplay(plane, copies) {
  const lists = new Map()
  for (const path of ['/api/v1/nodes', '/api/v1/pods']) lists.set(path, await copiesOf(plane.api, path, copies))
  const pages = new Map()

  function page(path, from, limit) {
    const {list, items} = lists.get(path)
    const to = from + limit
    const metadata = {...list.metadata, continue: to < items.length ? String(to) : undefined}
    const head = JSON.stringify({...list, metadata}).slice(0, -1)
    return gzipSync(`${head},"items":[${items.slice(from, to).join(',')}]}`, {level: 1})
  }

  const server = createServer(plane.serving, (incoming, response) => {
    const {pathname, searchParams} = new URL(incoming.url, plane.server)
    if (!MULTIPLIED.test(pathname)) {
      const pass = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))
      return incoming.pipe(
        request(plane.server + incoming.url, {headers: incoming.headers, agent: plane.api.agent}, pass),
      )
    }
    const [from, limit] = [Number(searchParams.get('continue')), Number(searchParams.get('limit')) || Infinity]
    const key = `${pathname} ${from} ${limit}`
    if (!pages.has(key)) pages.set(key, page(pathname, from, limit))
    response.writeHead(200, {'content-type': 'application/json', 'content-encoding': 'gzip'}).end(pages.get(key))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    kubeconfig: plane.writeKubeconfig({cluster: {server: `https://127.0.0.1:${server.address().port}`}}),
    stop: () => server.close().closeAllConnections(),
  }
}
