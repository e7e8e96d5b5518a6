import type { Page } from '@playwright/test'
import { expect } from './app'

export const tableCard = (director: Page, table: number) =>
  director.getByRole('article', { name: `Table ${table}`, exact: true })

/** In seat order. The first round is drawn by lot, so a test must look. */
export async function playersAt(director: Page, table: number): Promise<string[]> {
  const names = tableCard(director, table).getByRole('rowheader')
  await expect(names.first()).toBeVisible()
  return (await names.allInnerTexts()).map((name) => name.trim())
}
