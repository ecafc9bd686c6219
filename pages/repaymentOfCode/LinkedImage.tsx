import { type ReactNode, useState } from 'react'
import { param } from '../../shared/platform/address.ts'
import { safeImage } from '../../shared/platform/links.ts'
import './LinkedImage.css'

interface LinkedImageProps {
  alt: string
  width: number
  height: number
  /** Shown when the image is missing, broken or on a host that is not listed. */
  children?: ReactNode
}

export function LinkedImage({ alt, children, ...size }: LinkedImageProps): ReactNode {
  const [isBroken, setBroken] = useState(false)
  const address = safeImage(param('payCodeImg') ?? '')
  if (!address || isBroken) return children
  return <img className="linked-image" src={address} alt={alt} {...size} onError={() => setBroken(true)} />
}
