const OWN_TOOLS = new Set([
  'self_reflect',
  'self_recall',
  'self_transform',
  'self_appraise',
  'mindmemos_search',
  'mindmemos_save',
])

/** These tools repeat what a plugin has stored, so a copy of their calls or results would outlive forgetting it. */
export const isOwnTool = (name: string): boolean => OWN_TOOLS.has(name)
