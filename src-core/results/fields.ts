// Schemas for the fields of stored entries, which are all text.
import * as z from 'zod'

export const fingerprintText = z.string().regex(/^[0-9a-f]{16}$/)

export function integerText(least: number, most: number): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^-?\d{1,16}$/)
    .transform(Number)
    .pipe(z.int().min(least).max(most))
}

export function decimalText(least: number, most: number): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^-?\d{1,9}(\.\d{1,30})?(e-\d+)?$/)
    .transform(Number)
    .pipe(z.number().min(least).max(most))
}

/** Rows joined by "/", their cells by ",". */
export function rowsText<Row>(row: z.ZodType<Row, string[]>): z.ZodType<Row[], string> {
  return z
    .string()
    .max(100_000)
    .transform((text) => (text === '' ? [] : text.split('/').map((cells) => cells.split(','))))
    .pipe(z.array(row))
}
