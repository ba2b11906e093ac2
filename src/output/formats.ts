export const FORMATS = ['table', 'tree', 'json', 'yaml', 'jsonl', 'junit', 'markdown', 'name'] as const
export type Format = (typeof FORMATS)[number]
