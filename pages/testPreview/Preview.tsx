import { type ReactElement, useLayoutEffect } from 'react'
import {
  basePath,
  brand,
  has,
  language,
  languages,
  pageNames,
  siteRoot,
} from '../../shared/config/settings.ts'
import { withQuery } from '../../shared/lib/query.ts'
import { t } from '../../shared/messages/t.ts'
import { chooseLanguage } from '../../shared/platform/language.ts'
import { linkTo } from '../../shared/platform/links.ts'
import { onReturn } from '../../shared/platform/onReturn.ts'
import { Button } from '../../shared/ui/Button.tsx'
import { Card } from '../../shared/ui/Card.tsx'
import { Field } from '../../shared/ui/Field.tsx'
import { useStore } from '../../shared/ui/useStore.ts'
import { BridgePanel } from './BridgePanel.tsx'
import { $device, DEVICE_FIELDS, readDevice, setDeviceField, TOKEN } from './device.ts'
import { PhoneChecks } from './PhoneChecks.tsx'
import { AllScreens, Jumps, Scenarios } from './ScreenLinks.tsx'
import { $inbox, $journeyRun, $scenarios, readSandbox } from './sandbox.ts'
import './Preview.css'

/** The sandbox scenario of a borrower with no loan yet. */
const JOURNEY_SCENARIO = 'newBorrower'
const AD = { id: 1, app_from: 'social', user_from: 'ad', utm_tag: 'payday' }
const EDITIONS = [
  ['', t('preview.rootWording')],
  ...Object.entries(languages).map(([code, name]) => [`${code}/`, name]),
]

/** Each link clears the remembered language. Otherwise the root would always redirect to that language. */
function Languages(): ReactElement {
  const device = useStore($device)
  return (
    <nav className="chips" aria-label={t('preview.language')}>
      {EDITIONS.map(([folder, name]) => (
        <a
          href={withQuery(basePath + folder + pageNames.preview, device)}
          aria-current={basePath + folder === siteRoot || undefined}
          onClick={() => chooseLanguage('')}
          key={folder}
        >
          {name}
        </a>
      ))}
    </nav>
  )
}

function StartHere(): ReactElement {
  const device = useStore($device)
  const hasSandbox = useStore($scenarios) !== 'noSandbox'
  const fresh = { productId: 1, [TOKEN]: `${JOURNEY_SCENARIO}.${useStore($journeyRun)}` }
  const isFromAd = hasSandbox && has.login && has.apply && has.registerScreen
  // An ad's visitor has no session, and the specified wording's registration is in Chinese.
  const ad = withQuery((language === 'spec' ? `${basePath}en/` : siteRoot) + pageNames.register, AD)
  const loan = linkTo('confirm', hasSandbox ? fresh : device)
  return (
    <section className="card start-here stack">
      <h2>{t('preview.startHere')}</h2>
      <p aria-live="polite">{hasSandbox ? t('preview.sandboxNote') : t('preview.noSandbox')}</p>
      <ol className="stack-tight">
        {(isFromAd ? t('preview.adJourney') : t('preview.journey')).split('\n').map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      <Button look="second" href={isFromAd ? ad : loan}>
        {t('preview.begin')}
      </Button>
      {isFromAd && (
        <a className="button" href={loan}>
          {t('preview.skipAhead')}
        </a>
      )}
    </section>
  )
}

function Inbox(): ReactElement | null {
  const device = useStore($device)
  const messages = useStore($inbox)
  if (useStore($scenarios) === 'noSandbox') return null
  return (
    <section className="card stack-tight" id="inbox">
      <h2>{t('preview.inbox')}</h2>
      <div className="stack-tight" aria-live="polite">
        {messages.map((sms, index) => (
          <p className="sms" key={index}>
            <b>{sms.code}</b> {`${sms.to}: ${sms.text}`}
          </p>
        ))}
        {!messages.length && <p className="quiet">{t('preview.noMessages')}</p>}
      </div>
      <div className="chips">
        <a href={linkTo('register', device)}>{t('preview.tryRegistering')}</a>
        <button type="button" onClick={readSandbox}>
          {t('preview.checkInbox')}
        </button>
      </div>
    </section>
  )
}

function DeviceFields(): ReactElement {
  const device = useStore($device)
  return (
    <Card title={t('preview.device')}>
      <p className="quiet">{t('preview.deviceNote')}</p>
      <div className="tiles">
        {DEVICE_FIELDS.map((name) => (
          <Field
            name={name}
            label={name}
            autoComplete="off"
            value={device[name] ?? ''}
            onChange={(value) => setDeviceField(name, value)}
            key={name}
          />
        ))}
      </div>
    </Card>
  )
}

function start(): void {
  readDevice()
  readSandbox()
  onReturn(readSandbox)
}

export function Preview(): ReactElement {
  useLayoutEffect(start, [])
  return (
    <main className="preview stack">
      <header>
        <h1>{`${brand.name} · ${t('title.preview')}`}</h1>
        <Languages />
      </header>
      <div className="columns">
        <StartHere />
        <div className="stack">
          <Inbox />
          <Jumps />
        </div>
        <DeviceFields />
        <PhoneChecks />
      </div>
      <BridgePanel />
      <AllScreens />
      <Scenarios />
    </main>
  )
}
