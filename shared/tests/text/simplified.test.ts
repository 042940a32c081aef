import { expect, test } from 'vitest'
import { toSimplified } from '../../src/text/simplified.ts'

test('traditional characters fold to simplified ones, and all else stays', () => {
  expect(toSimplified('為什麼這裡的資料庫 db 設定錯了？')).toBe('为什么这里的资料库 db 设定错了？')
  expect(toSimplified('为什么 🎨 café')).toBe('为什么 🎨 café')
})
