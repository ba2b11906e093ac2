const CELL = {width: 8.4, height: 18}
const MARGIN = 16
const COLOURS = {
  31: '#ff7b72',
  32: '#56d364',
  33: '#e3b341',
  34: '#79c0ff',
  35: '#d2a8ff',
  36: '#56d4dd',
  90: '#8b949e',
}
const ESCAPE = String.fromCharCode(27)

function restyled(style, code) {
  if (code === 0) return {}
  if (code === 1 || code === 2 || code === 22) return {...style, weight: code === 22 ? undefined : code}
  return code in COLOURS || code === 39 ? {...style, fill: COLOURS[code]} : style
}

function span(text, column, {fill, weight}) {
  const attributes = [`x="${(MARGIN + column * CELL.width).toFixed(1)}"`, fill && `fill="${fill}"`]
  attributes.push(weight === 1 && 'font-weight="bold"', weight === 2 && 'fill-opacity=".6"')
  return `<tspan ${attributes.filter(Boolean).join(' ')}>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</tspan>`
}

/** A screen that tmux captured with its colours, as an SVG. */
export function drawScreen(screen, columns) {
  let style = {}
  const rows = screen.split('\n').map((line, row) => {
    let column = 0
    const spans = line.split(ESCAPE).map((piece, index) => {
      const [, codes, text] = index === 0 ? [piece, undefined, piece] : /^\[([\d;]*)m(.*)$/.exec(piece)
      if (codes !== undefined) style = codes.split(';').map(Number).reduce(restyled, style)
      column += [...text].length
      return text.trim() && span(text, column - [...text].length, style)
    })
    return `<text xml:space="preserve" y="${MARGIN + (row + 0.75) * CELL.height}">${spans.join('')}</text>`
  })
  const [width, height] = [Math.ceil(columns * CELL.width + 2 * MARGIN), rows.length * CELL.height + 2 * MARGIN]
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
<g font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="14" fill="#e6edf3">
${rows.join('\n')}
</g>
</svg>
`
}
