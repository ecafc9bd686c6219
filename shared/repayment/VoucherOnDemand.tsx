import { type ReactNode, useEffect, useState } from 'react'
import type { SlipVoucherProps } from './SlipVoucher.tsx'

type VoucherModule = typeof import('./SlipVoucher.tsx')

/** Gives nothing when the file cannot be fetched. */
export function loadVoucher(): Promise<VoucherModule | undefined> {
  return import('./SlipVoucher.tsx').catch(() => undefined)
}

/** The voucher, for screens that seldom show it. `children` stand in for it until it arrives, or if it never does. */
export function VoucherOnDemand(props: SlipVoucherProps & { children?: ReactNode }): ReactNode {
  const [loaded, setLoaded] = useState<VoucherModule>()
  useEffect(() => void loadVoucher().then(setLoaded), [])
  return loaded ? <loaded.SlipVoucher {...props} /> : props.children
}
