// client-node's KubeConfig imports the generated API, an OIDC client and more. We use it only for TLS material and
// proxy agents (src/sources/connection/agent.ts), so the bundle gets stand-ins for the rest.

const idleAuthenticator = (name) => `export class ${name} { isAuthProvider() { return false } }`

const STAND_INS = {
  './azure_auth.js': idleAuthenticator('AzureAuth'),
  './exec_auth.js': idleAuthenticator('ExecAuth'),
  './file_auth.js': idleAuthenticator('FileAuth'),
  './gcp_auth.js': idleAuthenticator('GoogleCloudPlatformAuth'),
  './oidc_auth.js': idleAuthenticator('OpenIDConnectAuth'),
  './gen/index.js': 'export let createConfiguration, ServerConfiguration',
  'node-fetch': 'export let Headers',
  'js-yaml': 'export default undefined',
  'node:child_process': 'export default undefined',
  // Needed, but only with a SOCKS proxy.
  'socks-proxy-agent': `export function SocksProxyAgent(...args) {
    return new (require('socks-proxy-agent').SocksProxyAgent)(...args)
  }`,
}

/** An esbuild plugin. */
export const slimClientNode = {
  name: 'slim-client-node',
  setup(build) {
    const namespace = 'client-node-stand-in'
    const filter = new RegExp(`^(${Object.keys(STAND_INS).join('|')})$`)
    build.onResolve({filter}, ({path, importer, resolveDir}) => {
      const fromKubeConfig = /client-node[\\/]dist[\\/]config\.js$/.test(importer)
      return fromKubeConfig ? {path, namespace, pluginData: resolveDir} : undefined
    })
    build.onLoad({filter, namespace}, ({path, pluginData}) => ({contents: STAND_INS[path], resolveDir: pluginData}))
  },
}
