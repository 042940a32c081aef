// Writes docs/images/yogacara.png: the session tab in real dsh web, after a scripted model has looped on a real test.
import fs from 'node:fs'
import path from 'node:path'
import { install } from '@dsh-mind/testkit/dsh-process'
import { bash, tool } from '@dsh-mind/testkit/model'
import { openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld, REPO_ROOT } from '@dsh-mind/testkit/world'

const TITLE = 'Fix the cart total'

const world = await createWorld({
  'package.json': '{ "type": "module" }\n',
  'cart.js': 'export const total = items => items.reduce((sum, item) => sum + item.price, 0)\n',
  'cart.test.js': `import assert from 'node:assert'
import test from 'node:test'
import { total } from './cart.js'
test('counts quantities', () => assert.equal(total([{ price: 2, quantity: 3 }]), 6))
`,
})

const runTests = bash('node --test')
const read = (file: string) => tool('read', { file_path: file })
const edit = (from: string, to: string) => tool('edit', { file_path: 'cart.js', old_string: from, new_string: to })

try {
  await install(world, 'web', ['yogacara'])
  world.model.side = { text: TITLE }
  const web = await startWeb(world)
  const session = await web.open()
  await session.say('The cart total is wrong. Please fix it.', [
    read('cart.js'),
    read('cart.test.js'),
    ...Array.from({ length: 5 }, () => runTests),
    tool('self_transform', { affliction: 'atma-drsti', practice: 'read the assertion before the next run' }),
    read('cart.test.js'),
    edit('item.price', 'item.price * item.quantity'),
    runTests,
    { text: 'The total now counts quantities, and the test passes.' },
  ])
  await session.say('Thanks! Now round it to cents.', [
    read('cart.js'),
    edit('items => items', 'items => +items'),
    edit(', 0)', ', 0).toFixed(2)'),
    { text: 'Rounded. All tests pass.' },
    { text: 'Rounded. All tests pass.' },
  ])

  const app = await openApp(world, web, { viewport: { width: 1280, height: 1100 } })
  await app.session(TITLE)
  await app.page.getByRole('tab', { name: 'Self state' }).click()
  await app.page.getByRole('slider').waitFor()
  await app.page.getByRole('status', { name: /^Warning/ }).waitFor()
  const file = path.join(REPO_ROOT, 'docs/images/yogacara.png')
  fs.mkdirSync(path.dirname(file), { recursive: true })
  await app.page.screenshot({ path: file })
  console.log(`wrote ${file}`)
} finally {
  await world.close()
}
