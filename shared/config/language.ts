/** `spec` is the specification's own mix of English, Chinese and Indonesian. */
export const LANGUAGES = ['spec', 'en', 'fil'] as const
export type Language = (typeof LANGUAGES)[number]

/** One piece of wording in each language. `spec` is given only where it differs from `en`. */
export interface Phrase<Text> {
  spec?: Text
  en: Text
  fil: Text
}

export function inLanguage<Text>(phrase: Phrase<Text>, language: Language): Text {
  return phrase[language] ?? phrase.en
}
