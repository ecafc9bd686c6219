export const QUERY_SESSION = ['token', 'userId', 'deviceId', 'appVersion', 'clientType'] as const
export const SESSION = [...QUERY_SESSION, 'building', 'gather', 'swift', 'eyes'] as const
export type SessionName = (typeof SESSION)[number]

export const BRIDGE_ACTIONS = [
  'openPage',
  'openPageByPath',
  'closeWebView',
  'goHome',
  'goMine',
  'logout',
  'callPhone',
  'rateApp',
  'trackEvent',
  'bankFlowStart',
  'bankFlowEnd',
] as const
export type BridgeAction = (typeof BRIDGE_ACTIONS)[number]
