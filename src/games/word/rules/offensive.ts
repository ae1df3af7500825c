const WORDS = new Set('bitch cunt cunts fuck fucks nigga nigger shit shits slut whore'.split(' '));

export function isOffensiveWord(word: string): boolean {
  return WORDS.has(word.toLowerCase());
}

export function isOffensiveName(name: string): boolean {
  return name.split(/\P{L}+/u).some(isOffensiveWord);
}
