import { expect } from '@playwright/test';
import { cell, test } from '../board.ts';

test('a custom game is won, and played again', async ({ page }) => {
  await page.goto('/');
  await page.getByText('Custom').click();
  await page.getByLabel('mines', { exact: true }).fill('0');
  await page.getByRole('button', { name: 'Start' }).click();
  await cell(page, 0, 0).click();
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(cell(page, 0, 0)).toHaveAttribute('data-state', 'covered');
});
