import type { Reporter, TestModule } from 'vitest/node'

/** Ends a run with the skipped tests by name, and one plain line of counts. */
export const tally: Reporter = {
  onTestRunEnd(modules: readonly TestModule[], errors: readonly unknown[]) {
    const inState = (state: 'passed' | 'failed' | 'skipped'): string[] =>
      modules.flatMap(module => [...module.children.allTests(state)].map(test => test.fullName))
    const skipped = inState('skipped')
    // A file that fails to load, or whose set-up fails, has no failed test to count.
    const broken = modules.filter(module => !module.ok() && module.children.allTests('failed').next().done)
    const failed = inState('failed').length + broken.length + errors.length

    for (const name of skipped) console.log(`skipped: ${name}`)
    if (skipped.length > 0)
      console.log('docs/contributing.md says what these need: Chromium, PowerShell, Python, or another kind of user.')
    console.log(
      `${inState('passed').length} passed, ${failed} failed${skipped.length > 0 ? `, ${skipped.length} skipped` : ''}`,
    )
  },
}
