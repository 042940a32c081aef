import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import type axe from 'axe-core'
import { chromium, type Locator, type Page } from 'playwright-core'
import type { WebServer } from './web-server.ts'
import type { World } from './world.ts'

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']

const browserPath: string | undefined = [
  process.env.CHROMIUM_PATH ?? '',
  ...(process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap(folder => BROWSER_NAMES.map(name => path.join(folder, name))),
].find(file => fs.existsSync(file))

/** For `test.skipIf`. In CI a missing browser fails instead. */
export const noBrowser: boolean = !browserPath && !process.env.CI

/** The components that we use and that both dsh 0.1.0-rc.8 and 0.2 export. */
export const LASTING_PRIMITIVES = ['Button', 'Input', 'Pill', 'StateDot']

/** Serves our scripts a page that has only the lasting components, so that every page test would meet a missing one. */
async function hideOtherPrimitives(page: Page): Promise<void> {
  const only = `(all => Object.fromEntries(${JSON.stringify(LASTING_PRIMITIVES)}.map(name => [name, all[name]])))`
  await page.route('**/plugins/@dsh-mind/*/client.js*', async route => {
    const response = await route.fetch()
    const required = /require\("@deepseek-ai\/dsh-client-ui-primitives"\)/g
    await route.fulfill({ response, body: (await response.text()).replace(required, `${only}($&)`) })
  })
}

/** What axe-core finds in our own views. The rest of the page is the host's. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') })
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run('[class*="dm-"], [class*="dy-"]'),
  )
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
}

export interface Look {
  language?: 'en' | 'zh'
  theme?: 'light' | 'dark'
  viewport?: { width: number; height: number }
}

export interface App {
  page: Page
  /** Uncaught errors of the page. */
  errors: string[]
  /** Opens Settings at the page of this title, and gives the dialog. */
  settings: (title: string) => Promise<Locator>
  /** Opens a session by its title in the sidebar. The scripted model's side reply is what titles it. */
  session(title: string): Promise<void>
}

/** Opens the app in real Chromium, past its first-run notice. */
export async function openApp(world: World, web: WebServer, look: Look = {}): Promise<App> {
  if (!browserPath) throw new Error('no Chromium on the PATH; install it, or set CHROMIUM_PATH')
  const { language = 'en', theme = 'light', viewport = { width: 1280, height: 900 } } = look
  const browser = await chromium.launch({ executablePath: browserPath, args: ['--disable-gpu', '--disable-quic'] })
  world.onClose(() => browser.close())
  const page = await browser.newPage({ locale: language === 'zh' ? 'zh-CN' : 'en-US', colorScheme: theme, viewport })
  page.setDefaultTimeout(90_000)
  const errors: string[] = []
  page.on('pageerror', error => errors.push(error.message))
  // The notice comes at a moment of its own, and once per home.
  await page.addLocatorHandler(page.getByRole('button', { name: /^(?:Continue|继续)$/ }), button => button.click())
  await hideOtherPrimitives(page)
  await page.goto(web.url)

  return {
    page,
    errors,
    async settings(title) {
      const dialog = page.getByRole('dialog', { name: /^(?:Settings|设置)$/ })
      if (!(await dialog.isVisible())) await page.getByRole('button', { name: /^(?:Settings|设置)$/ }).click()
      await dialog.getByRole('button', { name: title, exact: true }).first().click()
      return dialog
    },
    session: title => page.getByRole('treeitem').getByText(title, { exact: true }).first().click(),
  }
}
