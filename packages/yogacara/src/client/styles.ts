export const styles = `
.dy-tab { box-sizing: border-box; width: 100%; padding: 16px 24px 32px; }
.dy-tab > .dm-page { max-width: var(--dsh-composer-card-max-width, 780px); margin: 0 auto; }
.dy-tab strong { font-weight: 500; }
.dy-chart { gap: 4px; }
.dy-chart > svg { display: block; border-radius: 8px; cursor: crosshair; touch-action: pan-y; user-select: none; }
.dy-chart > svg:focus:not(:focus-visible) { outline: none; }
.dy-chart text { font-size: 11px; fill: var(--dsw-alias-label-secondary); }
.dy-chart text[data-sent] { font-size: 13px; fill: var(--dsw-alias-label-primary); }
.dy-guide { stroke: var(--dsw-alias-border-l3); }
.dy-cursor { stroke: var(--dsw-alias-label-tertiary); }
.dy-chart [data-series='valence'] { --dy-colour: var(--dsw-alias-label-secondary); }
.dy-chart [data-series='view'] { --dy-colour: var(--dsw-alias-state-error-primary); }
.dy-chart [data-series='ignorance'] { --dy-colour: var(--dsw-alias-state-business-primary); --dy-dash: 7 3; --dy-line: dashed; }
.dy-chart [data-series='conceit'] { --dy-colour: var(--dsw-alias-state-success-primary); --dy-dash: 2 3; --dy-line: dotted; }
.dy-chart [data-series='love'] { --dy-colour: #a56eff; }
.dy-chart polyline { fill: none; stroke: var(--dy-colour); stroke-width: 2; stroke-linejoin: round; stroke-dasharray: var(--dy-dash, none); }
.dy-chart circle { fill: var(--dy-colour); stroke: var(--dsw-alias-bg-base); stroke-width: 1.5; }
.dy-chart g[data-mark='warning'] { fill: var(--dsw-alias-state-warn-primary); }
.dy-chart g[data-mark='warning'] rect { opacity: 0.12; }
.dy-chart path[data-mark='turning'] { fill: var(--dsw-alias-bg-base); stroke: var(--dsw-alias-state-business-primary); stroke-width: 1.5; }
.dy-chart path[data-status='honoured'] { fill: var(--dsw-alias-state-business-primary); }
.dy-chart path[data-status='lapsed'] { stroke: var(--dsw-alias-label-tertiary); }
.dy-legend { justify-content: center; gap: 2px 16px; color: var(--dsw-alias-label-secondary); }
.dy-legend [data-series]::before { content: ''; display: inline-block; width: 16px; margin-right: 6px; vertical-align: middle;
  border-top: 2px var(--dy-line, solid) var(--dy-colour); }
.dy-legend [data-mark='warning']::before { content: '■ '; color: var(--dsw-alias-state-warn-primary); }
.dy-legend [data-mark='turning']::before { content: '◆ '; color: var(--dsw-alias-state-business-primary); }
.dy-evidence { gap: 4px; }
.dy-evidence-head { min-height: 28px; }
.dy-tab code { padding: 1px 4px; border-radius: 4px; background: var(--dsw-alias-markdown-code-block); font-family: var(--ds-font-family-code); font-size: 13px; }
.dy-note { font: 13px/20px var(--ds-font-family-code); }
.dy-gates { display: grid; grid-template-columns: repeat(auto-fill, minmax(160px, 1fr)); gap: 8px; }
.dy-gates > li { gap: 2px; min-width: 0; padding: 8px 12px; }
.dy-latest { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.dy-group { display: grid; grid-template-columns: 124px 1fr; gap: 8px; align-items: baseline; }
.dy-group > ul { display: flex; flex-wrap: wrap; gap: 4px; }
.dy-factor { --dy-colour: var(--dsw-alias-state-business-primary); padding: 1px 8px; border-radius: 10px;
  border: 1px solid var(--dsw-alias-border-l2); color: var(--dsw-alias-label-secondary); }
.dy-factor[data-afflicted='true'] { --dy-colour: var(--dsw-alias-state-error-primary); }
.dy-factor[data-active='true'] { color: var(--dsw-alias-label-primary); background: color-mix(in srgb, var(--dy-colour) var(--dy-level), transparent); }
.dy-warning { border-color: var(--dsw-alias-state-warn-primary); }
.dy-terms { display: grid; gap: 8px; margin: 8px 0 0; }
.dy-terms dd { margin: 0; }
.dy-seed .dm-grow { flex-basis: 180px; }
.dy-mark { display: inline-flex; min-width: 0; }
.dy-mark > button { display: inline-flex; align-items: center; gap: 4px; min-width: 28px; height: 24px; padding: 0 8px; border: 0; border-radius: 12px;
  font: inherit; font-size: 12px; color: var(--dsw-alias-label-primary); background: var(--dsw-alias-state-warn-tertiary); cursor: pointer; }
.dy-mark svg { flex: none; color: var(--dsw-alias-state-warn-label); }
@media (max-width: 480px) { .dy-tab { padding: 12px; } .dy-group { grid-template-columns: 1fr; } }
.dy-mark > button > span { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.dy-filters > :first-child { flex: 1 1 220px; }
.dy-filters > select { max-width: 220px; text-overflow: ellipsis; }
section:has(.dy-seed) > h3 { overflow-wrap: anywhere; }
.dy-lesson { padding-left: 10px; border-left: 2px solid var(--dsw-alias-border-l3); }
`
