// What a command line is after, which stays the same when the agent tries another way.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { operandsOf } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { KindedCommand } from './command-kind.ts'

/** Each is matched against a program and its first operands. The first goal that a line has is its own. */
const GOALS = {
  pushing: pattern(/^git (?:\S+ )?push\b/, 'git push origin', 'git stash list push'),
  deploying: pattern(
    /^(?!dotnet|git)(?:\S+ ){0,2}(?:\S+[:/])?(?:deploy|publish)\b|^(?:kubectl|terraform) apply/,
    'npm run deploy',
    'dotnet publish',
  ),
  installing: pattern(
    /^(?!git|mvn)(?:\S+ ){1,2}(?:re)?install\b|^(?:npm|pnpm|yarn|bun|uv|poetry|cargo|apk|composer) (?:i|ci|add|sync|require|rebuild)\b|^go get|^conda (?:env )?create|^install-/,
    ['uv pip install rich', 'npm ci'],
    'git add install',
  ),
  'starting the service': pattern(
    /^(?!git)(?:\S+ ){1,2}(?:(?:re)?start|reload|up|dev|serve|runserver)(?: |$)|^(?:uvicorn|gunicorn|nodemon|flask run|(?:re)?start-service)\b/,
    ['docker compose up', 'npm run dev'],
    'npm run devtools',
  ),
  committing: pattern(/^git (?:\S+ )?commit(?: |$)/, 'git commit', 'git log'),
  fetching: pattern(/^(?:git|docker) (?:pull|fetch|clone|ls-remote)\b/, 'git pull', 'git add'),
  merging: pattern(/^(?:git|gh pr) (?:merge|rebase|cherry-pick)(?: |$)/, 'git rebase main', 'git merge-base'),
}

const FETCHER = /^(?:curl|wget|http|invoke-webrequest|invoke-restmethod)$/

/** The host of an address, without any name and password before it. */
export function hostOf(address: string): string | undefined {
  const host = /^(?:https?:\/\/(?:[^/\s]*@)?|(?=localhost\b|127\.))([\w.-]{1,80}(?::\d{1,5})?)/.exec(address)?.[1]
  return host && excerpt(host, 90).replace('127.0.0.1', 'localhost')
}

export const hostsOf = (commands: KindedCommand[]): string[] =>
  commands.flatMap(({ program, args }) => (FETCHER.test(program) ? args.flatMap(arg => hostOf(arg) ?? []) : []))

export function goalOf(commands: KindedCommand[]): string | undefined {
  const phrases = commands
    .filter(
      ({ kind, program, args }) =>
        (kind === 'chore' || kind === 'exercise') && !(program === 'git' && args.includes('stash')),
    )
    .map(command =>
      [command.program, ...operandsOf(command).filter(word => word.length < 60 && !word.includes(' '))]
        .slice(0, 4)
        .join(' '),
    )
  const goal = Object.entries(GOALS).find(([, words]) => phrases.some(phrase => words.test(phrase)))?.[0]
  const [host] = hostsOf(commands)
  return goal ?? (host && `reaching ${host}`)
}
