import { areaState } from './borrower.ts'

export interface Account {
  id: string
  cardType: string
  /** By item code, exactly as saved. */
  values: Record<string, string>
}

export const BANK_CARD = '1'
export const WALLET = '2'

/** Made-up banks and wallets, by the type that is sent for each. */
export const BANKS = { '101': 'Bangko Halimbawa', '102': 'Isla Savings Bank', '103': 'Palayan Rural Bank' }
export const WALLETS = { '90006': 'Pitaka Wallet', '90007': 'Barya Pay' }

/** The accounts that a borrower has bound, newest first. */
export const accountsOf = areaState<Account[]>('accounts', () => [])
