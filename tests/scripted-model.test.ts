// The dsh that we can run speaks chat completions, so the protocol's own client checks the other half of the model.
import Anthropic from '@anthropic-ai/sdk'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'

test('the scripted model plays a script in the Messages protocol', async () => {
  const { model } = await testWorld()
  model.script('List it.', [bash('ls'), { text: 'One file.' }])
  const client = new Anthropic({ baseURL: model.url, apiKey: 'scripted' })
  const texts = ['List it.', 'A context.'].map(text => ({ type: 'text', text }))
  const messages = [{ role: 'user', content: texts }]
  const tools = [{ name: 'bash', input_schema: { type: 'object' } }]
  const ask = () =>
    client.messages.stream({ model: 'm', max_tokens: 9, system: 'Be brief.', tools, messages }).finalMessage()

  const call = await ask()
  expect(call).toMatchObject({ stop_reason: 'tool_use', content: [{ name: 'bash', input: { command: 'ls' } }] })
  const result = { type: 'tool_result', tool_use_id: call.content[0].id, content: [{ type: 'text', text: 'a.py' }] }
  messages.push({ role: 'assistant', content: call.content }, { role: 'user', content: [result] })
  expect(await ask()).toMatchObject({ stop_reason: 'end_turn', content: [{ text: 'One file.' }] })
  expect(model.requests[1].text).toBe('Be brief.\nList it.\nA context.\n\na.py')
})
