// secretlint's rules are the oracle: it must know each made-up secret, and find none in what masking leaves.
import { lintSource } from '@secretlint/core'
import { creator, rules } from '@secretlint/secretlint-rule-preset-recommend'
import { expect, test } from 'vitest'
import { maskSecrets } from '../../src/secrets/mask.ts'

const repeated = (unit, length) => unit.repeat(length).slice(0, length)
const random = length => repeated('q7Zr2LmX9vKd4TbW8nYc3HsF6gJp5AeU', length)
const hex = length => repeated('9f3c1a7e5b2d8046', length)
const pem = edge => `${'-'.repeat(5)}${edge} RSA PRIVATE KEY${'-'.repeat(5)}`

/** By rule, each in pieces so that no scanner finds it in this file. */
const SECRETS = {
  aws: [['aws_secret_access_key = ', random(40)]],
  npm: [['npm', '_', random(36)]],
  slack: [
    ['xox', 'b-1234-5678-', random(24)],
    ['https://hooks.slack', '.com/services/T0123/B0456/', random(24)],
  ],
  basicauth: [['https://ann:', random(12), '@example.com']],
  openai: [['sk', '-proj-', random(58), 'T3Blb', 'kFJ', random(58)]],
  anthropic: [['sk', '-ant-api03-', random(93), 'AA']],
  groq: [['gsk', '_', random(52)]],
  huggingface: [['hf', '_', repeated('qZrLmXvKdTbW', 34)]],
  linear: [['lin', '_api_', random(40)]],
  notion: [['ntn', '_12345678901', random(35)]],
  privatekey: [[pem('BEGIN'), '\nMI', random(62), '\n', random(64), '\n', pem('END')]],
  sendgrid: [['SG', '.', random(22), '.', random(43)]],
  shopify: ['at', 'ca', 'pa', 'ss'].map(kind => ['shp', kind, '_', hex(32)]),
  stripe: ['sk', 'rk'].map(kind => [kind, '_live_', random(24)]),
  github: [...['p', 'o', 'u', 's', 'r'].map(kind => ['gh', kind, '_', random(36)]), ['github', '_pat_', random(82)]],
  gitlab: [['gl', 'pat-', random(20)]],
  grafana: [
    ['glc', '_ey', random(60), '=='],
    ['glsa', '_', random(32), '_', hex(8)],
  ],
  '1password': [['ops', '_', btoa(JSON.stringify({ key: random(90) }))]],
  'database-connection-string': ['mongodb', 'mysql', 'postgres'].map(kind => [
    kind,
    '://ann:',
    random(14),
    '@db.example.com/shop',
  ]),
  'hashicorp-vault': [
    ['hvs', '.', random(95)],
    ['hvb', '.', random(140)],
  ],
  vercel: [['vcp', '_', random(24)]],
  databricks: [['dapi', hex(32)]],
  docker: [['dckr', '_pat_', random(27)]],
  figma: [['figd', '_', random(40)]],
  cloudflare: [['cfut', '_', random(40), hex(8)]],
  tailscale: [['tskey', '-auth-', random(12), '-', random(32)]],
}

async function rulesBrokenBy(content) {
  const config = { rules: [{ id: creator.meta.id, rule: creator }] }
  const { messages } = await lintSource({
    source: { filePath: 'a.txt', content, contentType: 'text' },
    options: { config },
  })
  return messages.map(({ ruleId }) => ruleId.split('-rule-')[1])
}

test('every rule that reads text has a sample', () => {
  const names = rules.map(({ meta }) => meta.id.split('-rule-')[1])
  expect(names.filter(name => !(name in SECRETS)).sort()).toEqual(['filter-comments', 'gcp'])
})

test.each(Object.entries(SECRETS))('%s', async (rule, samples) => {
  for (const pieces of samples) {
    const text = `see ${pieces.join('')} here`
    expect(await rulesBrokenBy(text)).toContain(rule)
    const masked = maskSecrets(text)
    expect(masked).toMatch(/^see .*\[masked\].* here$/)
    expect(masked).not.toMatch(/[A-Za-z\d]{12}/)
    // To secretlint the mask itself is a password, when it stands in an address.
    expect(await rulesBrokenBy(masked.replace(':[masked]@', '@'))).toEqual([])
  }
})
