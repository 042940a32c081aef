packages:
  - packages/*
  - shared
  - testkit
allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  better-sqlite3: false
  esbuild: true
  koffi: true
  node: true
  node-pty: true
  pnpm: true
  protobufjs: false
# dsh 0.1.0-rc.8 does not boot on the later versions that its ranges allow.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3
