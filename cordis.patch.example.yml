# Every option at its default; each package's README explains them. Options with no default are commented out.
# Copy what you need to $DSH_HOME/cordis.patch.yml (all profiles) or $DSH_HOME/profiles/<name>/cordis.patch.yml.
# A new profile's file holds `[]`: replace that. Use one form for a plugin, never both: a repeated id stops dsh.

# Form 1: override the rows of plugins installed with `dsh plugin add`.
# Keys that you leave out keep their defaults. `disabled: true` beside `id` turns a plugin off.
- id: yogacara
  config:
    awareness: report # report, felt (plain words) or silent
    placement: context # or section, which costs the prefix cache at each change
    promptSection: true
    promptMaxFactors: 5
    manasWarning: 0.5
    verifyClaims: true
    stopAfterSteps: 0 # end the turn when a loop warning has stood this many steps; 0 is off
    observeTools: true
    observeChat: true
    halfLifeMs: 300000
    seedHalfLifeMs: 1209600000
    maxSeeds: 2000
    flushIntervalMs: 15000
    domain: alaya

- id: habit
  config:
    signalThreshold: 3
    provider: deepseek-official
    model: deepseek-v4-flash
    # storageRoot: ~/habits # unset: $DSH_HOME/storages/habit
    acrossSessions: true
    signalMaxAgeDays: 30
    extraPhrases: []
    secondGate: own # or dsh-memory
    promptBudgetBytes: 4096
    maxCallsPerDay: 20
    judgeTimeoutMs: 30000

- id: mindmemos-memory
  config:
    # cli: mindmemos # a name on the PATH or an absolute path, not a shell command
    topK: 5
    addMode: async # or sync
    # userId: my-name
    appId: deepseek-harness
    # sessionId: one-id-for-all-sessions
    minQueryLength: 2
    maxConversationMessages: 80
    tokenBudget: 1000
    # backend: cli # or local; with neither this nor cli set, it is local until a CLI is found
    scope: user # or project
    recallTimeoutMs: 3000
    exitWaitMs: 5000
    maxTurnBytes: 200000
    maxStoreMb: 500
    tools: true # mindmemos_search and mindmemos_save
    # embeddingModel: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 # or a folder

# Form 2: load a checkout after `npm run build`, with nothing installed. This gives no pages in dsh web.
# Remove one `# ` from each line below, and put your checkout in place of /path/to/dsh-mind.
# - insert:
#     - id: yogacara
#       name: file:///path/to/dsh-mind/packages/yogacara/dist/index.js
#       config:
#         awareness: report
#         placement: context
#         promptSection: true
#         promptMaxFactors: 5
#         manasWarning: 0.5
#         verifyClaims: true
#         stopAfterSteps: 0 # end the turn when a loop warning has stood this many steps; 0 is off
#         observeTools: true
#         observeChat: true
#         halfLifeMs: 300000
#         seedHalfLifeMs: 1209600000
#         maxSeeds: 2000
#         flushIntervalMs: 15000
#         domain: alaya
#     - id: habit
#       name: file:///path/to/dsh-mind/packages/habit/dist/index.js
#       config:
#         signalThreshold: 3
#         provider: deepseek-official
#         model: deepseek-v4-flash
#         # storageRoot: ~/habits
#         acrossSessions: true
#         signalMaxAgeDays: 30
#         extraPhrases: []
#         secondGate: own
#         promptBudgetBytes: 4096
#         maxCallsPerDay: 20
#         judgeTimeoutMs: 30000
#     - id: mindmemos-memory
#       name: file:///path/to/dsh-mind/packages/mindmemos/dist/index.js
#       config:
#         # cli: mindmemos
#         topK: 5
#         addMode: async
#         # userId: my-name
#         appId: deepseek-harness
#         # sessionId: one-id-for-all-sessions
#         minQueryLength: 2
#         maxConversationMessages: 80
#         tokenBudget: 1000
#         # backend: cli # or local; with neither this nor cli set, it is local until a CLI is found
#         scope: user
#         recallTimeoutMs: 3000
#         exitWaitMs: 5000
#         maxTurnBytes: 200000
#         maxStoreMb: 500
#         tools: true # mindmemos_search and mindmemos_save
#         # embeddingModel: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 # or a folder
