// Bun's one x64 build for each system needs only SSE4.2, so there is no separate baseline build to choose.
export const BUN_VERSION = '1.5.0'

function platform(name, bun, integrity) {
  const isWindows = name.startsWith('windows')
  return {
    name,
    executable: isWindows ? 'kubectl-readiness.exe' : 'kubectl-readiness',
    archive: `kubectl-readiness-${name}.${isWindows ? 'zip' : 'tar.gz'}`,
    bun: {
      package: `@oven/bun-${bun}`,
      target: `bun-${bun.replace('aarch64', 'arm64')}`,
      program: isWindows ? 'bun.exe' : 'bun',
      integrity,
    },
  }
}

// Each digest is `npm view @oven/bun-NAME@VERSION dist.integrity`.
export const PLATFORMS = [
  platform('linux-amd64', 'linux-x64', 'sha512-D42dKQKqEJGGJ7ECSHkF8BV2M/nTP6ZJPr1p1ph3LHo79R4WPicLRDewd9O7yLRnExExNmr033YebWE8INHAPg=='),
  platform('linux-arm64', 'linux-aarch64', 'sha512-2wuCl4uzDRyEcce91YcO/znzgCJPHNQ4tWp8tA24hreFW0jVlOwochNZ4ikPQ7rLFuh13ZpnWj766m3JcrVYhQ=='),
  platform('darwin-amd64', 'darwin-x64', 'sha512-89GflEv5byPV6J6z+Zxu0l6HOxoNp69bY1gDezNp9Cxjb1Oy+ZHf8+9XrOfEdPxgAItKGsQBzaJTGtHdFYEJRg=='),
  platform('darwin-arm64', 'darwin-aarch64', 'sha512-4TxAYZCfVYcbjWLSCJQHnSHy6MO+XcVeyntguKYiUZfuYsQAVb3M0urLb4e6GkUosL6r3hfbZUwvjKTiG3uNNQ=='),
  platform('windows-amd64', 'windows-x64', 'sha512-9iCXtcNoh0fpbjttB6ee1m2nAJ2RNQSWbL4gW9DYW5NQfn61Twx/y3E3Ht5vlyD5eN3DKd5DaNJjkhy/IZ3+Fg=='),
]

export function hostPlatform() {
  const name = `${process.platform.replace('win32', 'windows')}-${process.arch.replace('x64', 'amd64')}`
  const host = PLATFORMS.find((each) => each.name === name)
  if (!host) throw new Error(`a release cannot be built on ${name}, only on ${PLATFORMS.map((each) => each.name).join(', ')}`)
  return host
}
