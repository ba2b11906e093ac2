import {Flags, type Interfaces} from '@oclif/core'

import {parseDuration} from '../../model/duration.js'
import type {ConnectionOptions} from '../../sources/connection/options.js'

const helpGroup = 'CONNECTION'
const text = (helpValue: string, summary: string) => Flags.string({helpGroup, helpValue, summary})
const toggle = (summary: string) => Flags.boolean({helpGroup, summary})

/** kubectl's global flags. */
export const connectionFlags = {
  kubeconfig: text('FILE', 'The kubeconfig, in place of KUBECONFIG or ~/.kube/config.'),
  context: text('NAME', 'The kubeconfig context.'),
  cluster: text('NAME', "A kubeconfig cluster, in place of the context's."),
  user: text('NAME', "A kubeconfig user, in place of the context's."),
  server: Flags.string({helpGroup, char: 's', helpValue: 'URL', summary: "The API server's address."}),
  token: text('TOKEN', 'A bearer token.'),
  username: text('NAME', 'A user name for basic authentication.'),
  password: text('PASSWORD', 'A password for basic authentication.'),
  as: text('USER', 'A user or service account to impersonate.'),
  'as-group': Flags.string({
    helpGroup,
    helpValue: 'GROUP',
    multiple: true,
    multipleNonGreedy: true,
    summary: 'A group to impersonate. Repeat it for several.',
  }),
  'as-uid': text('UID', 'A uid to impersonate.'),
  'certificate-authority': text('FILE', "The CA that signed the server's certificate."),
  'client-certificate': text('FILE', 'A client certificate.'),
  'client-key': text('FILE', "The client certificate's key."),
  'tls-server-name': text('NAME', "The name to expect in the server's certificate."),
  'insecure-skip-tls-verify': toggle("Do not check the server's certificate."),
  'disable-compression': toggle('Do not ask for compressed responses.'),
  'request-timeout': text('DURATION', 'Give up on a request that is silent for this long.'),
  v: Flags.integer({
    helpGroup,
    char: 'v',
    helpValue: 'LEVEL',
    min: 0,
    summary: 'Log requests to stderr, and from level 7 their headers. Credentials are hidden.',
  }),

  // These change nothing here. They are accepted so that a script can pass one set of flags to every kubectl command.
  'cache-dir': Flags.string({hidden: true}),
  kuberc: Flags.string({hidden: true}),
  'log-flush-frequency': Flags.string({hidden: true}),
  'match-server-version': Flags.boolean({hidden: true}),
  profile: Flags.string({hidden: true}),
  'profile-output': Flags.string({hidden: true}),
  vmodule: Flags.string({hidden: true}),
  'warnings-as-errors': Flags.boolean({hidden: true}),
}

export type ConnectionFlags = Partial<Interfaces.InferredFlags<typeof connectionFlags>>

export function connectionOptionsFrom(flags: ConnectionFlags): ConnectionOptions {
  return {
    kubeconfig: flags.kubeconfig,
    context: flags.context,
    cluster: flags.cluster,
    user: flags.user,
    server: flags.server,
    token: flags.token,
    username: flags.username,
    password: flags.password,
    as: flags.as,
    asGroups: flags['as-group'],
    asUid: flags['as-uid'],
    certificateAuthority: flags['certificate-authority'],
    clientCertificate: flags['client-certificate'],
    clientKey: flags['client-key'],
    tlsServerName: flags['tls-server-name'],
    insecureSkipTlsVerify: flags['insecure-skip-tls-verify'],
    disableCompression: flags['disable-compression'],
    // 0 is kubectl's default, so it means the same as leaving the flag out.
    requestTimeoutMs: parseDuration(flags['request-timeout'] ?? '0') || undefined,
    verbosity: flags.v,
  }
}
