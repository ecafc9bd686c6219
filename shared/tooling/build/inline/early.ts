import type { Endpoint } from '../../../api/call.ts'
import { takeOff } from '../../../api/earlyCall.ts'
import { prepare } from '../../../api/prepare.ts'

/** The build writes the screen's own first call here. */
declare const FIRST_CALL: Endpoint

window.earlyCall = takeOff(prepare(FIRST_CALL))
