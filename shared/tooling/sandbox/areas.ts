import type { RouteName } from '../../routes.ts'
import { importFolder } from '../project.ts'
import type { Area, Scenario } from './types.ts'

const areas = (await importFolder('shared/tooling/sandbox/areas')).map((module) => module.default as Area)

export const callHandlers: NonNullable<Area['calls']> = Object.assign({}, ...areas.map(({ calls }) => calls))
export const imageHandlers: NonNullable<Area['images']> = Object.assign(
  {},
  ...areas.map(({ images }) => images),
)
export const pageHandlers: NonNullable<Area['pages']> = Object.assign({}, ...areas.map(({ pages }) => pages))

/** The one list of named states. It feeds the preview, the tests and the screenshots. */
export const scenarios: Scenario[] = areas.flatMap((area) => area.scenarios ?? [])

export function screensOf({ screens }: Scenario): { route: RouteName; params: Record<string, string> }[] {
  return screens.map((screen) =>
    Array.isArray(screen) ? { route: screen[0], params: screen[1] } : { route: screen, params: {} },
  )
}
