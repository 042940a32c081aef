// Finds all that a forget takes, and erases it.
import { joined, PhraseError, phraseOf } from '@dsh-mind/shared/messages/phrase'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { explainChange } from '../core/advice.ts'
import { copyOfAny, echoesOf, holding } from '../core/copies.ts'
import { passageId, readId, turnId } from '../core/ids.ts'
import type { Erasure, StoredMessage, StoredTurn } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import { createPace } from '../store/pace.ts'
import type { Engine } from './engine.ts'
import { entryOf, filterOf, type Narrowing } from './listing.ts'
import { noteHeldTurns } from './notices.ts'

const MAX_LISTED = 500
const MIN_MATCH_CHARS = 2
const MAX_MATCH_CHARS = 1000
/** Messages erased in one transaction. */
const STEP = 16

/** Either ids, or all messages that are within the narrowing and hold `matching`. */
export type Selection = { ids: string[] } | { matching?: string; narrowing: Narrowing }

export interface Plan extends Erasure {
  /** The positions of the messages to erase, by turn. */
  turns: Map<number, Set<number>>
  /** The turns among them that are meant for a server. */
  queued: Set<number>
  passageIds: string[]
  serverIds: string[]
  isForgotten?: (content: string) => boolean
}

function include({ projects }: Engine, plan: Plan, turn: StoredTurn, messages: StoredMessage[]): void {
  const positions = plan.turns.get(turn.id) ?? new Set()
  for (const message of messages) {
    if (positions.has(message.position)) continue
    plan.turns.set(turn.id, positions.add(message.position))
    if (turn.state !== 'kept') plan.queued.add(turn.id)
    plan.passageIds.push(...message.slices.split(',').map(row => passageId(Number(row))))
    if (plan.count++ < MAX_LISTED) plan.entries.push(entryOf(turn, message, projects))
  }
}

async function planIds(engine: Engine, plan: Plan, ids: string[]): Promise<void> {
  const { browser } = engine.file
  const pace = createPace(engine.closing)
  const texts: string[] = []
  for (const id of new Set(ids)) {
    await pace()
    const target = readId(id)
    const typed = { id: clip(oneLine(id), 80) }
    if (target.kind === 'server') {
      if (engine.remote) plan.serverIds.push(id)
      else plan.problems.push(faults.badId(typed))
      continue
    }
    const { turn = target.kind === 'turn' ? browser.turn(target.row) : undefined, message: said } =
      browser.find(id) ?? {}
    if (!turn) plan.problems.push(faults.goneId(typed))
    else include(engine, plan, turn, said ? [said] : turn.messages)
    if (said) texts.push(said.content)
  }
  if (texts.length === 0) return

  const isCopy = (plan.isForgotten = copyOfAny(texts))
  for await (const turn of browser.scan({}, engine.closing)) {
    for (const copy of turn.messages.filter(({ content }) => isCopy(content)))
      include(engine, plan, turn, [copy, ...echoesOf(copy, turn.messages)])
  }
}

export async function planForget(engine: Engine, selection: Selection): Promise<Plan> {
  const plan: Plan = {
    count: 0,
    entries: [],
    turns: new Map(),
    queued: new Set(),
    passageIds: [],
    serverIds: [],
    problems: [],
  }
  await engine.file.whenWritable(() => engine.writer.saveUnsaved())
  if ('ids' in selection) {
    await planIds(engine, plan, selection.ids)
    return plan
  }
  const { matching, narrowing } = selection
  if (matching !== undefined) {
    if (matching.trim().length < MIN_MATCH_CHARS || matching.length > MAX_MATCH_CHARS)
      throw new PhraseError(faults.matchLength({ least: MIN_MATCH_CHARS, most: MAX_MATCH_CHARS }))
    plan.isForgotten = holding(matching)
  }
  for await (const turn of engine.file.browser.scan(filterOf(engine, narrowing), engine.closing)) {
    const held = turn.messages.filter(({ content }) => plan.isForgotten?.(content) ?? true)
    include(engine, plan, turn, held)
    // A file name or a to-do stays in the turn's record after the tool call that held it was dropped.
    if (held.length === 0 && turn.work && plan.isForgotten?.(turn.work)) {
      plan.turns.set(turn.id, new Set())
      const [first] = turn.messages
      if (first && plan.count++ < MAX_LISTED)
        plan.entries.push({
          ...entryOf(turn, { ...first, content: turn.work }, engine.projects),
          id: turnId(turn.id),
          role: 'record',
        })
    }
  }
  return plan
}

async function eraseLocal(engine: Engine, plan: Plan): Promise<boolean> {
  const { file } = engine
  const pace = createPace(engine.closing)
  let hasLeft = false
  if (plan.isForgotten) engine.capture.drop(plan.isForgotten)
  if (plan.count === 0) return hasLeft
  for (const [turn, set] of plan.turns) {
    const positions = [...set]
    do {
      const step = positions.splice(0, STEP)
      const result = await file.whenWritable(() => file.eraser.removeMessages(turn, step))
      // A turn that has gone since the plan was made was delivered meanwhile.
      hasLeft ||= result === 'left' || (result === 'gone' && plan.queued.has(turn))
      await pace()
    } while (positions.length > 0)
  }
  // The server's last complaint may quote the text.
  const fault = file.notes.latest('fault')
  if (fault?.kind === 'rejected')
    await file.whenWritable(() =>
      file.notes.saveLatest('fault', { ...fault, detail: 'the server did not take a turn' }),
    )
  noteHeldTurns(engine)
  return hasLeft
}

export function orThrow(erasure: Erasure): Erasure {
  if (erasure.problems.length > 0) throw new PhraseError(joined(erasure.problems, 'clauses'))
  return erasure
}

export async function carryOut(engine: Engine, plan: Plan): Promise<Erasure> {
  const { count, entries, problems, serverIds } = plan
  const hasLeft = await eraseLocal(engine, plan)
  engine.recall.forget([...plan.passageIds, ...serverIds])
  for (const id of serverIds) {
    try {
      const fault = await engine.remote?.server.delete(id, engine.closing)
      if (fault) problems.push(faults.forgetFailed({ cause: explainChange(fault, engine.settingFiles()) }))
    } catch (error) {
      problems.push(phraseOf(error))
    }
  }
  if (!(await engine.file.rewriter.scrub())) problems.push(faults.traceLeft({ file: engine.file.path }))
  return { count, entries, hasLeft, problems }
}
