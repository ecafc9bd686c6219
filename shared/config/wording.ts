import { inLanguage, type Phrase } from './language.ts'
import { language } from './settings.ts'

type Phrases<Texts> = { [Key in keyof Texts]: Phrase<Texts[Key]> }

/**
 * A screen's wording. The build replaces each call with the one language that the page carries,
 * so the argument must be an object literal of object literals.
 */
export function wording<Texts>(phrases: Phrases<Texts>): Texts {
  const texts = {} as Texts
  for (const key in phrases) texts[key] = inLanguage(phrases[key], language)
  return texts
}
