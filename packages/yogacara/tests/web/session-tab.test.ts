import { install } from '@dsh-mind/testkit/dsh-process'
import { tool } from '@dsh-mind/testkit/model'
import { accessibilityFaults, noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { fix, loop, PROJECT, read, runTests } from '../kit/project.ts'
import { note } from '../kit/real-host.ts'

const BLOCK = /<self_state>[^]*?<\/self_state>/g
/** What the project, its commands and their output put on a page. */
const PROJECT_WORDS = /(?:bash:)?test\.sh|read sum\.js|FAIL sum: expected 3, got -1/g

describe.skipIf(noBrowser)('the Self state tab in real dsh web, from its tarball', () => {
  let world, web, session

  async function openTab(title: string, look = {}) {
    const app = await openApp(world, web, look)
    await app.session(title)
    await app.page.getByRole('tab', { name: /Self state|自我状态/ }).click()
    return app
  }
  const warningsOf = async ({ id }) => (await web.call('warnings', { sessionId: id }, '/dsh-mind-yogacara')).result
  const sentTexts = page => page.getByRole('region', { name: 'What was sent to the model' }).locator('pre')
  const marks = page => page.locator('svg [data-sent]').evaluateAll(all => all.map(each => each.dataset.sent))

  beforeAll(async () => {
    world = await createWorld(PROJECT)
    await install(world, 'web', ['yogacara'])
    web = await startWeb(world)
    world.model.side = { text: 'Sum' }
    session = await web.open()
  })
  afterAll(() => world.close())

  test('the mark names a loop and opens the tab, which shows just the blocks that requests held', async () => {
    await session.say('看一下求和', [read()])
    const { page, errors } = await openTab('Sum')
    await page.getByText('No warning or lesson is recorded as sent').waitFor()
    const mark = page.getByRole('status', { name: /^Warning/ }).getByRole('button')
    expect([await mark.count(), await marks(page), await page.locator('.dy-factor').count()]).toEqual([0, [], 51])
    await page.getByRole('tab').first().click()

    await session.say('修复求和', [...loop(), { text: '测试全部通过。' }, { text: '测试全部通过。' }])
    await mark.focus()
    expect(await mark.innerText()).toMatch(/^Repeating a failed attempt\s*\+1$/)
    await page.keyboard.press('Enter')
    const warning = page.getByRole('region', { name: 'Warnings now' })
    expect(await warning.innerText()).toMatch(/Repeating a failed attempt 我见 self-view[^]*failed the same way/)
    expect(await page.locator(':focus').innerText()).toBe('Self state')

    const shown = (await sentTexts(page).allTextContents()).toReversed()
    expect(shown.flatMap(text => text.match(BLOCK))).toEqual(world.model.requests.at(-1).text.match(BLOCK))
    expect(shown.filter(text => !world.model.requests.at(-1).text.includes(text))).toEqual([])
    expect(await marks(page)).toEqual(['warning', 'warning', 'extra-step'])

    await page.locator('svg [data-sent=warning]').first().click()
    const evidence = page.getByRole('status').filter({ hasText: /^Step/ })
    expect(await evidence.innerText()).toMatch(/Step 7[^]*failed the same way 3 times[^]*Warning sent/)
    await page.keyboard.press('Home')
    expect(await evidence.innerText()).toMatch(/Step 1\n[^]*No sign of trouble/)
    await page.getByText('What the terms mean').click()
    await page.setViewportSize({ width: 1280, height: 2300 })
    expect(await accessibilityFaults(page)).toEqual([])
    expect(errors).toEqual([])
    await page.close()
  })

  test('in Chinese nothing of ours is English, and on a phone the tab fits', async () => {
    const { page } = await openTab('Sum', { language: 'zh', theme: 'dark' })
    await page.getByText('术语的含义').click()
    await page.getByRole('slider').press('Home')
    let text = ''
    for (let step = 0; step < 10; step++) {
      text += await page.locator('.dy-tab').innerText()
      await page.keyboard.press('ArrowRight')
    }
    text += await page.locator('.dy-mark').getAttribute('aria-label')
    await page.setViewportSize({ width: 390, height: 2600 })
    await page.waitForTimeout(1000)
    expect(text).toContain('以同样的方式失败了')
    expect(text.replace(PROJECT_WORDS, '').match(/.*[a-z]{2}.*/gi)).toBeNull()
    await expect.poll(() => page.locator('.dy-tab').evaluate(tab => tab.scrollWidth - tab.clientWidth)).toBe(0)
    expect(await accessibilityFaults(page)).toEqual([])
    await page.close()
  })

  test('a dismissed warning stays away, and a lesson and a commitment are on the chart after a restart', async () => {
    const { page } = await openTab('Sum')
    const dismiss = page.getByRole('button', { name: 'Dismiss' })
    await dismiss.first().click()
    await expect.poll(() => dismiss.count(), { timeout: 30_000 }).toBe(1)
    await dismiss.dispatchEvent('click', { detail: 2 })
    expect(await warningsOf(session)).toMatchObject([{ bias: 'ignorance' }])
    await dismiss.click()
    await page.locator('.dy-mark').waitFor({ state: 'detached' })
    await page.close()
    await session.say('Run it again', [runTests])
    expect(await warningsOf(session)).toEqual([])

    await session.say('Go on', [
      note('sh test.sh', 'Read sum.js first'),
      tool('self_transform', { affliction: 'atma-drsti' }),
      ...fix,
      runTests,
    ])
    world.model.side = { text: 'Later' }
    await (await web.open()).say('Run the tests', [runTests])
    await web.stop()
    web = await startWeb(world)
    const app = await openTab('Sum')
    await app.page.locator('svg [data-status=honoured]').waitFor()
    await app.session('Later')
    await app.page.getByRole('tab', { name: 'Self state' }).click()
    await expect.poll(() => marks(app.page), { timeout: 30_000 }).toEqual(['lesson'])
    expect(await sentTexts(app.page).allTextContents()).toEqual(world.model.requests.at(-1).text.match(BLOCK))
    await app.page.close()
  })

  test('a fork and a session that crashed say that their past is not recorded', async () => {
    const crashing = await web.open()
    const turn = crashing.say('Look around', [read(), { hang: true }]).catch(() => 'cut off')
    await expect.poll(() => world.model.requests.at(-1).text, { timeout: 30_000 }).toMatch(/Look around[^]*const sum/)
    await web.stop('SIGKILL')
    expect(await turn).toBe('cut off')
    web = await startWeb(world)
    const fork = await web.call('session.fork', { sessionId: session.id })
    const ids = { Forked: fork.sessionId, Crashed: crashing.id }
    for (const [title, sessionId] of Object.entries(ids)) await web.call('session.rename', { sessionId, title })

    for (const title of Object.keys(ids)) {
      const { page } = await openTab(title)
      await page.getByText('No step of this session is recorded').waitFor()
      await page.close()
    }
  })
})
