// All that programs rely on, a line each, so that a break shows in review as a line taken away.

function flagLines(command, flags) {
  return Object.entries(flags).map(([name, flag]) => {
    const traits = [
      flag.type,
      flag.char && `-${flag.char}`,
      flag.aliases?.map((alias) => `--${alias}`),
      flag.multiple && 'repeatable',
      flag.allowNo && 'negatable',
      flag.options,
    ]
    return [`${command} --${name}`, ...traits].flat().filter(Boolean).join(' ')
  })
}

function fieldLines(owner, {properties = {}, required = []}) {
  return Object.entries(properties).flatMap(([name, field]) => {
    const type = field.enum?.join(',') ?? field.const ?? field.$ref ?? field.items?.$ref?.concat('[]') ?? field.type
    const line = `${owner}.${name} ${String(type).replace('#/definitions/', '')}${required.includes(name) ? ' required' : ''}`
    return [line, ...fieldLines(`${owner}.${name}`, field.items ?? field)]
  })
}

function schemaLines(name, schema) {
  const definitions = Object.entries(schema.definitions ?? {}).flatMap(([key, definition]) =>
    definition.enum ? `${name}:${key} ${definition.enum.join(',')}` : fieldLines(`${name}:${key}`, definition),
  )
  return [...fieldLines(name, schema.items ?? schema), ...definitions]
}

export function surface({commands, schemas, library}) {
  const lines = [
    ...Object.entries(commands).flatMap(([name, {flags}]) => flagLines(name, flags)),
    ...Object.entries(schemas).flatMap(([name, schema]) => schemaLines(name, schema)),
    ...Object.entries(library.EXIT_CODES).map(([name, code]) => `exit ${code} ${name}`),
    ...Object.keys(library).map((name) => `export ${name}`),
  ]
  return `${lines.sort().join('\n')}\n`
}
