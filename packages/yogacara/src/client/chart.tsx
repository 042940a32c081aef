import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useLayoutEffect,
  useRef,
  useState,
} from 'react'
import { BIASES } from '../core/manas/types.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import { useBiasName, useText } from './hooks.ts'

const HEIGHT = 232
const LEFT = 34
const RIGHT = 12
const MARKS_Y = 14
const VALENCE = { top: 26, bottom: 106 }
const LEVELS = { top: 128, bottom: 208 }
const MAX_TICKS = 8
const MARKS = [
  ['warning', '▲'],
  ['extra-step', '✚'],
  ['lesson', '●'],
] as const

const valenceY = (valence: number): number => VALENCE.top + ((1 - valence) / 2) * (VALENCE.bottom - VALENCE.top)
const levelY = (level: number): number => LEVELS.bottom - level * (LEVELS.bottom - LEVELS.top)

interface Props {
  points: TimelinePoint[]
  threshold: number
  /** An index into `points`. */
  picked: number
  onPick: (index: number) => void
}

/** Drawn at the real width, so that text keeps its size in a narrow pane. */
function useWidth(): [RefObject<HTMLDivElement>, number] {
  const frame = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(680)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.max(200, entry?.contentRect.width ?? 0)))
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])
  return [frame, width]
}

/** The first and last index of each stretch with a warning up. */
function warnedSpans(points: TimelinePoint[]): [number, number][] {
  const spans: [number, number][] = []
  points.forEach(({ warnings }, index) => {
    const latest = spans.at(-1)
    if (warnings.length === 0) return
    if (latest?.[1] === index - 1) latest[1] = index
    else spans.push([index, index])
  })
  return spans
}

function Guides({ width, threshold }: { width: number; threshold: number }): ReactNode {
  const guides: [y: number, label: string, isDashed?: boolean][] = [
    [valenceY(1), '+1'],
    [valenceY(0), '0', true],
    [valenceY(-1), '−1'],
    [levelY(1), '1'],
    [levelY(threshold), threshold > 0.15 && threshold < 0.85 ? String(threshold) : '', true],
    [levelY(0), '0'],
  ]
  return guides.map(([y, label, isDashed], index) => (
    <g key={index}>
      <line
        className="dy-guide"
        x1={LEFT}
        x2={width - RIGHT}
        y1={y}
        y2={y}
        strokeDasharray={isDashed ? '3 4' : undefined}
      />
      <text x={LEFT - 8} y={y + 4} textAnchor="end">
        {label}
      </text>
    </g>
  ))
}

function Legend(): ReactNode {
  const t = useText()
  const biasName = useBiasName()
  return (
    <ul className="dm-list dm-row dm-small dy-legend">
      <li data-series="valence">{t('valence')}</li>
      {BIASES.map(bias => (
        <li key={bias} data-series={bias}>
          {biasName(bias).title}
        </li>
      ))}
      <li data-mark="warning">{t('warningUp')}</li>
      {MARKS.map(([kind, symbol]) => (
        <li key={kind}>
          {symbol} {t(`sent-${kind}`)}
        </li>
      ))}
      <li data-mark="turning">{t('turning')}</li>
    </ul>
  )
}

export function Chart({ points, threshold, picked, onPick }: Props): ReactNode {
  const t = useText()
  const [frame, width] = useWidth()
  const last = points.length - 1
  const gap = (width - LEFT - RIGHT) / points.length
  const x = (index: number): number => LEFT + (index + 0.5) * gap
  const line = (y: (point: TimelinePoint) => number): string =>
    points.map((point, index) => `${x(index)},${y(point)}`).join(' ')
  const pick = (index: number): void => onPick(Math.min(last, Math.max(0, index)))
  const current = points[picked]

  function onPointer({ buttons, clientX, currentTarget }: PointerEvent): void {
    if (buttons === 1) pick(Math.floor((clientX - currentTarget.getBoundingClientRect().left - LEFT) / gap))
  }

  function onKeyDown(event: KeyboardEvent): void {
    const moves = {
      ArrowLeft: -1,
      ArrowDown: -1,
      ArrowRight: 1,
      ArrowUp: 1,
      PageDown: -10,
      PageUp: 10,
      Home: -last,
      End: last,
    }
    if (!(event.key in moves)) return
    event.preventDefault()
    pick(picked + moves[event.key as keyof typeof moves])
  }

  const tickEvery = Math.ceil(points.length / MAX_TICKS)
  return (
    <div ref={frame} className="dm-stack dy-chart">
      <svg
        width={width}
        height={HEIGHT}
        role="slider"
        tabIndex={0}
        aria-label={t('chartLabel')}
        aria-valuemin={points[0]?.step}
        aria-valuemax={points[last]?.step}
        aria-valuenow={current?.step}
        aria-valuetext={`${t('step', { n: current?.step ?? 0 })}: ${current?.note}`}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onKeyDown={onKeyDown}
      >
        {warnedSpans(points).map(([from, to]) => (
          <g key={from} data-mark="warning">
            <rect
              x={x(from) - gap / 2}
              width={(to - from + 1) * gap}
              y={VALENCE.top}
              height={LEVELS.bottom - VALENCE.top}
            />
          </g>
        ))}
        <Guides width={width} threshold={threshold} />
        <text x={LEFT + 4} y={VALENCE.top + 13}>
          {t('valence')}
        </text>
        <text x={LEFT + 4} y={LEVELS.top + 13}>
          {t('biases')}
        </text>
        {points.map(
          ({ step }, index) =>
            step % tickEvery === 0 && (
              <text key={step} x={x(index)} y={HEIGHT - 6} textAnchor="middle">
                {step}
              </text>
            ),
        )}
        <polyline data-series="valence" points={line(({ valence }) => valenceY(valence))} />
        {BIASES.filter(bias => points.some(({ biases }) => biases[bias])).map(bias => (
          <polyline key={bias} data-series={bias} points={line(({ biases }) => levelY(biases[bias]?.level ?? 0))} />
        ))}
        {points.map(
          ({ step, turnings: [turning] }, index) =>
            turning && (
              <path
                key={step}
                data-mark="turning"
                data-status={turning.status}
                d={`M${x(index)} ${VALENCE.top + 3}l5 5l-5 5l-5-5z`}
              />
            ),
        )}
        {points.flatMap(({ step, sent = [] }, index) =>
          MARKS.filter(([kind]) => sent.some(each => each.kind === kind || (kind === 'lesson' && each.hasLesson))).map(
            ([kind, symbol], row) => (
              <text
                key={`${step} ${kind}`}
                data-sent={kind}
                x={x(index) + row * 11}
                y={MARKS_Y + 4}
                textAnchor="middle"
              >
                {symbol}
              </text>
            ),
          ),
        )}
        <line className="dy-cursor" x1={x(picked)} x2={x(picked)} y1={VALENCE.top - 6} y2={LEVELS.bottom + 4} />
        <circle data-series="valence" cx={x(picked)} cy={valenceY(current?.valence ?? 0)} r={4} />
        {Object.entries(current?.biases ?? {}).map(([bias, { level }]) => (
          <circle key={bias} data-series={bias} cx={x(picked)} cy={levelY(level)} r={4} />
        ))}
      </svg>
      <Legend />
    </div>
  )
}
