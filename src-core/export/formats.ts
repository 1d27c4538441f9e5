export const EXPORT_FORMATS = ['sgf', 'html', 'csv', 'json', 'svg', 'png'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]
