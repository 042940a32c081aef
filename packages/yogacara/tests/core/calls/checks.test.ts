import { expect, test } from 'vitest'
import { actOf, bash, call, checksOf } from './calls.ts'

const CHECKS = {
  test: [
    'pytest -q x.py',
    'cd api && CI=1 python3.12 -m pytest -x 2>&1 | tail -20',
    'uv run --with rich pytest',
    'poetry run coverage run -m pytest',
    'timeout -s KILL 60 npx --yes vitest@3 run',
    'sudo -u ci env LANG=C go test ./...',
    `bash -lc 'cd web; pnpm --filter ui test:unit'`,
    `docker exec -w /app -e A=1 web sh -c "bundle exec rspec"`,
    'docker compose run --rm api php artisan test',
    'kubectl exec -n dev api -- npm t',
    '(cd core && cargo nextest run) || true',
    'for p in a b; do yarn workspace $p test; done',
    'if make -j4 test; then echo fine; fi',
    './gradlew :app:test --info',
    './mvnw -q clean install',
    'dotnet test',
    'rtk go test ./...',
    'out=$(pytest 2>&1); echo "$out" | tail',
    'node --test',
    'node test.js',
    'python manage.py test shop',
    'python tests/runtests.py queries',
    'bin/test core',
    'bash scripts/run_tests.sh',
    'conda run -n lab python -m unittest',
    'npm run e2e',
    'make check',
    'bash <<EOF\nctest\nEOF',
  ],
  build: [
    'npm run build',
    'make',
    'cargo build --release',
    'javac A.java',
    'cmake --build out',
    'mvn install -DskipTests',
  ],
  types: ['npx tsc --noEmit', 'pnpm typecheck', 'mypy src', 'cargo check', 'pnpm exec vue-tsc', 'yarn tsc'],
  lint: ['eslint .', 'ruff check', 'cargo clippy', 'go vet ./...', 'npm run lint:css', 'prettier --check .'],
}

test.each(Object.entries(CHECKS).flatMap(([kind, lines]) => lines.map(line => [line, kind])))(
  '%s is a %s',
  (line, kind) => {
    expect(actOf(bash(line)).kind).toBe('check')
    expect(checksOf(line)[0]).toBe(kind)
  },
)

test.each([
  ['echo "run pytest later"', 'run'],
  ['git commit -m "make test pass"', 'run'],
  ['pip install pytest', 'run'],
  ['npm install jest', 'run'],
  ['npm ci', 'run'],
  ['npm run dev', 'run'],
  ['ruff format .', 'run'],
  ['pytest --version', 'read'],
  ['pytest -V', 'read'],
  ['pytest --collect-only', 'run'],
  ['make test-deps', 'run'],
  ['cat test_api.py', 'read'],
  ['git -C app diff', 'read'],
  ['grep -rn pytest . | head', 'search'],
  ['test -f a.txt', 'search'],
  ['which tsc', 'search'],
  ['sleep 30 && curl localhost:3000', 'wait'],
  ['gh run view 12', 'wait'],
  ['cat > notes.md <<EOF\nnpm test\nEOF', 'edit'],
])('%s is no check', (line, kind) => {
  expect([actOf(bash(line, 'some output')).kind, checksOf(line)]).toEqual([kind, []])
})

test('a line with several checks names them all, but not those that came before its edit', () => {
  expect(checksOf('tsc && eslint . && jest')).toEqual(['types', 'lint', 'test'])
  expect(checksOf('jest; sed -i s/a/b/ src/a.js')).toEqual([])
  expect(checksOf('sed -i s/a/b/ src/a.js && jest')).toEqual(['test'])
})

test('a package script counts as what it says that it runs', () => {
  expect(checksOf('npm test', '> shop@1.0.0 test\n> tsc && eslint . && jest\n')).toEqual(['test', 'types', 'lint'])
})

test('PowerShell is read as far as it looks like a shell', () => {
  const act = actOf(call('pwsh', { command: 'cd app; ./gradlew.bat test' }, 'BUILD FAILED in 2s', { exitCode: 1 }))
  expect(act).toMatchObject({ kind: 'check', outcome: 'failed', situation: 'pwsh:gradlew-test' })
})
